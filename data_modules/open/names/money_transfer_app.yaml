# Users review an app for sending money abroad
- names: [app overall, general satisfaction, service in general, Would recommend]
  description: "A verdict on the whole service, thanks or leaving"
  categories: [gen]
- names: [transfer speed, how fast money arrives, delivery time, Payout delays]
  description: How long the money takes to reach the recipient
  categories: [tspeed]
- names: [transfer cost, fees, charges, Price per transfer]
  description: What is charged for sending money
  categories: [tcost]
- names: [exchange rate, conversion rate, currency value, FX margin]
  description: How much foreign currency the sender gets
  categories: [rate]
- names: [price transparency, no surprises, being upfront, Hidden costs]
  description: Whether what is shown beforehand is what really happens
  categories: [transp]
- names: [trust, feeling my money is safe, security, Fraud protection]
  description: Whether users feel their money and data are safe
  categories: [trust]
- names: [app ease, simplicity, usability, Navigation & design]
  description: How simple the app is to use
  categories: [ease]
- names: [app stability, bugs, crashes, Technical reliability]
  description: Whether the app runs without errors
  categories: [stab]
- names: [verification, ID checks, proving who I am, KYC / compliance]
  description: The checks on identity and source of funds
  categories: [ver]
- names: [support speed, response time, reaching support, Waiting for help]
  description: How soon customer support answers
  categories: [sspeed]
- names: [support helpfulness, quality of help, problem solving, Agent effectiveness]
  description: Whether support is kind and actually solves things
  categories: [shelp]
- names: [customer support, customer care, help desk]
  description: Anything about getting help
  categories: [sspeed, shelp]
- names: [pricing, cost of sending, value]
  description: Anything about what sending money costs
  categories: [tcost, rate, transp]
