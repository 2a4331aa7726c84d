# Customers of a project management tool say why they are cancelling
- names: [price, cost, value for money, Subscription affordability]
  description: Whether the subscription is worth what it costs
  categories: [price]
- names: [ease of use, usability, learning curve, Simplicity / intuitiveness]
  description: How easy the tool is to learn and use
  categories: [ease]
- names: [features, functionality, missing capabilities, Feature coverage]
  description: Whether the tool has the functions people need
  categories: [feat]
- names: [reliability, bugs, stability, Uptime & errors]
  description: Whether the tool works without faults or outages
  categories: [stable]
- names: [integrations, connecting other tools, compatibility, Third-party connections]
  description: How well it links with other software
  categories: [integ]
- names: [customer support, help, support quality, Service & assistance]
  description: The help given when customers get in touch
  categories: [supp]
- names: [team adoption, buy-in, colleagues using it, Uptake / engagement]
  description: Whether the customer's team actually took to the tool
  categories: [adopt]
- names: [billing transparency, honesty, fair dealing, Trust in charges and terms]
  description: Whether charges and terms are open and fair
  categories: [honest]
- names: [being listened to, responsiveness to feedback, customer voice, Acting on requests]
  description: Whether the company acts on what customers ask for
  categories: [heard]
- names: [overall, product in general, general opinion, Overall satisfaction]
  description: A verdict on the product as a whole
  categories: [all]
- names: [money, pricing and billing, Commercial terms]
  description: Anything about what is paid and how
  categories: [price, honest]
- names: [the software, product quality, Product experience]
  description: Anything about how the software itself works
  categories: [ease, feat, stable, integ]
