# Ride and delivery drivers give feedback to the platform they work through
- names: [earnings, fares, pay per trip, Income & rates]
  description: What drivers make from trips
  categories: [earn]
- names: [commission, platform fees, the company's cut, Fees & deductions]
  description: The share the platform keeps
  categories: [fee]
- names: [flexibility, own hours, being my own boss, Freedom / independence]
  description: Choosing when and how much to work
  categories: [flex]
- names: [app reliability, driver app, bugs and crashes, App performance]
  description: Whether the driver app works properly
  categories: [app]
- names: [navigation, maps, routing, GPS & addresses]
  description: Directions and pin locations
  categories: [nav]
- names: [driver support, help desk, support agents, Help & issue resolution]
  description: Getting help from the platform
  categories: [supp]
- names: [deactivation, account suspension, fair appeals, Due process]
  description: Blocking accounts and hearing the driver's side
  categories: [deact]
- names: [ratings, star system, customer scores, Rating system]
  description: How customers' scores are counted and used
  categories: [rating]
- names: [personal safety, feeling safe, driver security, Safety on the job]
  description: Risk of harm from people or places
  categories: [safe]
- names: [passengers, customers, rider behaviour, Customer conduct]
  description: How riders and recipients behave
  categories: [cust]
- names: [waiting time, pickup delays, unpaid waiting, Time lost at pickups]
  description: Waiting at restaurants or for riders
  categories: [wait]
- names: [demand, number of jobs, getting orders, Trip availability]
  description: How much work is on offer
  categories: [dem]
- names: [transparency, upfront information, knowing how it works, Clarity of offers and rules]
  description: Whether trip details and calculations are shown
  categories: [trans]
- names: [payouts, cash out, getting paid on time, Payment speed]
  description: How quickly and reliably money arrives
  categories: [payout]
- names: [bonuses, incentives, surge and quests, Promotions]
  description: Extra rewards for busy times or trip counts
  categories: [promo]
- names: [overall, platform in general, would recommend driving, General satisfaction]
  description: A verdict on driving for the platform
  categories: [all]
- names: [money, driver pay, finances]
  description: Anything about drivers' money
  categories: [earn, fee, payout, promo]
- names: [technology, software, the app and maps]
  description: The app including its maps
  categories: [app, nav]
