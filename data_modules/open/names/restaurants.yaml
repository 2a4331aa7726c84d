# Model-written names for the categories and targets of MEMD-ABSA (Restaurant).

# Source categories
- names: [ambience, ambience general, atmosphere, ambiance, vibe, environment, surroundings, setting, look and feel]
  description: The atmosphere, decor and general feel of the restaurant
  categories: ["ambience#general"]
- names: [drinks quality, drink quality, beverage quality, taste of the drinks, how good the drinks are]
  description: How good the drinks are and how they taste
  categories: ["drinks#quality"]
- names: [drinks style options, drink selection, drinks menu, beverage variety, choice of drinks, drink sizes and options]
  description: The choice of drinks and the sizes they come in
  categories: ["drinks#style_options"]
- names: [drinks prices, drink prices, cost of drinks, beverage prices, bar prices]
  description: What the drinks cost and whether they are worth it
  categories: ["drinks#prices"]
- names: [food prices, cost of the food, meal prices, menu prices, food value for money, price of dishes]
  description: What the food costs and whether it is worth it
  categories: ["food#prices"]
- names: [food quality, taste of the food, quality of the food, food taste, cooking, how good the food is, tastiness]
  description: How tasty, fresh and well cooked the food is
  categories: ["food#quality"]
- names: [food style options, menu variety and portions, food options, food selection, portions and choice, food presentation and variety]
  description: The choice of dishes, their portions and their presentation
  categories: ["food#style_options"]
- names: [location, location general, where it is, area, neighborhood, location and view]
  description: Where the restaurant is, its neighbourhood and its view
  categories: ["location#general"]
- names: [restaurant general, overall, general, restaurant, overall experience, the place, general impression, overall verdict, dining experience]
  description: The restaurant as a whole, with no aspect singled out
  categories: ["restaurant#general"]
- names: [restaurant miscellaneous, miscellaneous, other, misc, anything else, suitability for the occasion]
  description: Other matters about the restaurant, such as occasions it suits
  categories: ["restaurant#miscellaneous"]
- names: [restaurant prices, overall prices, price level, how expensive the place is, general pricing]
  description: How expensive the restaurant is in general
  categories: ["restaurant#prices"]
- names: [service, service general, customer service, staff, hospitality, quality of service, service and staff, how guests are treated]
  description: How friendly, attentive and quick the staff are
  categories: ["service#general"]

# Entities, attributes and other unions
- names: [food, dishes, meal, cuisine, the food, eats]
  description: Anything about the food, including its taste, choice and price
  categories: ["food#*"]
- names: [drinks, beverages, drink, refreshments, things to drink]
  description: Anything about the drinks, including their taste, choice and price
  categories: ["drinks#*"]
- names: [price, prices, cost, value for money, value, pricing, affordability]
  description: What the food, the drinks or the whole visit costs
  categories: ["*#prices"]
- names: [quality, taste, flavor, food and drink quality, flavour]
  description: How good the food and drinks taste
  categories: ["*#quality"]
- names: [style options, variety, selection, choice, options, variety and portions]
  description: The variety, portions and presentation of food and drinks
  categories: ["*#style_options"]
- names: [food and drinks, food and beverage, f&b, eating and drinking]
  description: Everything that is served to eat and drink
  categories: ["food#*", "drinks#*"]
- names: [atmosphere and location, venue, premises, place and surroundings]
  description: Where the restaurant is and how it feels inside
  categories: ["ambience#*", "location#*"]

# By target
- names: [desserts, dessert, sweets, sweet dishes, puddings]
  targets: [dessert, desert, sweets, cake, cheesecake, cupcake, pie, tart, gelato, sorbet, sundae, cream, custard, pudding, brownie, cookie, doughnut, donut, tiramisu, cannoli, mousse, souffle, brulee, brule, flan, cobbler, churro, baklava, chocolate, icing, frosting, macaron, pastry, leche, fudge]
- names: [seafood, fish, fish and shellfish, seafood dishes]
  targets: [seafood, fish, shellfish, salmon, tuna, shrimp, prawn, calamari, squid, octopus, lobster, crab, crabcake, oyster, clam, mussel, scallop, snapper, catfish, cod, halibut, bass, trout, tilapia, mahi, swordfish, eel, crawfish, ceviche, sashimi, poke, ahi, haddock]
- names: [meat, meat dishes, meats, meat and poultry]
  targets: [meat, steak, beef, pork, lamb, veal, chicken, turkey, duck, brisket, rib, ribeye, sirloin, filet, mignon, tenderloin, chop, bacon, ham, sausage, chorizo, meatball, meatloaf, wing, belly, breast, tender, carnitas, bulgogi, pastrami, pepperoni, prosciutto, bbq, barbecue, kebab, goat]
- names: [chicken, poultry, chicken dishes, chicken and wings]
  targets: [chicken, wing, tender, breast, thigh, drumstick, nugget, turkey, duck, poultry]
- names: [steak, beef, steaks, beef dishes]
  targets: [steak, beef, ribeye, sirloin, filet, mignon, tenderloin, brisket, bulgogi, veal]
- names: [pizza, pizzas, pizza and crust, pizza slices]
  targets: [pizza, crust, slice, calzone, margherita, pepperoni, flatbread]
- names: [burgers, burger, hamburgers, cheeseburgers]
  targets: [burger, cheeseburger, hamburger, slider, patty]
