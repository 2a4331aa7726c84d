# Backpackers review hostels on a booking site
- names: [meeting people, social atmosphere, sociability, Community / events]
  description: How easy it is to meet other travellers
  categories: [soc]
- names: [security, feeling safe, lockers and theft, Safety of self & belongings]
  description: Whether guests and their things are safe
  categories: [sec]
- names: [noise, quiet at night, being able to sleep, Night-time disturbance]
  description: Whether noise or light keeps guests awake
  categories: [noise]
- names: [beds, bunks, bed comfort, Bunks & bedding]
  description: The comfort and fittings of the bunks
  categories: [bed]
- names: [bathrooms, showers, washing facilities, Showers & toilets]
  description: The number and working of showers and toilets
  categories: [bath]
- names: [cleanliness, hygiene, dirt and bugs, Housekeeping]
  description: "How clean it is, including bed bugs"
  categories: [clean]
- names: [staff, reception, staff helpfulness, Front desk service]
  description: How friendly and useful the staff are
  categories: [staff]
- names: [location, convenience, getting around, Location / transport]
  description: How handy the hostel is for sights and transport
  categories: [loc]
- names: [kitchen and breakfast, meals, self-catering, Food facilities]
  description: The guest kitchen and any meals provided
  categories: [eat]
- names: [value for money, price, budget, Cost & extras]
  description: Whether the price and extras are reasonable
  categories: [val]
- names: [personal space, crowding, room to move, Dorm space & privacy]
  description: How cramped or private the dorms feel
  categories: [space]
- names: [overall, hostel general, would recommend, General rating]
  description: A verdict on the hostel as a whole
  categories: [all]
- names: [dorms, the room, Sleeping arrangements]
  description: Anything about the dormitory and sleeping in it
  categories: [noise, bed, space]
- names: [shared facilities, amenities, Communal facilities]
  description: The shared bathrooms and kitchen
  categories: [bath, eat]
