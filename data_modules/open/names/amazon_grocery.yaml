# Model-written names for the targets and opinion words of DMASTE (grocery).
- names: [quality, product quality, grade, standard]
  description: The general quality of the food or drink
  targets: [quality]
  cues: [quality]
- names: [texture, consistency, mouthfeel, crunch and chew]
  description: How it feels in the mouth, such as crunchy or chewy
  targets: [texture, consistency, crunch]
  cues: [crunchy, crispy, crisp, chewy, creamy, moist, watery, mushy, soggy, gritty, tender, tough, soft, dry, texture]
- names: [sweetness, sugariness, how sweet it is, sugar level]
  description: Whether it is sweet enough or too sweet
  targets: [sweetness, sugar]
  cues: [sweet, sweeter, sugary, sweetness]
- names: [saltiness, salt, how salty it is, salt level]
  description: Salt, and how salty the food tastes
  targets: [salt, sodium, saltiness]
  cues: [salty, salt, sodium]
- names: [spiciness, heat, how spicy it is, kick]
  description: How hot and spicy the food tastes
  targets: [heat, spiciness, kick]
  cues: [spicy, spicier, too hot, kick, heat]
- names: [strength of flavour, intensity, boldness, strong or mild]
  description: How strong, mild or bitter the flavour is
  targets: [strength]
  cues: [strong, mild, weak, bold, robust, mellow, subtle, rich, overpowering, bitter]
- names: [eating experience, taste and texture, sensory appeal, how it is to eat]
  description: The taste, texture and smell of the food
  targets: [taste, tasting, tasted, flavor, flavored, flavour, aftertaste, texture, consistency, crunch, smell, smelling, scent, odor, aroma, fragrance, sweetness, sugar, heat, spiciness, kick, strength]
  cues: [salty, taste, tastes, tasted, tasting, tasty, delicious, yummy, yum, flavor, flavorful, flavors, bland, tasteless, aftertaste, crunchy, crispy, crisp, chewy, creamy, moist, watery, mushy, soggy, gritty, tender, tough, soft, dry, texture, smell, smells, smelled, smelling, smelly, scent, scented, odor, stinks, aroma, fragrant, sweet, sweeter, sugary, sweetness, spicy, spicier, too hot, kick, heat, strong, mild, weak, bold, robust, mellow, subtle, rich, overpowering, bitter]
- names: [freshness, how fresh it is, staleness, shelf life]
  description: Whether it is fresh, stale or out of date
  targets: [freshness, expiration]
  cues: [fresh, fresher, stale, expired, rancid, moldy]
- names: [healthiness, nutrition, nutritional value, how healthy it is]
  description: How healthy and nutritious the food is
  targets: [protein, carb, calorie, fiber, nutrition, fat, vitamin]
  cues: [healthy, healthier, healthful, unhealthy, nutritious, calories, calorie, protein, fiber, low fat, low carb, good for you]
- names: [health and ingredients, wholesomeness, nutrition and contents, what it contains]
  description: What the food contains and how good it is for you
  targets: [protein, carb, calorie, fiber, nutrition, fat, vitamin, gluten, ingredient, additive, preservative, organic]
  cues: [healthy, healthier, healthful, unhealthy, nutritious, calories, calorie, protein, fiber, low fat, low carb, good for you, gluten, vegan, vegetarian, sugar free, dairy, kosher, allergy, caffeine, ingredients, organic, all natural, chemicals, artificial, preservatives, additives, gmo]
- names: [ease of preparation, convenience, how easy it is to make, cooking effort]
  description: How quick and easy it is to prepare
  targets: [preparation]
  cues: [easy to make, easy to use, easy to fix, easy to prepare, easy to cook, convenient, dissolves, quick and easy]
- names: [effect on the body, benefits, how it makes you feel, effectiveness]
  description: What it does for you, such as soothing or energising
  targets: [work, effect]
  cues: [soothing, relaxing, calming, refreshing, energy, helps]
- names: [tea, teas, tea blends, cup of tea]
  description: Tea of any kind, loose or in bags
  targets: [tea, yogi, twining, chai]
- names: [coffee, coffees, brew, cup of coffee]
  description: Coffee of any kind and how it brews
  targets: [coffee, espresso, roast]
- names: [drinks, beverages, things to drink, tea coffee and other drinks]
  description: Tea, coffee, juice and any other drinks
  targets: [tea, yogi, twining, chai, coffee, espresso, roast, drink, juice, soda, water]
