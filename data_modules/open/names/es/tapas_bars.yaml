# Customers review tapas and pintxos bars, in Spanish
- names: [tapas quality, food, taste, tapas, calidad de la cocina]
  description: How tasty and well made the tapas are
  categories: [tapa]
- names: [variety, choice of tapas, originality, variedad, surtido]
  description: How wide and inventive the selection is
  categories: [var]
- names: [tapa size, generosity, portions and free tapas, "tamaño de las tapas", generosidad]
  description: How much comes with an order or a drink
  categories: [tam]
- names: [drinks, "beer, wine and vermouth", how drinks are served, bebida, "cañas y vinos"]
  description: Quality and range of what there is to drink
  categories: [beb]
- names: [food prices, cost of tapas, value of the food, precio de la comida, precio de las tapas]
  description: What the food or whole bill costs
  categories: [pcom]
- names: [drinks prices, cost of a round, price of beer and wine, precio de la bebida, "precio de las cañas"]
  description: What drinks cost
  categories: [pbeb]
- names: [service, bar staff, waiters, servicio, camareros]
  description: "How friendly, quick and attentive the staff are"
  categories: [serv]
- names: [atmosphere, character, buzz, ambiente, solera]
  description: "The mood, look and noise of the bar"
  categories: [amb]
- names: [space and seating, crowding, terrace, sitio para sentarse, espacio y terraza]
  description: Whether there is room to sit or stand comfortably
  categories: [sitio]
- names: [hygiene, cleanliness, toilets, higiene, limpieza]
  description: "How clean the bar, counter and toilets are"
  categories: [hig]
- names: [the bar overall, general verdict, would go back, el bar en general, "valoración global"]
  description: A verdict on the bar as a whole
  categories: [gen]
- names: [prices, value for money, the bill, precios, cuenta]
  description: Anything about what customers pay
  categories: [pcom, pbeb]
- names: [food in general, what there is to eat, the tapas offer, comida, tapeo]
  description: Anything about the food
  categories: [tapa, var, tam]
