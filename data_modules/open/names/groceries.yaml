# Model-written names for the categories and targets of OATS-ABSA (Amazon Fine Foods).

# Source categories
- names: [amazon availability, availability, stock, in stock, ease of finding it, where to buy, online availability]
  description: Whether the product is in stock and easy to find
  categories: ["amazon availability"]
- names: [amazon prices, online price, price on amazon, retailer's prices, price compared with stores, online deals]
  description: The online retailer's price, often compared with other shops
  categories: ["amazon prices"]
- names: [food general, overall, general, product, overall satisfaction, general impression, overall verdict, the product as a whole]
  description: The product as a whole, with no particular aspect singled out
  categories: ["food general"]
- names: [food prices, product price, cost of the food, price of the item, grocery prices]
  description: What the food costs and whether it is worth it
  categories: ["food prices"]
- names: [food quality, taste and quality, taste, flavor and freshness, product quality, how good it tastes, quality of the food]
  description: How good, tasty and fresh the food is
  categories: ["food quality"]
- names: [food recommendation, recommendation, would recommend, word of mouth, advice to other buyers, likelihood to recommend]
  description: Whether the reviewer would recommend the product to others
  categories: ["food recommendation"]
- names: [food style options, size and variety, style and options, portions and formats, pack size and flavor options, product form]
  description: The sizes, flavours and forms that the product comes in
  categories: ["food style_options"]
- names: [shipment delivery, delivery speed, shipping speed, delivery time, arrival, on-time delivery]
  description: How quickly and punctually the order is delivered
  categories: ["shipment delivery"]
- names: [shipment prices, shipping cost, delivery charges, postage, shipping fees, free shipping]
  description: What is charged for shipping the order
  categories: ["shipment prices"]
- names: [shipment quality, condition on arrival, packing, shipping condition, packaging and damage, how it was packed]
  description: How well packed and intact the order is on arrival
  categories: ["shipment quality"]

# Entities, attributes and other unions
- names: [food, groceries, the food, food and drink, food product]
  description: Anything about the food or drink product itself
  categories: ["food general", "food prices", "food quality", "food recommendation", "food style_options", "food misc"]
- names: [amazon, retailer, online store, marketplace, the shop]
  description: The online retailer, its prices and its stock
  categories: ["amazon *"]
- names: [shipment, shipping, delivery, shipping and handling, logistics, fulfilment]
  description: Anything about shipping, including its speed, cost and care
  categories: ["shipment *"]
- names: [price, prices, cost, value for money, value, pricing, affordability]
  description: What the product and its shipping cost
  categories: ["* prices"]
- names: [quality, quality and condition, product and shipping quality, standard of the goods]
  description: How good the food is and its condition on arrival
  categories: ["* quality"]
- names: [satisfaction and recommendation, verdict and recommendation, liking and recommending, customer approval]
  description: Overall satisfaction with the product and whether it is recommended
  categories: ["food general", "food recommendation"]
- names: [buying experience, ordering and delivery, store and shipping, online shopping]
  description: Ordering from the retailer and having it delivered
  categories: ["amazon *", "shipment *"]

# By target
- names: [coffee, coffees, coffee and espresso, coffee blends]
  targets: [coffee, espresso, cappuccino, latte, mocha, decaf, roast, blend, brew, java, folgers, starbucks, nespresso]
- names: [tea, teas, tea and infusions, tea bags and loose tea]
  targets: [tea, matcha, chai, oolong, darjeeling, rooibos, honeybush, chamomile, sencha, grey, teabag, leaves, infusion]
- names: [hot drinks, hot beverages, coffee and tea, tea coffee and cocoa]
  targets: [coffee, espresso, cappuccino, latte, mocha, decaf, roast, blend, brew, tea, matcha, chai, oolong, darjeeling, rooibos, honeybush, chamomile, grey, cocoa]
- names: [drinks, beverages, things to drink, drink products]
  targets: [drink, beverage, coffee, espresso, cappuccino, latte, mocha, decaf, roast, blend, tea, matcha, chai, honeybush, cocoa, water, juice, soda, cola, ale, lemonade, smoothie, shake, milk, cider]
- names: [cold drinks, soft drinks, juice and soda, water and juice]
  targets: [water, juice, soda, cola, ale, lemonade, smoothie, seltzer, tonic]
- names: [coffee pods, k-cups, capsules, single-serve pods]
  targets: [pod, cup, kcup, capsule, keurig, nespresso]
- names: [snacks, snack food, nibbles, munchies]
  targets: [snack, chip, popchips, crisp, popcorn, pretzel, cracker, crispbread, nut, almond, cashew, peanut, pistachio, jerky, bar, cookie, bite, stick, puff]
- names: [chips, crisps, potato chips, chips and crisps]
  targets: [chip, crisp, popchips, tortilla]
- names: [crackers and pretzels, popcorn and crackers, crackers, crunchy snacks]
  targets: [cracker, pretzel, popcorn, crispbread, wafer]
- names: [cookies, biscuits, cookie, cookies and wafers]
  targets: [cookie, biscuit, oreo, snap, wafer, shortbread, biscotti, macaroon, gingersnap]
- names: [candy, sweets, confectionery, candies]
  targets: [candy, chocolate, toffee, licorice, gummy, gummi, bear, gum, lollipop, pop, mint, caramel, fudge, taffy, brittle, truffle, marshmallow, jellybean]
- names: [chocolate, chocolates, cocoa, chocolate products]
  targets: [chocolate, cocoa, cacao, truffle, fudge]
- names: [snack bars, bars, energy bars, granola bars]
  targets: [bar, larabar]
- names: [cereal, breakfast cereal, cereals, oatmeal and granola]
  targets: [cereal, oatmeal, oat, granola, muesli, flake, chex, wheats, bran, porridge, cheerios, grits]
- names: [nuts, nuts and seeds, almonds and cashews, nut snacks]
  targets: [nut, almond, cashew, peanut, pistachio, walnut, pecan, macadamia, hazelnut, seed]
- names: [fruit, dried fruit, fruits, berries]
  targets: [fruit, berry, cranberry, blueberry, strawberry, raspberry, cherry, fig, orange, apple, apricot, mango, raisin, date, prune, peach, pear, pineapple, banana]
- names: [meat, meat snacks, jerky, meat products]
  targets: [meat, jerky, beef, chicken, turkey, pork, bacon, ham, sausage, pepperoni, salami, steak, mignon, jims]
- names: [fish, seafood, canned fish, tinned fish]
  targets: [fish, seafood, tuna, sardine, salmon, anchovy, herring, mackerel, oyster, clam, crab, shrimp]
- names: [soup, soups, soups and stews, broth]
  targets: [soup, stew, chili, broth, chowder, bisque, bouillon, ramen]
- names: [sauces, condiments, sauce, sauces and dressings]
  targets: [sauce, condiment, ketchup, mustard, mayo, mayonnaise, dressing, vinegar, salsa, paste, marinade, relish, chutney, pesto, gravy]
- names: [seasonings, spices, salt and spices, herbs and spices]
  targets: [seasoning, spice, salt, pepper, peppercorn, herb, rub, cinnamon, curry, paprika, saffron, extract]
- names: [sweeteners, syrup, sugar and syrup, honey and syrups]
  targets: [sweetener, syrup, sugar, honey, molasses, agave, stevia, splenda, nectar]
- names: [oils and spreads, oil and butter, fats and spreads, oils and nut butters]
  targets: [oil, butter, spread, ghee, margarine, jam, jelly, pb2]
- names: [baking supplies, baking mixes, flour and mixes, baking ingredients]
  targets: [mix, flour, powder, yeast, starch, batter, dough, frosting]
- names: [baked goods, bread and cakes, bakery, cakes and pies]
  targets: [bread, cake, pie, cheesecake, muffin, brownie, pastry, bagel, loaf, pancake, waffle, scone, cookie]
- names: [rice and pasta, grains, pasta and grains, noodles and rice]
  targets: [rice, pasta, noodle, spaghetti, macaroni, fettuccine, quinoa, couscous, grain, barley]
- names: [pet treats, dog treats, chews, treats and chews]
  targets: [treat, chew, bone, rawhide, greenie, kong]
- names: [container, packaging, box or bag, package]
  targets: [packaging, package, box, bag, carton, canister, container, can, jar, bottle, packet, pouch, wrapper, tin, lid]
- names: [brand, maker, manufacturer, company]
  targets: [brand, manufacturer, company, producer]
