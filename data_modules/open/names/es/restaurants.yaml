# Diners review restaurants in Spain and Latin America, in Spanish
- names: [food quality, food, taste of the dishes, comida, calidad de la comida]
  description: "How good, fresh and well cooked the dishes are"
  categories: [food]
- names: [portion size, portions, amount of food, raciones, cantidad]
  description: How much food comes on the plate
  categories: [portion]
- names: [staff attitude, friendliness, feeling welcome, trato, amabilidad del personal]
  description: "How warmly, politely and attentively guests are treated"
  categories: [manner]
- names: [waiting time, speed of service, delays, rapidez, tiempo de espera]
  description: "How long guests wait for tables, dishes or the bill"
  categories: [speed]
- names: [value for money, prices, cost, precio, "relación calidad-precio"]
  description: Whether the meal is worth what is charged
  categories: [price]
- names: [drinks, wine and beverages, drinks quality, bebidas, vinos]
  description: "Quality and range of wine, beer, coffee and other drinks"
  categories: [drink]
- names: [ambience, atmosphere, Decor & comfort, ambiente, local]
  description: "The look, noise, comfort and feel of the place"
  categories: [amb]
- names: [menu choice, variety, range of dishes, carta, variedad]
  description: "How much there is to choose from, special diets included"
  categories: [menu]
- names: [location, setting and views, Access / parking, "ubicación", "situación"]
  description: "Where it is, its views and ease of getting there"
  categories: [loc]
- names: [overall, restaurant in general, would return, "valoración general", experiencia global]
  description: A verdict on the whole restaurant or on coming back
  categories: [all]
- names: [service, waiting staff, table service, servicio, "atención"]
  description: Anything about how guests are served
  categories: [manner, speed]
- names: [cuisine, what there is to eat, kitchen, cocina, "oferta gastronómica"]
  description: Anything about the dishes on offer
  categories: [food, portion, menu]
