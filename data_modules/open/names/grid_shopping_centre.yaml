# Shoppers review a shopping centre
- names: [centre general, centre overall, mall general, shopping centre overall verdict]
  description: A plain verdict on the centre as a whole
  categories: [g]
- names: [centre design, centre layout, mall architecture, shopping centre style]
  description: How the centre looks and is laid out
  categories: [de]
- names: [centre condition, centre upkeep, mall maintenance, shopping centre cleanliness]
  description: How clean and well kept the centre is
  categories: [co]
- names: [shops general, shops overall, stores general, retailers overall verdict]
  description: A plain verdict on the shops
  categories: [sg]
- names: [shops variety, shops range, stores diversity, retailers mix]
  description: How different the shops are
  categories: [sv]
- names: [shops quantity, shops number, stores count, retailers amount]
  description: How many shops there are
  categories: [sn]
- names: [shops prices, shops value, stores cost, retailers affordability]
  description: What the shops charge
  categories: [sp]
- names: [parking general, parking overall, car park general, garage overall verdict]
  description: A plain verdict on the parking
  categories: [pg]
- names: [parking prices, parking fees, car park cost, garage charges]
  description: What parking costs
  categories: [pp]
- names: [parking availability, parking capacity, car park spaces, garage vacancy]
  description: Whether you can find a space
  categories: [pa]
- names: [food court general, food court overall, eateries general, dining area overall verdict]
  description: A plain verdict on the food court
  categories: [fg]
- names: [food court quality, food court taste, eateries food quality, dining area freshness]
  description: Taste and freshness of the food
  categories: [fq]
- names: [food court variety, food court choice, eateries range, dining area options]
  description: How much choice of food there is
  categories: [fv]
- names: [food court prices, food court value, eateries cost, dining area affordability]
  description: What the food court charges
  categories: [fp]
- names: [shops, stores, retailers]
  description: Anything about the shops
  categories: [sg, sv, sn, sp]
- names: [parking, car park, garage]
  description: Anything about parking
  categories: [pg, pp, pa]