- names: [sandwiches, sandwich, subs and wraps, wraps]
  targets: [sandwich, sub, wrap, panini, hoagie, gyro, club, blt, reuben, cheesesteak, melt, cuban]
- names: [pasta and noodles, noodles, pasta, noodle dishes]
  targets: [pasta, noodle, spaghetti, linguine, fettuccine, penne, rigatoni, ravioli, lasagna, gnocchi, tortellini, macaroni, mac, carbonara, bolognese, ramen, udon, soba, pho, mein]
- names: [sushi, sushi and sashimi, sushi rolls, raw fish]
  targets: [sushi, sashimi, nigiri, maki, roll, onigiri, poke]
- names: [mexican food, tacos, tacos and burritos, tex-mex]
  targets: [taco, burrito, enchilada, quesadilla, nacho, fajita, tamale, tortilla, guacamole, guac, salsa, queso, carnitas, tostada, chimichanga]
- names: [soup, soups, broth, soups and stews]
  targets: [soup, broth, chowder, bisque, stew, gumbo, pho, ramen, chili, gazpacho]
- names: [salads, salad, vegetables, salads and vegetables, greens]
  targets: [salad, vegetable, veggie, greens, lettuce, romaine, arugula, spinach, kale, slaw, coleslaw, caesar, cucumber, tomato, broccoli, asparagus, eggplant, mushroom, sprout, carrot, cauliflower, corn]
- names: [sides, side dishes, fries and sides, accompaniments]
  targets: [side, fries, fry, chip, potato, wedge, tot, ring, rice, bean, slaw, coleslaw, hash, grits, poutine, cornbread]
- names: [starters, appetizers, small plates, snacks]
  targets: [appetizer, starter, app, tapas, tapa, snack, bite, dumpling, gyoza, calamari, nacho, bruschetta, hummus, empanada, fritter, edamame, samosa]
- names: [sauces, sauce, condiments, dips and dressings]
  targets: [sauce, gravy, dressing, dip, salsa, ketchup, mustard, mayo, aioli, vinaigrette, chutney, pesto, marinara, syrup, condiment, glaze]
- names: [bread, baked goods, bakery, bread and pastries]
  targets: [bread, bun, toast, bagel, baguette, croissant, muffin, biscuit, scone, pastry, naan, pita, cornbread, focaccia, breadstick, knot, kolache, brioche, sourdough]
- names: [breakfast, brunch, breakfast dishes, breakfast and brunch]
  targets: [breakfast, brunch, egg, omelet, omelette, benedict, pancake, waffle, toast, crepe, hash, grits, bagel, granola, oatmeal, frittata, scramble]
- names: [portions, portion size, serving size, helpings]
  targets: [portion, serving, helping, size, amount, quantity]
- names: [menu, the menu, menus, menu and specials]
  targets: [menu, special]
- names: [coffee and tea, coffee, hot drinks, cafe drinks]
  targets: [coffee, espresso, latte, cappuccino, mocha, americano, macchiato, cortado, brew, roast, tea, chai, matcha, cocoa]
- names: [alcohol, alcoholic drinks, booze, beer wine and cocktails]
  targets: [alcohol, booze, beer, ale, lager, ipa, stout, cider, guinness, wine, champagne, prosecco, sangria, cocktail, margarita, martini, mojito, mimosa, mary, caipirinha, whiskey, bourbon, vodka, gin, rum, tequila, sake, liquor, spirit, limoncello]
- names: [beer, beers, craft beer, draft beer]
  targets: [beer, ale, lager, ipa, stout, porter, pilsner, draft, draught, tap, pint, guinness, microbrew]
- names: [wine, wines, wine list, vino]
  targets: [wine, vino, champagne, prosecco, merlot, cabernet, chardonnay, pinot, riesling, malbec, sauvignon, montepulciano, list]
- names: [cocktails, mixed drinks, cocktail, margaritas and martinis]
  targets: [cocktail, margarita, martini, mojito, mimosa, mary, sangria, caipirinha, daiquiri, negroni, manhattan, sazerac, mule]
- names: [waiters, servers, wait staff, waiter, waitresses]
  targets: [waiter, waitress, server, waitstaff, waitperson, staff, busboy, busser]
- names: [management, manager, owner, owners and managers]
  targets: [manager, management, owner, proprietor, supervisor, boss, gm]
- names: [bartenders, bar staff, baristas, bartender]
  targets: [bartender, barman, barmaid, barkeep, barista, mixologist]
- names: [host, hostess, front desk, greeting and reservations]
  targets: [host, hostess, greeter, receptionist, reception, greeting, reservation]
- names: [decor, interior, interior design, decoration, furnishings]
  targets: [decor, décor, decoration, interior, inside, design, art, artwork, mural, painting, furniture, furnishing, lighting, light, wall, ceiling, carpet, chandelier, layout]
- names: [music and noise, music, noise, sound level]
  targets: [music, noise, band, song, playlist, dj, jukebox, jazz, volume, sound, acoustics]
- names: [seating, tables, seats, tables and chairs]
  targets: [seating, seat, table, chair, booth, stool, bench, couch, sofa]
- names: [outdoor seating, patio, terrace, outside area]
  targets: [patio, terrace, outside, outdoors, garden, deck, courtyard, rooftop, porch, balcony]
- names: [parking, car park, parking lot, valet]
  targets: [parking, lot, valet, garage]
