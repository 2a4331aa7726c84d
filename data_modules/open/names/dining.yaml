# Restaurants, cafes, bars and fast food. The texts in written/dining.txt are model-written and model-labelled.
- names: [overall, general, overall experience, restaurant, the place as a whole, would recommend, general impression]
  description: The visit as a whole, with no particular aspect singled out
  categories: [overall]
- names: [food taste, taste, flavour, flavor, how the food tastes, taste and texture, deliciousness]
  description: How the food tastes and how well it is cooked
  categories: [food_taste]
- names: [freshness, food freshness, fresh ingredients, ingredient quality, fresh or stale]
  description: How fresh the food and its ingredients are
  categories: [freshness]
- names: [food temperature, served hot, serving temperature, hot or cold food]
  description: Whether food is served as hot or cold as it should be
  categories: [food_temperature]
- names: [presentation, plating, food presentation, look of the dishes, visual appeal]
  description: How the food looks on the plate
  categories: [presentation]
- names: [portion size, portions, serving size, quantity, amount of food, helpings, how filling it is]
  description: How large or small the servings are
  categories: [portion_size]
- names: [menu choice, menu variety, variety, selection of dishes, range of food, food options]
  description: How much choice there is on the menu
  categories: [menu_choice]
- names: [dietary options, dietary needs, special diets, allergies and diets, dietary requirements]
  description: How it caters for vegans, allergies and other diets
  categories: [dietary_options]
- names: [drinks, beverages, drink quality, drinks selection, things to drink]
  description: The coffee, wine and other drinks that are served
  categories: [drinks]
- names: [staff, employees, staff attitude, waitstaff, personnel, friendliness and attentiveness, staff behaviour]
  description: How friendly, attentive and helpful the staff are
  categories: [staff]
- names: [waiting time, wait, speed of service, speed, wait times, queues and delays, promptness]
  description: How long guests wait for a table or their order
  categories: [waiting_time]
- names: [order accuracy, correct order, order mistakes, wrong or missing items, getting the order right]
  description: Whether guests get exactly what they ordered
  categories: [order_accuracy]
- names: [hygiene, cleanliness, sanitation, how clean it is, restaurant cleanliness, dirt, health and hygiene]
  description: How clean and hygienic the place is
  categories: [hygiene]
- names: [atmosphere, vibe, mood, decor and atmosphere, feel of the place]
  description: The mood, decor and general feel of the place
  categories: [atmosphere]
- names: [noise, noise level, loudness, acoustics, quietness, volume]
  description: How loud or quiet the place is
  categories: [noise]
- names: [seating, seating comfort, tables and chairs, space, room to sit]
  description: The tables and seats and how comfortable they are
  categories: [seating]
- names: [price, prices, value for money, cost, value, affordability, pricing]
  description: What it costs and whether it is worth the money
  categories: [price]
- names: [location, where it is, area, getting there, location and parking, neighbourhood]
  description: Where it is and how easy it is to reach
  categories: [location]
- names: [booking, reservations, table booking, reserving a table, reservation process]
  description: Reserving a table and whether the booking is honoured
  categories: [booking]
- names: [billing, payment, the bill, billing and payments, paying]
  description: Paying the bill and whether it is correct
  categories: [billing]

- names: [food, meal, dishes, cuisine, the cooking]
  description: Anything about the food, from its taste to its portions
  categories: [food_taste, freshness, food_temperature, presentation, portion_size]
- names: [food quality, quality of the food, dish quality, standard of cooking]
  description: How tasty, fresh and properly hot the food is
  categories: [food_taste, freshness, food_temperature]
- names: [service, customer service, table service, service quality, front of house]
  description: The staff, and how quickly and accurately they serve
  categories: [staff, waiting_time, order_accuracy]
- names: [ambience, ambiance, environment, surroundings, setting]
  description: The atmosphere, noise and seating of the place
  categories: [atmosphere, noise, seating]
- names: [menu, menu options, choice, what is on offer]
  description: The choice on the menu, including for special diets
  categories: [menu_choice, dietary_options]
- names: [food and drink, food and beverage, F&B, eating and drinking]
  description: Everything that is served to eat and drink
  categories: [food_taste, freshness, food_temperature, presentation, portion_size, drinks]
- names: [money, prices and billing, charges, money matters]
  description: The prices and how the bill is handled
  categories: [price, billing]
- names: [premises, venue, physical space, facilities]
  description: The place itself, its atmosphere, seating, noise and cleanliness
  categories: [atmosphere, noise, seating, hygiene]

- names: [dessert, desserts, sweets, puddings and cakes]
  targets: [dessert, cake, cheesecake, brownie, tiramisu, pudding, cream, gelato, sundae, tart, crumble, mousse, baklava, churros, cupcake, donut, cookie]
- names: [coffee and tea, hot drinks, hot beverages, barista drinks]
  targets: [coffee, tea, latte, espresso, cappuccino, americano, mocha, chai, matcha, cortado]
- names: [alcohol, alcoholic drinks, booze, wine beer and cocktails]
  targets: [wine, beer, cocktail, pint, ale, margarita, mojito, martini, gin, whisky, lager, sangria, prosecco, negroni, cider, sake]
- names: [seafood, fish, fish dishes, fish and shellfish]
  targets: [fish, seafood, salmon, prawn, shrimp, oyster, mussel, cod, tuna, lobster, crab, scallop, calamari, sushi, sashimi, bass, haddock]
- names: [meat, meat dishes, meat and poultry, grill]
  targets: [meat, steak, chicken, lamb, pork, beef, rib, brisket, duck, wing, bacon, sausage, ribeye, schnitzel]
- names: [pizza and pasta, italian dishes, pizzas and pastas, italian food]
  targets: [pizza, pasta, lasagne, carbonara, spaghetti, ravioli, gnocchi, margherita, risotto]
- names: [burgers and sandwiches, sandwiches and buns, handhelds, burgers and wraps]
  targets: [burger, sandwich, cheeseburger, wrap, panini, toastie, sub, bagel]
- names: [restrooms, toilets, bathroom, washroom, loos]
  targets: [toilet, restroom, bathroom, washroom, loo]
- names: [music, background music, entertainment, music and bands]
  targets: [music, band, playlist, dj, jazz, singer, karaoke, piano]
- names: [management, manager, owner, people in charge]
  targets: [manager, owner, management]
- names: [parking, car park, parking spaces, where to park]
  targets: [parking, park, lot, valet]
- names: [outdoor area, terrace, patio, outside space]
  targets: [terrace, patio, garden, courtyard, rooftop, deck]
