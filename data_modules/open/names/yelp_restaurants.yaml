# Model-written names for the categories of MGAN (restaurant).
- names: [beer, beers, beer selection, ales and lagers]
  description: The beers on tap or in bottles
  categories: [drinks_alcohol_beer]
- names: [spirits, liquor, hard liquor, vodka rum and tequila]
  description: Vodka, tequila, rum and other strong drinks
  categories: [drinks_alcohol_hard]
- names: [cocktails, mixed drinks, martinis and cocktails, cocktail list]
  description: Martinis and other cocktails from the bar
  categories: [drinks_alcohol_light]
- names: [wine, wines, wine list, wine and sangria]
  description: The wines served by the glass or bottle
  categories: [drinks_alcohol_wine]
- names: [cold soft drinks, water and sodas, cold non-alcoholic drinks, sodas juices and shakes]
  description: Water, soda, juice and other cold drinks without alcohol
  categories: [drinks_non-alcohol_cold]
- names: [coffee and tea, tea or coffee, coffees and teas, hot drinks]
  description: The coffee and tea that are served
  categories: [drinks_non-alcohol_hot]
- names: [coupons, vouchers, discount coupons, coupon deals]
  description: Coupons and vouchers used to pay for the meal
  categories: [experience_bonus]
- names: [companions, friends and family, dining party, who came along]
  description: The friends or family that the guest ate with
  categories: [experience_company]
- names: [occasion, celebrations, parties and birthdays, special occasions]
  description: The party, birthday or date that the meal was for
  categories: [experience_occasion]
- names: [reviews and ratings, ratings and recommendations, online reviews, word of mouth]
  description: Ratings, reviews and recommendations of the place
  categories: [experience_recommendations]
- names: [reservations, booking, booking a table, table reservation]
  description: Reserving a table and whether the booking is honoured
  categories: [experience_reservation]
- names: [takeout, takeaway, food to go, carry-out]
  description: Food that is ordered to take away
  categories: [experience_takeout]
- names: [bread and chips, breads, bread toast and tortillas, bread and nachos]
  description: Bread, toast, tortillas and chips served with a meal
  categories: [food_food_bread]
- names: [cheese, cheeses, cheese dishes, cheesy food]
  description: Cheese and the dishes that are made with it
  categories: [food_food_cheese]
- names: [chicken, poultry, chicken dishes, chicken and wings]
  description: Chicken, wings, duck and other poultry dishes
  categories: [food_food_chicken]
- names: [dessert, desserts, sweets, cakes pies and pancakes]
  description: Cakes, pies, ice cream and other sweet dishes
  categories: [food_food_dessert]
- names: [pizza sandwiches and tacos, handheld food, pizzas and sandwiches, casual dishes]
  description: Pizzas, sandwiches, tacos and similar casual dishes
  categories: [food_food_dish]
- names: [eggs, egg dishes, eggs and omelettes, omelets and other eggs]
  description: Eggs, omelettes and other dishes made of eggs
  categories: [food_food_eggs]
- names: [fruit, fruits, fruit in dishes, fruity items]
  description: Fruit and the dishes that are made with it
  categories: [food_food_fruit]
- names: [bacon, bacon dishes, rashers, bacon strips]
  description: Bacon and the dishes that come with it
  categories: [food_food_meat_bacon]
- names: [beef, beef dishes, dishes with beef, cow meat]
  description: Beef and the dishes that are made with it
  categories: [food_food_meat_beef]
- names: [burgers, burger, hamburgers, cheeseburgers and hamburgers]
  description: The burgers and how well they are made
  categories: [food_food_meat_burger]
- names: [lamb, lamb dishes, dishes with lamb, lamb and mutton]
  description: Lamb and the dishes that are made with it
  categories: [food_food_meat_lamb]
- names: [pork, pork dishes, dishes with pork, pork belly and pulled pork]
  description: Pork and the dishes that are made with it
  categories: [food_food_meat_pork]
- names: [ribs, rib dishes, ribs and ribeye, rib cuts]
  description: Ribs, prime rib and other rib cuts
  categories: [food_food_meat_rib]
