# Passengers post short public messages to an airline
- names: [delays, punctuality, late flight, On-time performance]
  description: Whether flights leave and arrive on time
  categories: [delay]
- names: [cancelled flight, cancellations, rebooking, Disruption & re-routing]
  description: Flights being cancelled and how passengers are rebooked
  categories: [cancel]
- names: [baggage, lost luggage, bag handling, Checked bags]
  description: "Whether bags arrive, promptly and undamaged"
  categories: [bag]
- names: [cabin crew, flight attendants, inflight service, Crew attitude]
  description: How the crew on board treat passengers
  categories: [crew]
- names: [ground staff, gate agents, airport staff, Desk & gate service]
  description: How staff at the airport treat passengers
  categories: [ground]
- names: [customer service line, contacting the airline, phone support, Remote support]
  description: "Help by phone, email or direct message"
  categories: [cs]
- names: [seat comfort, legroom, seating, Cabin comfort]
  description: Space and comfort in the seat
  categories: [seat]
- names: [food and drink, meals, catering, Onboard refreshments]
  description: What is served on board
  categories: [food]
- names: [wifi and entertainment, inflight internet, movies, Connectivity / IFE]
  description: Internet and entertainment on board
  categories: [wifi]
- names: [boarding, check-in, getting on the plane, Queues & boarding process]
  description: How check-in and boarding are organised
  categories: [board]
- names: [fees, fares, extra charges, Cost of flying]
  description: Ticket prices and add-on charges
  categories: [fee]
- names: [communication, being kept informed, updates, Information during disruption]
  description: Whether passengers are told what is going on
  categories: [info]
- names: [safety, feeling safe, confidence in the flight, Aircraft condition & piloting]
  description: Whether passengers feel safe in the air
  categories: [safe]
- names: [special assistance, care for vulnerable passengers, families and disability, Passengers needing help]
  description: "Care for children, older and disabled passengers"
  categories: [fam]
- names: [overall, airline in general, general sentiment, Brand opinion]
  description: A verdict on the airline or trip as a whole
  categories: [all]
- names: [staff, employees, Service from people]
  description: Anything about the airline's people
  categories: [crew, ground, cs]
- names: [onboard experience, the cabin, Inflight product]
  description: What the flight itself offers
  categories: [seat, food, wifi]
