# Diners review restaurants in the Netherlands and Flanders, in Dutch
- names: [food quality, dishes, flavour, eten, kwaliteit van de gerechten]
  description: "How tasty, fresh and well prepared the food is"
  categories: [eten]
- names: [service, waiting staff, hospitality, bediening, gastvrijheid]
  description: "How friendly, attentive and capable the staff are"
  categories: [bed]
- names: [waiting time, pace, time between courses, wachttijd, tempo]
  description: How long it takes to be served
  categories: [wacht]
- names: [food prices, value for money, cost of the meal, prijs-kwaliteit, prijzen]
  description: Whether the meal is worth the money
  categories: [prijs]
- names: [drinks quality, wine and beer, beverages, dranken, wijn]
  description: The taste and selection of the drinks
  categories: [drank]
- names: [drinks prices, cost of drinks, Drinks / pricing, drankprijzen, prijs van de drankjes]
  description: "What is charged for wine, water, beer and coffee"
  categories: [dprijs]
- names: [ambience, cosiness, interior, sfeer, gezelligheid]
  description: "The look, sound and feel of the room or terrace"
  categories: [sfeer]
- names: [food style and options, choice, portions and menu, keuze en porties, menukaart]
  description: "Range of dishes, diet options and size of portions"
  categories: [opt]
- names: [restaurant general, overall, would come back, algemene indruk, aanrader]
  description: A verdict on the restaurant as a whole
  categories: [alg]
- names: [price, cost, the bill, prijs, rekening]
  description: Anything about what guests pay
  categories: [prijs, dprijs]
- names: [food, kitchen, the meal, keuken, maaltijd]
  description: Anything about what there is to eat
  categories: [eten, opt]