- names: [steak, steaks, steak dishes, cuts of steak]
  description: The steaks and how well they are cooked
  categories: [food_food_meat_steak]
- names: [veal, veal dishes, dishes with veal, calf meat]
  description: Veal and the dishes that are made with it
  categories: [food_food_meat_veal]
- names: [salad, salads, salad dishes, green and mixed salads]
  description: The salads and what is put in them
  categories: [food_food_salad]
- names: [sauces and seasoning, sauce, condiments and spices, sauces and spice]
  description: The sauces, salsas, spices and seasoning of dishes
  categories: [food_food_sauce]
- names: [fish, fish dishes, salmon tuna and other fish, finfish]
  description: Salmon, tuna and other fish on the menu
  categories: [food_food_seafood_fish]
- names: [shellfish, shrimp crab and lobster, crustaceans and molluscs, shellfish and calamari]
  description: Shrimp, crab, lobster, oysters and other shellfish
  categories: [food_food_seafood_sea]
- names: [pasta and noodles, pasta, noodles, noodle and pasta dishes]
  description: Pasta and noodle dishes of any kind
  categories: [food_food_side_pasta]
- names: [potatoes, fries and potatoes, potato dishes, fries and mash]
  description: Fries, mashed potatoes and other potato dishes
  categories: [food_food_side_potato]
- names: [rice, rice dishes, rice and risotto, dishes with rice]
  description: Rice, fried rice, risotto and similar dishes
  categories: [food_food_side_rice]
- names: [vegetables, veggies, vegetable dishes, veg]
  description: Beans, onions, mushrooms and other vegetables in a meal
  categories: [food_food_side_vegetables]
- names: [soup, soups, soups and chowders, bowl of soup]
  description: The soups and chowders that are served
  categories: [food_food_soup]
- names: [sushi, sushi and sashimi, raw fish dishes, nigiri and rolls]
  description: Sushi, sashimi and similar Japanese raw fish dishes
  categories: [food_food_sushi]
- names: [breakfast, morning meal, breakfast service, breakfast food]
  description: The breakfast that is served in the morning
  categories: [food_mealtype_breakfast]
- names: [brunch, weekend brunch, late-morning meal, brunch service]
  description: The brunch that is served late in the morning
  categories: [food_mealtype_brunch]
- names: [dinner, evening meal, supper, dinner service]
  description: The dinner that is served in the evening
  categories: [food_mealtype_dinner]
- names: [lunch, midday meal, lunchtime, lunch service]
  description: The lunch that is served around midday
  categories: [food_mealtype_lunch]
- names: [meals and entrees, main course or meal, entrees and meals, main meal]
  description: The main course or the meal as a whole
  categories: [food_mealtype_main]
- names: [appetizers, starters, first course, appetisers]
  description: The small dishes served before the main course
  categories: [food_mealtype_start]
- names: [portions, portion size, serving size, amount of food]
  description: How large the portions of food are
  categories: [food_portion]
- names: [menu, selection, menu choice, variety and specials]
  description: The menu, its specials and how much choice it offers
  categories: [food_selection]
- names: [dietary needs, special diets, vegan and allergy options, dietary restrictions]
  description: How it caters for vegans, allergies and other diets
  categories: [personal]
- names: [overall, restaurant, the place, general impression, overall experience]
  description: The restaurant and the visit as a whole
  categories: [restaurant, experience]
- names: [atmosphere, ambiance, vibe, mood]
  description: The mood and general feel of the restaurant
  categories: [restaurant_atmosphere]
- names: [cuisine, type of restaurant, style of cooking, kind of eatery]
  description: The kind of cuisine or restaurant, such as Mexican or buffet
  categories: [restaurant_cusine]
- names: [music and shows, music, live entertainment, bands and background music]
  description: The music, bands and shows at the restaurant
  categories: [restaurant_entertainment_music]
- names: [sports viewing, watching sports, sports on TV, watching the game]
  description: Watching sport on the screens while eating or drinking
  categories: [restaurant_entertainment_sport]
- names: [interior and seating, tables and decor, dining room and patio, seating and furnishings]
  description: The tables, seating, patio and decoration of the restaurant
  categories: [restaurant_interior]
