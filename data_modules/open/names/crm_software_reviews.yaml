# Sales staff and managers review a CRM on a business software directory
- names: [pipeline, deal tracking, opportunity management, Sales pipeline view]
  description: Following deals through their stages
  categories: [pipe]
- names: [contact management, customer records, contacts database, Accounts & contacts]
  description: "Storing, finding and merging customer details"
  categories: [contact]
- names: [reporting, dashboards, analytics, Reports & forecasting]
  description: "Reports, charts and forecasts drawn from the data"
  categories: [report]
- names: [email tools, campaigns, email sync, Outreach / mailings]
  description: "Sending, syncing and tracking emails from the CRM"
  categories: [email]
- names: [mobile app, phone version, use on the road, Mobile access]
  description: Using the CRM on a phone or tablet
  categories: [mobile]
- names: [customisation, flexibility, fitting our process, Configurability]
  description: How far it can be shaped to the business
  categories: [flex]
- names: [time saving, productivity, efficiency, Admin workload]
  description: Whether it saves or adds work for its users
  categories: [time]
- names: [ease of use, intuitiveness, user friendliness, Learning curve]
  description: How easy it is to learn and navigate
  categories: [learn]
- names: [implementation, onboarding, getting set up, Migration & rollout]
  description: Initial set-up and moving data in
  categories: [setup]
- names: [performance, speed, loading times, System responsiveness]
  description: How fast pages and searches load
  categories: [perf]
- names: [collaboration, teamwork, shared visibility, Working across teams]
  description: Whether colleagues can see and share each other's work
  categories: [collab]
- names: [vendor support, customer service, helpdesk quality, After-sales help]
  description: Help from the vendor once the system is running
  categories: [supp]
- names: [cost, pricing, value for money, Licence fees]
  description: What licences and add-ons cost
  categories: [cost]
- names: [would recommend, overall, CRM in general, Overall verdict]
  description: A verdict on the CRM as a whole
  categories: [rec]
- names: [features, functionality, Core modules]
  description: Any of the CRM's main functions
  categories: [pipe, contact, report, email]
- names: [vendor services, help from the vendor, Onboarding & support]
  description: Help at the start and afterwards
  categories: [setup, supp]