- names: [chocolate, cocoa, chocolates, chocolate products]
  description: Chocolate and things that are made of it
  targets: [chocolate, cocoa]
- names: [sweets, candy, confectionery, sweet treats]
  description: Chocolate, candy, cookies and other sweet treats
  targets: [chocolate, cocoa, candy, licorice, gummy, gummies, mint, cookie, treat, pop, gum]
- names: [chips and crackers, crisps and crackers, crunchy snacks, savoury snacks]
  description: Chips, crackers and other crunchy savoury snacks
  targets: [chip, cracker, pretzel, popcorn]
- names: [meat, jerky and meat, meat products, dried and canned meat]
  description: Jerky and other products made of meat
  targets: [jerky, meat, beef]
- names: [snacks, snack foods, nibbles, things to snack on]
  description: Chips, bars, jerky and other food eaten between meals
  targets: [chip, cracker, pretzel, popcorn, snack, bar, jerky, nut, seed, cookie]
  cues: [snack]
- names: [sauces, condiments, sauce, dressings and sauces]
  description: Sauces and condiments that are added to food
  targets: [sauce, dressing, syrup, ketchup, mustard]
- names: [seasonings, spices, salt and spices, herbs and spices]
  description: Salt, spices and stock cubes used to season food
  targets: [spice, seasoning, salt, pepper, cube]
- names: [honey, sweeteners, honey and syrup, natural sweetener]
  description: Honey, syrup and other things used to sweeten
  targets: [honey, syrup, sweetener]
- names: [pasta, noodles, pasta and noodles, noodle dishes]
  description: Pasta and noodles and how they cook
  targets: [pasta, noodle, spaghetti]
- names: [rice and beans, grains and pulses, rice or beans, dry staples]
  description: Rice, beans and similar grains or pulses
  targets: [rice, bean, quinoa, lentil]
- names: [cereal, breakfast cereal, oatmeal and cereal, breakfast food]
  description: Cereal, oatmeal and granola eaten for breakfast
  targets: [cereal, oatmeal, granola, oat]
- names: [baking, bread and baking, baking supplies, flour and mixes]
  description: Bread, and the flour, yeast and mixes for baking
  targets: [bread, flour, yeast, mix, dough]
- names: [soups and meals, ready meals, prepared food, soup or meal]
  description: Soups and other ready or nearly ready meals
  targets: [soup, meal, broth]
- names: [fruit, fruit flavours, fruits, fruit products]
  description: Fruit and the products that are flavoured with it
  targets: [fruit, grapefruit, cherry, lemon, coconut, berry]
- names: [oil, cooking oil, oils, edible oil]
  description: Oils that are used in cooking and dressing
  targets: [oil]
- names: [pantry staples, cooking ingredients, store cupboard goods, cooking basics]
  description: Pasta, rice, flour, oil, sauces and seasonings for cooking
  targets: [pasta, noodle, spaghetti, rice, bean, quinoa, lentil, bread, flour, yeast, mix, dough, oil, sauce, dressing, syrup, ketchup, mustard, spice, seasoning, salt, pepper, cube]
- names: [container, bag or bottle, jar can or bag, what it comes in]
  description: The bag, bottle, can or jar that holds the food
  targets: [bag, bottle, can, jar, lid, container, tin]
  cues: [resealable]
- names: [taste, flavour, how it tastes, tastiness, flavor]
  description: How it tastes and how good its flavour is
  targets: [taste, tasting, tasted, flavor, flavored, flavour, aftertaste]
  cues: [taste, tastes, tasted, tasting, tasty, delicious, yummy, yum, flavor, flavorful, flavors, bland, tasteless, aftertaste]
- names: [smell, odour, scent, how it smells]
  description: How the product smells, whether pleasant or unpleasant
  targets: [smell, smelling, scent, odor, aroma, fragrance]
  cues: [smell, smells, smelled, smelling, smelly, scent, scented, odor, stinks, aroma, fragrant]
- names: [ingredients, what is in it, ingredient list, composition]
  description: What the product contains and how natural that is
  targets: [ingredient, additive, preservative, organic]
  cues: [ingredients, organic, all natural, chemicals, artificial, preservatives, additives, gmo]
- names: [availability, ease of finding it, stock, where to get it]
  description: How easy the product is to find for sale
  targets: [availability]
  cues: [hard to find, discontinued, available, to find it, to find this, in stores]
