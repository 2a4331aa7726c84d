# Diners review trattorias, pizzerias and restaurants, in Italian
- names: [food quality, dishes, cooking, cucina, "qualità del cibo"]
  description: How good and well cooked the dishes are
  categories: [cibo]
- names: [authenticity, genuine ingredients, tradition and sourcing, "genuinità", materie prime]
  description: "Whether ingredients are fresh, local and true to tradition"
  categories: ["gen_"]
- names: [portions, quantity, generosity, porzioni, "quantità"]
  description: How much is on the plate
  categories: [porz]
- names: [menu, choice, range and diet options, "menù", scelta]
  description: How much there is to choose from
  categories: [menu]
- names: [courtesy, staff friendliness, hospitality, cortesia, accoglienza]
  description: How kindly and attentively guests are treated
  categories: [cort]
- names: [waiting times, speed of service, pace, tempi di attesa, "velocità del servizio"]
  description: How long guests wait
  categories: [tempi]
- names: [bill, prices, value for money, conto, "rapporto qualità-prezzo"]
  description: What the meal costs and whether charges are fair
  categories: [conto]
- names: [wine and drinks, cellar, beverages, vini, bevande]
  description: "Quality and range of wine, beer and coffee"
  categories: [vino]
- names: [setting, atmosphere, the room and view, locale, atmosfera]
  description: "Look, view, noise and comfort of the place"
  categories: [loc]
- names: [cleanliness, hygiene, toilets, pulizia, igiene]
  description: "How clean the room, tableware and toilets are"
  categories: [pul]
- names: [overall, recommendation, the restaurant in general, giudizio complessivo, esperienza generale]
  description: A verdict on the whole restaurant
  categories: [tutto]
- names: [food, the meal, what is served, cibo, piatti]
  description: Anything about what there is to eat
  categories: [cibo, "gen_", porz, menu]
- names: [service, staff, waiters, servizio, personale]
  description: Anything about being served
  categories: [cort, tempi]
