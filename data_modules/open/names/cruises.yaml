# Passengers complete a questionnaire at the end of a cruise
- names: [cabin, stateroom, accommodation, Cabin comfort]
  description: "The size, comfort and condition of the cabin"
  categories: [cab]
- names: [dining, food, restaurants and buffet, Food & beverage]
  description: The quality and choice of meals on board
  categories: [din]
- names: [crew, service, staff attentiveness, Crew & stewards]
  description: How well the crew look after passengers
  categories: [crew]
- names: [entertainment, shows and activities, things to do, Onboard programme]
  description: "Shows, talks, clubs and activities on board"
  categories: [show]
- names: [itinerary, ports of call, route, Ports & time ashore]
  description: Which ports are visited and for how long
  categories: [itin]
- names: [shore excursions, organised trips, tours, Excursion quality]
  description: The organised trips sold for days in port
  categories: [exc]
- names: [embarkation, getting on and off, boarding, Embark / disembark]
  description: "Boarding, tenders and leaving the ship"
  categories: [emb]
- names: [crowding, space on board, busyness, Crowds & queues]
  description: Whether the ship feels overfull
  categories: [crowd]
- names: [sales pressure, upselling, being sold to, Hard sell]
  description: How hard passengers are pushed to buy more
  categories: [sell]
- names: [onboard charges, extra costs, gratuities and packages, Onboard spend]
  description: What is charged on top of the fare
  categories: [extra]
- names: [health and hygiene, illness on board, medical care, Health protection]
  description: "Sickness, its prevention and the medical centre"
  categories: [well]
- names: [being kept informed, communication, announcements, Information & updates]
  description: How clearly plans and changes are explained
  categories: [info]
- names: [accessibility, disabled access, mobility needs, Access for disabled guests]
  description: How well disabled passengers are provided for
  categories: [dis]
- names: [ship condition, upkeep, decor, Vessel maintenance]
  description: How smart and well maintained the public areas are
  categories: [ship]
- names: [overall, cruise general, would sail again, Holiday as a whole]
  description: A verdict on the whole cruise
  categories: [all]
- names: [destinations, time ashore, Shore experience]
  description: Anything about ports and trips off the ship
  categories: [itin, exc]
- names: [money on board, commercialism, Onboard revenue]
  description: Being charged or sold to during the voyage
  categories: [sell, extra]
