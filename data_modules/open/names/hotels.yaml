# One concept for each label id
- names: [overall, general, overall experience, hotel, the stay, would recommend, overall satisfaction]
  description: The stay as a whole, with no particular aspect singled out
  categories: [overall]
- names: [staff, employees, staff friendliness, personnel, hospitality, helpfulness of the team, staff attitude]
  description: How friendly and helpful the staff are
  categories: [staff]
- names: [cleanliness, hygiene, housekeeping, room cleanliness, how clean it is, dirt, cleaning]
  description: How clean the room and the hotel are
  categories: [cleanliness]
- names: [location, neighbourhood, area, where it is, proximity to sights, surroundings, neighborhood and transport]
  description: Where the hotel is and what is nearby
  categories: [location]
- names: [price, value for money, value, cost, rates, affordability, prices and fees]
  description: What the stay costs and whether it is worth it
  categories: [value]
- names: [room size, space, spaciousness, how big the room is, roominess, floor space]
  description: How spacious or cramped the room is
  categories: [room_size]
- names: [room comfort, room decor and furnishings, in-room amenities, room quality, look and feel of the room, room design]
  description: How comfortably the room is furnished and decorated
  categories: [room_comfort]
- names: [bed, beds, bed comfort, beds and bedding, sleeping arrangements]
  description: The bed and pillows and how comfortable they are
  categories: [bed]
- names: [bathroom, ensuite, shower and toilet, washroom, bathroom facilities, restroom]
  description: The bathroom, with its shower, toilet and toiletries
  categories: [bathroom]
- names: [breakfast, morning meal, breakfast quality, breakfast selection, brekkie]
  description: The breakfast and its quality and choice
  categories: [breakfast]
- names: [restaurant and bar, dinner and drinks, lunch and dinner, evening dining, bar and evening meals]
  description: The hotel's restaurant and bar and what they serve
  categories: [dining]
- names: [noise, quietness, soundproofing, noise level, peace and quiet, sound insulation]
  description: How quiet or noisy the hotel is
  categories: [noise]
- names: [wifi, internet, wi-fi, connectivity, internet connection, wireless access]
  description: How fast and reliable the internet access is
  categories: [wifi]
- names: [check-in, check in and check out, arrival and departure, check-in process, checking in]
  description: Checking in on arrival and checking out on leaving
  categories: [check_in]
- names: [leisure facilities, recreation, pool gym and spa, wellness and fitness, activities, leisure]
  description: The pool, gym, spa and other leisure facilities
  categories: [leisure]
- names: [parking, car park, parking lot, parking availability, garage and valet]
  description: Parking a car at or near the hotel
  categories: [parking]
- names: [temperature, air conditioning and heating, climate control, room temperature, HVAC, ventilation]
  description: The room's temperature, heating and air conditioning
  categories: [temperature]
- names: [view, views, scenery, outlook, view from the window]
  description: What can be seen from the room or hotel
  categories: [view]
- names: [booking, reservation, booking and billing, reservations and refunds, reservation handling]
  description: Making or changing a reservation and having it honoured
  categories: [booking]
- names: [maintenance, upkeep, state of repair, broken things, wear and tear, repairs]
  description: Whether things are in good repair or worn and broken
  categories: [maintenance]
# Broader concepts
- names: [room, rooms, accommodation, guest room, bedroom]
  description: The room, including its size, furnishings, bed and bathroom
  categories: [room_size, room_comfort, bed, bathroom]
- names: [food, food and drink, dining, meals, catering, F&B]
  description: The breakfast, restaurant and bar of the hotel
  categories: [breakfast, dining]
- names: [service, customer service, guest service, service quality]
  description: The staff and how they handle bookings and check-in
  categories: [staff, check_in, booking]
- names: [facilities, amenities, hotel facilities, on-site extras]
  description: Leisure facilities, wifi, parking and similar amenities
  categories: [leisure, wifi, parking]
- names: [condition, property condition, cleaning and upkeep, state of the building]
  description: How clean and well maintained the property is
  categories: [cleanliness, maintenance]
- names: [sleep, sleep quality, a good night's rest, sleeping]
  description: How well guests sleep, given the bed and the noise
  categories: [bed, noise]
- names: [setting, location and views, position and outlook, site]
  description: Where the hotel is and the views from it
  categories: [location, view]
# Narrower concepts, by their targets
- names: [bedding, linen, sheets and pillows, bed linen]
  targets: [pillow, sheet, duvet, blanket, linen, bedding, comforter, pillowcase]
- names: [mattress, mattresses, mattress quality, mattress firmness]
  targets: [mattress]
- names: [shower, showers, water pressure, showering]
  targets: [shower, pressure, showerhead]
- names: [pool, swimming pool, swimming, pools]
  targets: [pool, waterslide]
- names: [gym, fitness centre, workout equipment, exercise room]
  targets: [gym, treadmill, weight, dumbbell]
- names: [spa, spa treatments, sauna and massage, pampering]
  targets: [spa, sauna, massage, jacuzzi, facial]
- names: [drinks, bar, cocktails and wine, alcohol]
  targets: [bar, cocktail, wine, beer, drink]
- names: [elevator, lift, lifts, elevators]
  targets: [elevator, lift]
- names: [reception, front desk, receptionist, desk staff]
  targets: [reception, receptionist, desk, clerk]
- names: [toiletries and towels, bath supplies, bathroom supplies, soap and towels]
  targets: [towel, toiletry, shampoo, soap, robe]
- names: [flooring, carpet, carpets and floors, floor covering]
  targets: [carpet, floor, rug]
