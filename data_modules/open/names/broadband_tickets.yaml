# Home broadband customers write to their provider
- names: [speed, download speed, bandwidth, Line performance]
  description: How fast the connection is
  categories: [speed]
- names: [reliability, dropouts, connection stability, Outages & disconnections]
  description: Whether the connection stays up
  categories: [drop]
- names: [wifi coverage, signal around the house, wireless range, In-home signal]
  description: Whether the wireless signal reaches every room
  categories: [wifi]
- names: [router, hub, equipment supplied, Modem hardware]
  description: The box supplied and its settings
  categories: [router]
- names: [installation, activation, getting connected, Set-up & go-live]
  description: Getting a new line installed and switched on
  categories: [inst]
- names: [appointments, engineer turning up, visit timekeeping, Missed / kept visits]
  description: Whether engineers come when they were booked
  categories: [appt]
- names: [engineer, technician's work, engineer conduct, Field staff]
  description: The work and manner of the visiting engineer
  categories: [eng]
- names: [billing, incorrect charges, bills, Billing errors]
  description: Whether bills are right
  categories: [bill]
- names: [price, price rises, value for money, Monthly cost]
  description: How much the service costs
  categories: [price]
- names: [loyalty, fair treatment of existing customers, fairness, Reward for staying]
  description: Whether long-standing customers are treated as well as new ones
  categories: [loyal]
- names: [honest selling, mis-selling, what I was promised, Sales claims]
  description: Whether what was said at sign-up was true
  categories: [sale]
- names: [leaving, cancelling the contract, exit fees, Termination & switching]
  description: Ending the contract or switching away
  categories: [leave]
- names: [customer support, helpline, call handling, Contact experience]
  description: "Help by phone, chat or email"
  categories: [supp]
- names: [overall, provider in general, general satisfaction, Overall service]
  description: A verdict on the provider as a whole
  categories: [all]
- names: [internet quality, the connection, Network performance]
  description: How well the internet works
  categories: [speed, drop, wifi]
- names: [money, charges, Cost & billing]
  description: Anything about what is paid
  categories: [bill, price, loyal]
