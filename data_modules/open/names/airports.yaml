# Travellers comment on an airport at feedback points and online
- names: [check-in and bag drop, check-in, dropping bags, Check-in process]
  description: How smoothly passengers check in and hand over bags
  categories: [chk]
- names: [security wait, screening queues, time at security, Security throughput]
  description: How long it takes to pass security screening
  categories: [secq]
- names: [courtesy, staff attitude, being treated with respect, Staff manner]
  description: How politely airport staff and officers treat people
  categories: [resp]
- names: [passport control, immigration, border queues, Border / e-gates]
  description: How quickly and smoothly the border is crossed
  categories: [pass]
- names: [wayfinding, signage, finding your way, Signs & layout]
  description: How easy it is to find where to go
  categories: [way]
- names: [walking distance, long walks, compactness, Distance to gates]
  description: How far passengers must go on foot
  categories: [walk]
- names: [flight information, updates, screens and announcements, Being kept informed]
  description: Whether gates and delays are clearly announced
  categories: [info]
- names: [seating, waiting comfort, gate areas, Comfort while waiting]
  description: "Seats, space and charging points for waiting passengers"
  categories: [seat]
- names: [shops and restaurants, food and retail, places to eat, Concessions]
  description: The choice and quality of outlets
  categories: [shop]
- names: [prices, charges, expense, Value for money]
  description: "What parking, food and services cost"
  categories: [cost]
- names: [cleanliness, terminal hygiene, toilets and floors, Cleaning]
  description: How clean the terminal and its toilets are
  categories: [clean]
- names: [baggage reclaim, luggage delivery, getting bags back, Arrivals baggage]
  description: Whether bags come back promptly and intact
  categories: [bag]
- names: [ground transport, getting to the airport, "trains, buses and parking", Surface access]
  description: Getting to and from the terminal
  categories: [trans]
- names: [special assistance, accessibility, help for disabled travellers, Reduced mobility support]
  description: Support for disabled and frail passengers
  categories: [help]
- names: [stress, calmness, feeling relaxed, Ambience / hassle]
  description: Whether the airport feels calm or frantic
  categories: [calm]
- names: [overall, airport general, general satisfaction, Overall rating]
  description: A verdict on the airport as a whole
  categories: [all]
- names: [queues and processing, formalities, Passenger processing]
  description: The checks that passengers must go through
  categories: [chk, secq, pass]
- names: [navigation, getting around, Terminal layout]
  description: Moving about inside the terminal
  categories: [way, walk]
