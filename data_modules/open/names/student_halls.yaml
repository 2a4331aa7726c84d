# Residents review their student hall of residence
- names: [bedroom, room size and furniture, my room, Room quality]
  description: The study bedroom and its furniture
  categories: [room]
- names: [kitchen, cooking facilities, shared kitchen, Kitchen & appliances]
  description: Kitchen space and appliances
  categories: [kit]
- names: [bathroom, showers, en suite, Washing facilities]
  description: Showers and toilets
  categories: [bath]
- names: [cleanliness, hygiene, pests and mould, Cleaning standards]
  description: "Dirt, mould, pests and the cleaning service"
  categories: [clean]
- names: [repairs, maintenance, getting things fixed, Maintenance response]
  description: How faults are dealt with
  categories: [fix]
- names: [noise, peace and quiet, being able to sleep, Noise / disturbance]
  description: How quiet the building is
  categories: [noise]
- names: [heating, temperature, warmth, Heating & ventilation]
  description: Whether rooms are too hot or cold
  categories: [heat]
- names: [wifi, internet, connection, Internet access]
  description: The building's internet
  categories: [net]
- names: [laundry, washing machines, doing washing, Laundry facilities]
  description: Washers and dryers and their price
  categories: [laun]
- names: [security, feeling safe, building access, Safety & security]
  description: Protection from intruders and theft
  categories: [sec]
- names: [privacy, room inspections, personal space, Respect for privacy]
  description: Staff or others entering or seeing into rooms
  categories: [priv]
- names: [social life, community, making friends, Sense of community]
  description: Meeting people and events in the hall
  categories: [soc]
- names: [flatmates, roommates, who I live with, Flat allocation]
  description: The people sharing the flat
  categories: [mates]
- names: [reception staff, hall team, staff helpfulness, Front desk & wardens]
  description: How hall staff treat residents
  categories: [staff]
- names: [rent, value for money, price, Rent & charges]
  description: "Rent, deposits and fines"
  categories: [rent]
- names: [overall, hall in general, would recommend, General satisfaction]
  description: A verdict on the hall as a whole
  categories: [all]
- names: [shared facilities, amenities, domestic facilities]
  description: "Kitchens, bathrooms and laundry"
  categories: [kit, bath, laun]
- names: [other residents, people, living with others]
  description: Life with fellow residents
  categories: [soc, mates]
