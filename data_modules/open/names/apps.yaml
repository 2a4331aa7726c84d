- names: [overall, general, overall experience, app, software, product, would recommend]
  description: The app as a whole, with no particular aspect singled out
  categories: [overall]
- names: [ease of use, usability, user friendliness, navigation, simplicity, learning curve, how easy it is]
  description: How easy the app is to understand and use
  categories: [ease_of_use]
- names: [design, visual design, look and feel, appearance, aesthetics, how it looks]
  description: How the app looks, including its layout and colours
  categories: [design]
- names: [speed, loading time, lag, app responsiveness, slowness, how fast it runs]
  description: How quickly the app loads and responds
  categories: [speed]
- names: [stability, bugs, crashes, reliability, bugs and glitches, technical issues, errors]
  description: Whether the app runs without bugs, crashes or freezes
  categories: [stability]
- names: [features, functionality, capabilities, feature set, tools and options, what it can do]
  description: What the app can do and which features it lacks
  categories: [features]
- names: [price, pricing, cost, value for money, affordability, plans and pricing]
  description: What the app or its subscription costs
  categories: [price]
- names: [ads, advertising, adverts, commercials, ad frequency, ads and promotions]
  description: The adverts shown in the app and how intrusive they are
  categories: [ads]
- names: [customer support, support, customer service, help desk, technical support, vendor support]
  description: The help that users get when they contact support
  categories: [support]
- names: [login, sign-in, account access, authentication, logging in, passwords and verification]
  description: Signing in and getting access to an account
  categories: [login]
- names: [sync, syncing, synchronization, sync and backup, cloud sync, cross-device use]
  description: Keeping data backed up and in step across devices
  categories: [sync]
- names: [notifications, alerts, push notifications, reminders and alerts, push messages]
  description: The alerts and reminders that the app sends
  categories: [notifications]
- names: [updates, new versions, releases, app updates, ongoing development]
  description: New versions of the app and what they change
  categories: [updates]
- names: [privacy, security, privacy and security, data protection, personal data, data safety]
  description: How personal data is collected, shared and kept secure
  categories: [privacy]
- names: [resource usage, battery and storage, device impact, footprint, system resources, load on the device]
  description: How much battery, storage and memory the app uses
  categories: [resource_use]
- names: [integrations, third-party apps, connectors, interoperability, API and integrations, working with other tools]
  description: How well it works with other apps and services
  categories: [integrations]
- names: [billing, billing and refunds, subscription management, charges, cancellation and renewal, billing practices]
  description: Charges, renewals, cancelling a subscription and getting refunds
  categories: [billing]
- names: [onboarding, setup, getting started, implementation, setup and documentation, installation and training]
  description: Setting the app up and learning to use it
  categories: [onboarding]
- names: [reporting, analytics, reports, reports and dashboards, statistics, insights]
  description: The reports, charts and statistics that the app provides
  categories: [reporting]

- names: [user experience, UX, user interface, UI, design and usability]
  description: How the app looks and how easy it is to use
  categories: [ease_of_use, design]
- names: [performance, technical quality, app performance, how well it runs]
  description: How fast, stable and light on resources the app is
  categories: [speed, stability, resource_use]
- names: [money, price and billing, subscription, financial matters]
  description: What the app costs and how payments are handled
  categories: [price, billing]
- names: [monetization, business model, revenue model, ads and payments]
  description: How the app makes money, through prices, adverts and charges
  categories: [price, ads, billing]
- names: [interruptions, distractions, ads and notifications, intrusiveness]
  description: Adverts and notifications that interrupt the user
  categories: [ads, notifications]
- names: [help, assistance, support and training, customer success]
  description: Customer support and help with getting started
  categories: [support, onboarding]
- names: [account and security, access and privacy, identity and security, account safety]
  description: Signing in, and the privacy and security of the account
  categories: [login, privacy]
- names: [data flow, sync and integrations, data exchange, connections]
  description: Moving data between devices and other services
  categories: [sync, integrations]

- names: [battery, battery drain, battery life, power consumption]
  targets: [battery]
- names: [storage, memory, app size, disk space]
  targets: [storage, memory, ram, cache, size, space]
- names: [search, search function, search and filters, filtering]
  targets: [search, filter]
- names: [colours and themes, theme, colors, colour scheme]
  targets: [theme, color, colour, palette]
- names: [fonts and icons, typography and icons, lettering and symbols, icons and text]
  targets: [font, icon, typography]
- names: [documentation, tutorials, guides, help articles]
  targets: [documentation, doc, tutorial, guide, article, manual, walkthrough]
- names: [charts, graphs, data visualization, charts and graphs]
  targets: [chart, graph, heatmap]
- names: [menus, buttons, menus and buttons, on-screen controls]
  targets: [menu, button, toolbar, tab, sidebar]
- names: [widgets, home screen widget, widget options, phone widgets]
  targets: [widget]
- names: [refunds, money back, reimbursement, getting a refund]
  targets: [refund]
