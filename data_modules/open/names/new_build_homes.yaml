# Buyers answer a housebuilder's survey some months after moving in
- names: [finish, workmanship, build quality, Standard of construction]
  description: How well the house was built and finished
  categories: [fin]
- names: [fixing defects, snagging, aftercare, Repairs after move-in]
  description: Whether reported faults are put right
  categories: [snag]
- names: [completion date, delays, finishing on time, Build schedule]
  description: Whether the home was ready when promised
  categories: [time]
- names: [communication, being kept informed, updates, Contact & responsiveness]
  description: Whether the builder tells buyers what is going on
  categories: [comm]
- names: [honesty, keeping promises, getting what was sold, Mis-selling]
  description: Whether what buyers were told turned out true
  categories: [hon]
- names: [sales team, sales adviser, buying experience, Sales office manner]
  description: How the sales staff treated buyers
  categories: [sales]
- names: [handover, moving-in day, home demonstration, Key collection]
  description: How the home was presented and explained on the day
  categories: [hand]
- names: [layout, space, room sizes, Design & storage]
  description: How well the rooms and storage work
  categories: [lay]
- names: [energy efficiency, warmth, heating bills, Thermal comfort]
  description: Whether it holds a good temperature cheaply
  categories: [warm]
- names: [soundproofing, noise through walls, acoustic privacy, Sound insulation]
  description: Whether sound passes through walls and floors
  categories: [sound]
- names: [kitchen and bathrooms, fixtures, fittings, Specification & appliances]
  description: "The quality of installed units, taps and appliances"
  categories: [fit]
- names: [garden, plot, turf and drainage, Outside space]
  description: The state of the home's own garden
  categories: [gard]
- names: [price, value for money, costs and fees, Affordability]
  description: "Whether the price, extras and charges are fair"
  categories: [val]
- names: [overall, builder general, would recommend, General satisfaction]
  description: A verdict on the home or builder as a whole
  categories: [all]
- names: [customer service, dealing with the builder, Customer care]
  description: How the company's people deal with buyers
  categories: [snag, comm, sales, hand]
- names: [the house, the property, the home itself]
  description: Anything about the building
  categories: [fin, lay, warm, sound, fit]
