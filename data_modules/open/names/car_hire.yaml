# Renters review a car hire firm after returning the vehicle
- names: [pick-up wait, collection speed, counter queue, Time to collect]
  description: How long it takes to get the keys
  categories: [wait]
- names: [sales pressure, insurance upselling, hard sell, Pressure to buy extras]
  description: Being pushed to buy cover or upgrades
  categories: [push]
- names: [price transparency, hidden fees, honest pricing, Unexpected charges]
  description: Whether the final bill matches the quote
  categories: [open]
- names: [price, rental rate, value for money, Daily rates]
  description: Whether the basic price is good
  categories: [rate]
- names: [vehicle condition, reliability, state of the car, Mechanical condition]
  description: Whether the car is sound and drives well
  categories: [cond]
- names: [car cleanliness, valeting, clean interior, Vehicle presentation]
  description: How clean and fresh the car is
  categories: [clean]
- names: [getting the car booked, vehicle availability, right car, Reservation honoured]
  description: Whether the reserved class and equipment are supplied
  categories: [match]
- names: [damage claims, fairness over damage, scratch disputes, Damage assessment]
  description: How fairly damage is recorded and charged
  categories: [dmg]
- names: [deposit, card hold, deposit refund, Security deposit]
  description: The size and release of the deposit
  categories: [dep]
- names: [staff courtesy, agents' attitude, friendliness, Counter staff]
  description: How politely the staff treat renters
  categories: [staff]
- names: [drop-off, returning the car, return process, Vehicle return]
  description: How easy it is to hand the car back
  categories: [ret]
- names: [roadside assistance, breakdown support, help in an emergency, On-hire support]
  description: Help given when something goes wrong on the road
  categories: [road]
- names: [overall, company general, would rent again, Recommendation]
  description: A verdict on the firm as a whole
  categories: [all]
- names: [the car, vehicle, Fleet]
  description: Anything about the vehicle supplied
  categories: [cond, clean, match]
- names: [cost, billing, Money matters]
  description: Anything about what is paid or held
  categories: [open, rate, dep]
