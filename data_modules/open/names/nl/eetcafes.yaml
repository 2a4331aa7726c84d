# Locals and day trippers review pubs that serve food and lunchrooms, in Dutch
- names: [food, taste, quality of the dishes, smaak, het eten]
  description: How tasty and well cooked the food is
  categories: [smaak]
- names: [portions, helping size, getting enough, porties, hoeveelheid]
  description: How much food is served
  categories: [portie]
- names: [menu, choice, specials and diet options, kaart, keuze]
  description: How much there is to choose from
  categories: [kaart]
- names: [beer and drinks, drinks selection, "coffee, wine and beer", bier en dranken, drankaanbod]
  description: Quality and range of the drinks
  categories: [bier]
- names: [friendliness, welcome, staff attitude, vriendelijkheid, ontvangst]
  description: How warm and polite the staff are
  categories: [vriend]
- names: [speed and attention, getting served, efficient service, vlotte bediening, oplettendheid]
  description: How promptly and accurately orders are taken and brought
  categories: [vlot]
- names: [cosiness, atmosphere, pub feel, gezelligheid, sfeer]
  description: "The mood, look and sound of the pub"
  categories: [gez]
- names: [terrace and location, outdoor seating, the spot, terras, ligging]
  description: Sitting outside and where the pub lies
  categories: [terras]
- names: [affordability, prices, value for money, betaalbaarheid, prijzen]
  description: What food and drink cost
  categories: [prijs]
- names: [cleanliness, toilets, hygiene, netheid, "hygiëne"]
  description: "How clean tables, glasses and toilets are"
  categories: [net]
- names: [overall, the pub in general, worth a visit, totaalindruk, de zaak in het algemeen]
  description: A verdict on the place as a whole
  categories: [alg]
- names: [service, staff, table service, bediening, personeel]
  description: Anything about the people serving
  categories: [vriend, vlot]
- names: [the meal, kitchen, food on offer, keuken, maaltijd]
  description: Anything about what there is to eat
  categories: [smaak, portie, kaart]