- names: [location, where it is, neighbourhood, part of town]
  description: Where the restaurant is and the area around it
  categories: [restaurant_location]
- names: [price, prices, cost, value for money, the bill]
  description: What the meal costs and whether it is worth it
  categories: [restaurant_money]
- names: [parking, car park, parking and valet, leaving the car]
  description: Parking a car at or near the restaurant
  categories: [restaurant_parking]
- names: [service, staff, wait staff, customer service, servers]
  description: The staff and the service that they give
  categories: [service]
- names: [food, dishes, cooking, what was eaten, the food]
  description: The food of any kind and how good it is
  categories: [food_food*, food_mealtype_main, food_mealtype_start, food_portion]
- names: [meat, meat dishes, meats, meat and poultry]
  description: Beef, pork, chicken and any other meat
  categories: [food_food_meat*, food_food_chicken]
- names: [beef and steak, steaks burgers and beef, beef cuts and burgers, beef in any form]
  description: Steaks, burgers and other dishes made of beef
  categories: [food_food_meat_beef, food_food_meat_steak, food_food_meat_burger, food_food_meat_veal]
- names: [pork and bacon, pig meat, bacon and pork dishes, pork products]
  description: Pork and bacon and the dishes made with them
  categories: [food_food_meat_pork, food_food_meat_bacon]
- names: [seafood, fish and shellfish, seafood dishes, food from the sea]
  description: Fish, shellfish, sushi and any other seafood
  categories: [food_food_seafood*, food_food_sushi]
- names: [side dishes, sides, accompaniments, starches and vegetables]
  description: Fries, rice, vegetables and other side dishes
  categories: [food_food_side*]
- names: [starches, carbs, bread pasta rice and potatoes, starchy food]
  description: Bread, pasta, rice, potatoes and other starchy food
  categories: [food_food_bread, food_food_side_pasta, food_food_side_potato, food_food_side_rice]
- names: [produce, fruit and vegetables, salads fruit and veg, plant foods]
  description: Salads, fruit and vegetables of any kind
  categories: [food_food_salad, food_food_fruit, food_food_side_vegetables]
- names: [soups and salads, soup or salad, salads and soups, soup and salad courses]
  description: The soups and salads on the menu
  categories: [food_food_soup, food_food_salad]
- names: [eggs and cheese, cheese and egg dishes, egg or cheese, dishes with eggs or cheese]
  description: Eggs, cheese and the dishes made with them
  categories: [food_food_eggs, food_food_cheese]
- names: [breakfast and brunch, morning meals, morning dining, brunch or breakfast]
  description: The meals that are served before midday
  categories: [food_mealtype_breakfast, food_mealtype_brunch]
- names: [menu and portions, choice and serving size, selection and portions, options and amounts]
  description: How much choice there is and how large servings are
  categories: [food_selection, food_portion]
- names: [drinks, beverages, things to drink, drinks and bar]
  description: Drinks of any kind, with or without alcohol
  categories: [drinks*]
- names: [alcohol, alcoholic drinks, the bar, beer wine and cocktails]
  description: The bar and its beer, wine, cocktails and spirits
  categories: [drinks_alcohol*]
- names: [non-alcoholic drinks, soft drinks and hot drinks, alcohol-free beverages, coffee tea and sodas]
  description: Coffee, tea, water and other drinks without alcohol
  categories: [drinks_non-alcohol*]
- names: [food and drink, food and beverage, eating and drinking, what is served]
  description: Everything that is served to eat and drink
  categories: [food_*, drinks*]
- names: [entertainment, music and sports, things to watch and hear, shows music and TV]
  description: Music, shows and sport on screens at the restaurant
  categories: [restaurant_entertainment*]
- names: [setting, surroundings, atmosphere and interior, environment]
  description: The atmosphere, interior and music of the restaurant
  categories: [restaurant_atmosphere, restaurant_interior, restaurant_entertainment_music]
- names: [getting there, location and parking, access, convenience of the location]
  description: Where the restaurant is and where to park
  categories: [restaurant_location, restaurant_parking]