- names: [quantity, amount, pack size, how much you get]
  description: How much of the product you get in a pack
  targets: [size, amount, quantity, bulk, serving, portion]
  cues: [amount, long way, quantity, generous]
- names: [price, cost, value for money, affordability, pricing]
  description: What it costs and whether it is worth the money
  targets: [price, priced, pricing, cost, value, deal, money, bargain]
  cues: [price, priced, pricey, pricy, overpriced, expensive, inexpensive, affordable, cheaper, cheapest, bargain, costly, cost, costs, money, penny, value, buck, bucks, economical, good deal, great deal, a steal, rip off, ripoff]
- names: [delivery, shipping, shipping speed, how fast it arrived]
  description: How quickly and reliably the order was shipped and delivered
  targets: [shipping, shipped, shipment, ship, delivery, delivered, arrived, arrive, arrival, received]
  cues: [shipping, shipped, delivery, delivered, on time, arrived quickly, arrived early, arrived late, arrived fast, came quickly, came fast, promptly, timely]
- names: [packaging, packing, how it was packed, box and wrapping]
  description: The box, wrapping and packing that the product comes in
  targets: [packaging, packaged, package, packed, packing, wrapping, wrapper, wrapped, box, carton]
  cues: [packaged, packaging, packed, wrapped]
- names: [condition on arrival, item condition, arriving intact, state it came in]
  description: Whether the item arrived new, complete and undamaged
  targets: [condition]
  cues: [condition, arrived broken, arrived damaged, came broken, undamaged, intact, dented, brand new]
- names: [seller, retailer, vendor, the shop]
  description: The shop or seller that the item was bought from
  targets: [seller, vendor, amazon, store, retailer, merchant]
- names: [brand, manufacturer, maker, the company]
  description: The brand or company that makes the product
  targets: [brand, company, manufacturer]
  cues: [brand]
- names: [as described, listing accuracy, matching the description, truth in advertising]
  description: Whether the item matches its description and pictures
  targets: [description, listing, advertising]
  cues: [described, advertised, pictured, misleading, deceptive, false advertising, as shown]
- names: [recommendation, would recommend, word of mouth, advice to other buyers]
  description: Whether the reviewer would recommend it to other people
  cues: [recommend, recommended, recommending, recomend, reccomend, recommendation]
- names: [repurchase intent, buying again, repeat purchase, would order again]
  description: Whether the reviewer means to buy the product again
  cues: [buy again, purchase again, order again, buy it again, buying again, buy more, order more, ordering more, buying more, buy another, buy these again, buy this again, buy them again, repurchase, reorder, keep buying, continue to buy]
- names: [shipping and packaging, fulfilment, delivery and packing, getting the order]
  description: How the order was packed and shipped, and how it arrived
  targets: [shipping, shipped, shipment, ship, delivery, delivered, arrived, arrive, arrival, received, packaging, packaged, package, packed, packing, wrapping, wrapper, wrapped, box, carton, condition]
  cues: [shipping, shipped, delivery, delivered, on time, arrived quickly, arrived early, arrived late, arrived fast, came quickly, came fast, promptly, timely, packaged, packaging, packed, wrapped, condition, arrived broken, arrived damaged, came broken, undamaged, intact, dented, brand new]
- names: [buying experience, seller and delivery, order and service, dealing with the seller]
  description: The seller, its service, the delivery and any returns
  targets: [seller, vendor, amazon, store, retailer, merchant, service, warranty, rep, representative, shipping, shipped, shipment, ship, delivery, delivered, arrived, arrive, arrival, received, return, refund, exchange, condition]
  cues: [customer service, courteous, warranty, shipping, shipped, delivery, delivered, on time, arrived quickly, arrived early, arrived late, arrived fast, came quickly, came fast, promptly, timely, return, returned, returning, refund, refunded, exchange, exchanged, send it back, sent it back, sending it back, condition, arrived broken, arrived damaged, came broken, undamaged, intact, dented, brand new]
- names: [loyalty, recommending and rebuying, customer loyalty, would recommend or buy again]
  description: Whether the reviewer would recommend it or buy it again
  cues: [recommend, recommended, recommending, recomend, reccomend, recommendation, buy again, purchase again, order again, buy it again, buying again, buy more, order more, ordering more, buying more, buy another, buy these again, buy this again, buy them again, repurchase, reorder, keep buying, continue to buy]
