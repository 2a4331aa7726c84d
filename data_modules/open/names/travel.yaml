- names: [overall, general, overall experience, trip, journey, carrier, would recommend]
  description: The journey as a whole, with no particular aspect singled out
  categories: [overall]
- names: [punctuality, delays, on-time performance, timeliness, delays and cancellations, running late, reliability]
  description: Whether it runs on time or is delayed or cancelled
  categories: [punctuality]
- names: [seats, seat comfort, seating, seats and legroom, personal space, seat]
  description: How comfortable the seats are and how much legroom they have
  categories: [seat]
- names: [staff, crew, personnel, staff friendliness, employees, staff attitude, crew and ground staff]
  description: How friendly and helpful the crew and staff are
  categories: [staff]
- names: [food and drink, catering, food and beverages, refreshments, eating and drinking, meals and snacks]
  description: The food and drink offered on the journey
  categories: [food_drink]
- names: [baggage, luggage, bags, baggage handling, luggage and storage]
  description: Luggage allowances and how bags are handled
  categories: [baggage]
- names: [check-in, checking in, check in process, check-in and bag drop, ease of check-in]
  description: How quick and easy it is to check in
  categories: [check_in]
- names: [boarding, boarding process, getting on and off, embarkation, boarding and disembarking]
  description: How orderly and quick it is to get on board
  categories: [boarding]
- names: [security checks, security and immigration, screening, airport security, security and passport control, checkpoints]
  description: Going through security checks and passport control
  categories: [security]
- names: [price, value for money, cost, fares and fees, pricing, affordability, value]
  description: What the ticket costs and whether it is worth it
  categories: [price]
- names: [booking, website and app, reservations, ticketing, buying tickets, ease of booking]
  description: Booking a journey through the website or app
  categories: [booking]
- names: [customer support, helpline, complaint handling, customer care, call centre, getting help]
  description: The help that travellers get when they contact support
  categories: [support]
- names: [refunds, compensation, money back, refunds and vouchers, reimbursement, claims]
  description: Getting money back or compensation when things go wrong
  categories: [refund]
- names: [cleanliness, hygiene, cleaning, how clean it is, dirt, tidiness]
  description: How clean the vehicle, cabin or station is
  categories: [cleanliness]
- names: [entertainment and wifi, onboard technology, screens and connectivity, wifi and power, tech amenities]
  description: The screens, wifi and other entertainment on board
  categories: [entertainment]
- names: [information, communication, passenger information, announcements and signs, updates, being kept informed]
  description: How well travellers are kept informed along the way
  categories: [information]
- names: [terminal, station facilities, airport facilities, station, terminal and waiting areas, facilities]
  description: The airport terminal or station and its facilities
  categories: [terminal]
- names: [schedule, routes, timetable, frequency and connections, network, routes and journey times]
  description: The routes, timetables and connections on offer
  categories: [schedule]
- names: [safety, feeling safe, safe and smooth ride, passenger safety, driving and flying]
  description: How safe travellers feel on the journey
  categories: [safety]
- names: [cabin environment, onboard atmosphere, noise and temperature, conditions on board, ambience, crowding and climate]
  description: The temperature, noise and crowding on board
  categories: [cabin]

- names: [comfort, onboard comfort, passenger comfort, how comfortable it is]
  description: How comfortable the seats and the cabin are
  categories: [seat, cabin]
- names: [service, customer service, service quality, how passengers are treated]
  description: How the crew and customer support treat travellers
  categories: [staff, support]
- names: [airport procedures, departure process, pre-departure, getting to the plane]
  description: Check-in, security and boarding before the departure
  categories: [check_in, security, boarding]
- names: [money, money matters, charges and refunds, financial]
  description: What tickets cost and how refunds are handled
  categories: [price, refund]
- names: [after-sales, problem resolution, support and refunds, service recovery]
  description: Support and refunds when something has gone wrong
  categories: [support, refund]
- names: [operations, timing, timetable and timekeeping, schedule and delays]
  description: The timetable and whether services keep to it
  categories: [punctuality, schedule]
- names: [amenities, onboard extras, food and entertainment, perks]
  description: The food, drink, wifi and entertainment on board
  categories: [food_drink, entertainment]

- names: [legroom, leg space, seat pitch, room for legs]
  targets: [legroom, leg room, pitch, leg space]
- names: [wifi, internet, wi-fi, internet access]
  targets: [wifi, wi-fi, internet]
- names: [toilets, restrooms, lavatories, bathrooms, WC]
  targets: [toilet, restroom, lavatory, bathroom, loo, washroom]
- names: [driver, bus driver, drivers, coach driver]
  targets: [driver]
- names: [flight attendants, cabin crew, stewards, air hostesses]
  targets: [attendant, crew, steward, stewardess, purser, hostess]
- names: [drinks, beverages, coffee and tea, something to drink]
  targets: [drink, coffee, tea, wine, beer, water, juice]
- names: [app, mobile app, phone app, smartphone application]
  targets: [app]
- names: [lounge, lounges, airport lounge, business lounge]
  targets: [lounge]
- names: [power outlets, charging, sockets, USB ports]
  targets: [socket, outlet, plug, port, charger]
- names: [air conditioning, heating and cooling, AC, climate control]
  targets: [ac, aircon, air conditioning, heating, heater, temperature, air con]
- names: [signage, signs, wayfinding, signposting]
  targets: [sign, signage, signposting]
