# One concept for each label id
- names: [overall, general, overall experience, would recommend, overall satisfaction, final verdict]
  description: The car or business as a whole, with no aspect singled out
  categories: [overall]
- names: [staff, employees, salespeople and advisers, staff attitude, friendliness, personnel, professionalism]
  description: How friendly, honest and helpful the staff are
  categories: [staff]
- names: [price, cost, value for money, value, pricing, affordability, the deal]
  description: What the car, rental or work costs
  categories: [price]
- names: [billing, hidden charges, deposits and extra fees, invoicing, unexpected charges, billing and refunds]
  description: Whether the bill is correct and free of hidden charges
  categories: [billing]
- names: [waiting time, turnaround, speed of service, delays, wait, timeliness]
  description: How long customers wait for service or their car
  categories: [waiting]
- names: [repairs, workmanship, repair quality, servicing, quality of work, mechanical work]
  description: How well repairs and servicing are carried out
  categories: [repair]
- names: [communication, updates, keeping me informed, callbacks, explanations, follow-up]
  description: How well customers are kept informed of progress
  categories: [communication]
- names: [booking, reservation, appointments, scheduling, booking process, availability]
  description: Making a reservation or appointment and having it honoured
  categories: [booking]
- names: [financing and warranty, finance and guarantees, contracts, credit and warranty terms, purchase agreements]
  description: Finance deals and what the warranty covers
  categories: [finance_warranty]
- names: [premises, facilities, location and facilities, showroom and waiting area, the site, branch]
  description: The showroom, waiting area and other facilities
  categories: [premises]
- names: [cleanliness, vehicle condition, condition at handover, how clean the car is, presentation, dirt and damage]
  description: How clean the vehicle is and its condition
  categories: [condition]
- names: [reliability, dependability, breakdowns, durability, faults, build quality]
  description: Whether the car runs without faults or breakdowns
  categories: [reliability]
- names: [performance, power, acceleration, engine and gearbox, powertrain, pace]
  description: The power of the engine and how it accelerates
  categories: [performance]
- names: [handling, steering and brakes, cornering, road holding, manoeuvrability, agility]
  description: How the car steers, corners and brakes
  categories: [handling]
- names: [comfort, ride comfort, ride and refinement, cabin comfort, comfort and quietness]
  description: How comfortable the seats and the ride are
  categories: [comfort]
- names: [fuel economy, efficiency, mpg, gas mileage, fuel consumption, range and economy]
  description: How much fuel or energy the car uses
  categories: [economy]
- names: [space, practicality, roominess, cargo and legroom, storage, interior space]
  description: How much room there is for people and luggage
  categories: [space]
- names: [technology, infotainment, in-car tech, gadgets, multimedia, connectivity]
  description: The screens, infotainment and other technology in the car
  categories: [tech]
- names: [styling, looks, design, appearance, aesthetics, how it looks]
  description: How the car looks, inside and out
  categories: [styling]
- names: [safety, safety features, driver assistance, crash protection, safety and visibility]
  description: How safe the car is and its safety features
  categories: [safety]
# Broader concepts
- names: [customer service, service, customer care, how I was treated]
  description: The staff, and how bookings, waits and updates are handled
  categories: [staff, communication, waiting, booking]
- names: [driving experience, drive, driving dynamics, how it drives]
  description: How the car accelerates and handles on the road
  categories: [performance, handling]
- names: [money, prices and charges, payment matters, financial side]
  description: Prices, bills, finance and anything else about money
  categories: [price, billing, finance_warranty]
- names: [passenger experience, comfort and space, life on board, cabin comfort and room]
  description: How comfortable and roomy the car is for passengers
  categories: [comfort, space]
- names: [features, equipment, tech and safety kit, onboard systems]
  description: The technology and safety equipment fitted to the car
  categories: [tech, safety]
- names: [vehicle, the car itself, vehicle qualities, automobile]
  description: The car itself, rather than the dealer or garage
  categories: [reliability, performance, handling, comfort, economy, space, tech, styling, safety, condition]
# Narrower concepts, by their targets
- names: [engine, motor, engines, power unit]
  targets: [engine, motor, turbo, v6, v8]
- names: [transmission, gearbox, gears, clutch and gears]
  targets: [transmission, gearbox, clutch, gear, cvt]
- names: [seats, seating, seat, car seats]
  targets: [seat]
- names: [boot, trunk, luggage compartment, cargo area]
  targets: [boot, trunk]
- names: [brakes, braking, stopping, brake system]
  targets: [brake, braking, pad]
- names: [touchscreen, screen, display, dashboard screen]
  targets: [touchscreen, screen, display]
- names: [audio, sound system, stereo, speakers]
  targets: [stereo, speaker, radio, audio]
- names: [mechanic, technicians, mechanics, workshop staff]
  targets: [mechanic, technician, fitter]
- names: [salesperson, sales team, salesman, sales rep]
  targets: [salesman, saleswoman, salesperson, rep]
- names: [warranty, guarantee, warranty cover, extended warranty]
  targets: [warranty, guarantee]
- names: [deposit, security deposit, deposit refund, card hold]
  targets: [deposit]
