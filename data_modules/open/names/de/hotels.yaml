# Holiday and business guests review hotels, in German
- names: [room comfort, room, furnishings and space, Zimmer, Zimmerausstattung]
  description: "Size, furnishing, bathroom and equipment of the room"
  categories: [zim]
- names: [sleep, rest at night, beds and noise, "Schlafqualität", Nachtruhe]
  description: Whether beds and quiet allow a good sleep
  categories: [schlaf]
- names: [cleanliness, room cleaning, hygiene, Sauberkeit, Reinigung]
  description: How clean rooms and public areas are
  categories: [saub]
- names: [staff friendliness, warmth, feeling welcome, Herzlichkeit, Freundlichkeit des Personals]
  description: How warmly and politely guests are treated
  categories: [herz]
- names: [organisation, efficiency, "Check-in, booking & billing", Organisation, "Abläufe"]
  description: "Whether bookings, arrival, requests and bills are handled properly"
  categories: [org]
- names: [breakfast, breakfast buffet, morning meal, "Frühstück", "Frühstücksbuffet"]
  description: Range and quality of breakfast
  categories: [frueh]
- names: [dinner and bar, hotel restaurant, half board, Abendessen, Restaurant und Bar]
  description: Evening meals and drinks in the hotel
  categories: [abend]
- names: [spa, wellness area, pool and sauna, Wellness, Saunabereich]
  description: "Pool, sauna, gym and treatments"
  categories: [well]
- names: [location, surroundings, transport links, Lage, Anbindung]
  description: Where the hotel lies and what is within reach
  categories: [lage]
- names: [parking, garage, Parking & charging, Parken, Parkplatz]
  description: Space and convenience for guests' cars
  categories: [park]
- names: [value for money, price, what it costs, "Preis-Leistungs-Verhältnis", Kosten]
  description: Whether rates and surcharges are fair
  categories: [wert]
- names: [hotel overall, recommendation, general satisfaction, Gesamturteil, Aufenthalt insgesamt]
  description: A verdict on the whole stay
  categories: [ges]
- names: [food and drink, catering, meals, Verpflegung, Gastronomie]
  description: Anything the hotel serves to eat or drink
  categories: [frueh, abend]
- names: [service, staff, guest relations, Service, Personal]
  description: Anything about how the team deals with guests
  categories: [herz, org]
