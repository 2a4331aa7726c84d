# Developers answer a feedback survey about a payments and messaging API
- names: [documentation, docs, API reference quality, Guides & reference]
  description: Accuracy and completeness of the written documentation
  categories: [docs]
- names: [code samples, examples, sample projects, Snippets & tutorials]
  description: Example code that developers can copy and run
  categories: [ex]
- names: [error messages, debuggability, knowing what went wrong, Errors & diagnostics]
  description: Whether failures are explained well enough to debug
  categories: [err]
- names: [consistency, API design, predictability, Naming & conventions]
  description: Whether endpoints behave and are named in a uniform way
  categories: [consist]
- names: [backward compatibility, breaking changes, version stability, Versioning / deprecation]
  description: Whether existing integrations keep working as the API changes
  categories: [compat]
- names: [latency, speed, response times, API performance]
  description: How quickly calls return
  categories: [lat]
- names: [uptime, reliability, availability, Outages & incidents]
  description: Whether the service is up and answering
  categories: [up]
- names: [rate limits, quotas, throttling, Usage caps]
  description: Limits on how many calls can be made
  categories: [limit]
- names: [authentication, API keys, tokens, Auth & credentials]
  description: "Getting and using keys, tokens and scopes"
  categories: [auth]
- names: [SDKs, client libraries, language support, Official packages]
  description: The official libraries for each programming language
  categories: [sdk]
- names: [sandbox, test environment, test mode, Testing facilities]
  description: The environment for trying calls without real effects
  categories: [sand]
- names: [webhooks, event delivery, callbacks, Event notifications]
  description: Events pushed to the developer's server
  categories: [hook]
- names: [getting started, time to first call, onboarding, First-run experience]
  description: How quickly a newcomer gets something working
  categories: [start]
- names: [developer support, technical help, support engineers, Help channels]
  description: Help from the company's people
  categories: [supp]
- names: [overall, developer experience in general, general satisfaction, API overall]
  description: A verdict on the API as a whole
  categories: [all]
- names: [learning resources, docs and samples, Written material]
  description: Everything provided to read and copy
  categories: [docs, ex]
- names: [service health, operational quality, Speed & availability]
  description: How well the service runs in production
  categories: [lat, up]
