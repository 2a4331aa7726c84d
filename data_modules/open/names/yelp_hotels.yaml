# Model-written names for the categories of MGAN (hotel).
- names: [atmosphere, ambiance, vibe, feel of the place]
  description: The mood and general feel of the hotel
  categories: [atmosphere]
- names: [elevators, lifts, elevator, getting between floors]
  description: The elevators and how long they take to come
  categories: [building_elevator]
- names: [lobby and hallways, common areas, lobby lounges and corridors, public spaces]
  description: The lobby, lounges and corridors shared by all guests
  categories: [building_hall]
- names: [decor, interior design, decor and carpets, decoration]
  description: The decoration, carpets and design of the hotel
  categories: [decor]
- names: [music and entertainment, entertainment, live music and attractions, shows and music]
  description: Music, shows and attractions at or near the hotel
  categories: [entartainment]
- names: [casino, gambling, gaming floor, casino and gaming]
  description: The casino and the gambling that it offers
  categories: [entartainment_casino]
- names: [shopping, shops, stores and malls, places to shop]
  description: The shops and malls in or near the hotel
  categories: [entartainment_shopping]
- names: [spa, spa treatments, spa and massage, wellness centre]
  description: The spa and the massages and treatments there
  categories: [entartainment_spa]
- names: [check-in, checking in and out, check-in and check-out, arrival and departure]
  description: Checking in on arrival and checking out on leaving
  categories: [experience_checkin]
- names: [companions, friends and family, travel party, who came along]
  description: The friends or family that the guest stayed with
  categories: [experience_company]
- names: [occasion, purpose of the trip, trips and events, reason for the stay]
  description: The trip, party, wedding or conference behind the stay
  categories: [experience_occasion]
- names: [reservation, booking, reservations, booking a room]
  description: Making, changing or keeping a reservation at the hotel
  categories: [experience_reservation]
- names: [airport and shuttle, shuttle service, airport transfers, flights and shuttles]
  description: Shuttles, flights and getting to or from the airport
  categories: [flight]
- names: [drinks, beverages, bar and drinks, bars coffee and cocktails]
  description: The bars and the drinks served at the hotel
  categories: [food_drinks]
- names: [desserts and fruit, sweets, sweet things, fruit and sweet treats]
  description: Desserts, fruit and other sweet things to eat
  categories: [food_food_desert]
- names: [restaurants, places to eat, restaurants and buffets, dining venues]
  description: The restaurants, buffets and cafes in or near the hotel
  categories: [food_restaurant]
- names: [overall, hotel, the hotel as a whole, general impression, overall experience]
  description: The hotel and the stay there as a whole
  categories: [hotel, experience]
- names: [internet, wifi, internet access, wireless connection]
  description: The wifi or internet access and its speed and cost
  categories: [internet]
- names: [location, where it is, position, situation of the hotel]
  description: Where the hotel is and how convenient that is
  categories: [location]
- names: [price, cost, value for money, prices and fees, money]
  description: What things cost, including rates, fees and what is free
  categories: [money]
- names: [parking, car park, parking and valet, leaving the car]
  description: Parking a car, including the garage and the valet
  categories: [parking]
- names: [bathroom, shower and bath, ensuite, bathroom and towels]
  description: The bathroom, with its shower, tub, toilet and towels
  categories: [room_bathroom]
- names: [bed, beds, beds and bedding, sleeping arrangements]
  description: The beds and how comfortable they are to sleep in
  categories: [room_bed]
- names: [dirt and stains, dirtiness, grime, stains and dust]
  description: Dirt, dust and stains found in the room
  categories: [room_cleanliness]
- names: [room appliances, in-room equipment, TV and fridge, room electronics]
  description: The television, fridge and other appliances in the room
  categories: [room_equipment]
- names: [furnishings and view, room interior and view, furniture walls and windows, view and furniture]
  description: The room's furniture, walls and windows, and its view
  categories: [room_interior]
- names: [smell, smoke and odours, odor, smoking and smells]
  description: Cigarette smoke and other smells in the hotel
  categories: [room_smoke]
- names: [front desk, reception, front desk and concierge, desk staff]
  description: The staff at the front desk and the concierge
  categories: [service_front_desk]
- names: [management, manager, managers, hotel management]
  description: The managers and how they deal with guests
  categories: [service_management]
- names: [security, security staff, guards, hotel security]
  description: The security staff and how they do their job
  categories: [service_security]
- names: [waiters and bartenders, wait staff, servers, bar and table staff]
  description: The waiters and bartenders who serve food and drinks
  categories: [service_waiter]
- names: [housekeeping and room service, maids and room service, in-room services, room attendants and room service]
  description: The housekeeping staff and service brought to the room
  categories: [servise_maid]
- names: [gym, fitness centre, workout room, exercise facilities]
  description: The gym and the exercise equipment in it
  categories: [sport_gym]
- names: [pool, swimming pool, pool area, pools]
  description: The swimming pool and the area around it
  categories: [sport_pool]
- names: [taxis, cabs, taxi rides, getting a cab]
  description: Taxis to and from the hotel and their cost
  categories: [taxi]
- names: [food, meals, things to eat, breakfast and other meals]
  description: The food and the places that serve it
  categories: [food_food*, food_restaurant]
- names: [food and drink, dining, food and beverage, eating and drinking]
  description: The hotel's food, drinks, restaurants and bars
  categories: [food_*]
- names: [room, rooms, guest room, accommodation]
  description: The guest room and everything that is in it
  categories: [room_*]
- names: [service, staff, customer service, employees, personnel]
  description: The staff and the service that they give
  categories: [service*, servise_maid]
- names: [building, the premises, building and common areas, the structure]
  description: The building, with its lobby, hallways and elevators
  categories: [building*]
- names: [things to do, leisure and entertainment, activities, recreation]
  description: The casino, shops, spa, pool, gym and entertainment
  categories: [entartainment*, sport_*]
- names: [sports facilities, pool and gym, fitness and swimming, exercise options]
  description: The pool and the gym at the hotel
  categories: [sport_*]
- names: [wellness facilities, spa pool and gym, health club, leisure facilities]
  description: The spa, the pool and the gym together
  categories: [sport_*, entartainment_spa]
- names: [transport, getting around, shuttles taxis and parking, transportation]
  description: Shuttles, taxis and parking for getting to and fro
  categories: [flight, taxi, parking]
- names: [booking and check-in, reservation and arrival, arranging the stay, reserving and checking in]
  description: Reserving a room and checking in or out
  categories: [experience_checkin, experience_reservation]
- names: [decor and atmosphere, look and feel, style and ambiance, setting]
  description: How the hotel is decorated and how it feels
  categories: [decor, atmosphere]
- names: [bed and bath, bed and bathroom, sleeping and washing, beds and showers]
  description: The beds and the bathroom of the guest room
  categories: [room_bed, room_bathroom]
- names: [in-room technology, wifi and appliances, internet and TV, electronics and connectivity]
  description: The internet access, television and appliances in the room
  categories: [internet, room_equipment]
- names: [dirt and smells, stains and odours, grime and smoke, dirtiness and odor]
  description: Dirt, stains, smoke and smells in the hotel
  categories: [room_cleanliness, room_smoke]
