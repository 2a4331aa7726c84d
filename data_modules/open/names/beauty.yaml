- names: [overall, general, product, overall opinion, would repurchase, recommendation, satisfaction]
  description: The product as a whole, with no particular aspect singled out
  categories: [overall]
- names: [effectiveness, results, efficacy, does it work, visible improvement, performance]
  description: Whether the product works and gives visible results
  categories: [effectiveness]
- names: [hydration, moisture, moisturising, dryness, moisturizing effect, nourishment]
  description: How well it moisturises, or whether it is drying
  categories: [hydration]
- names: [scent, smell, fragrance, odour, aroma, how it smells]
  description: How the product smells and how strongly
  categories: [scent]
- names: [texture, consistency, feel, skin feel, absorption and feel, weight on the skin]
  description: The consistency of the product and how it feels
  categories: [texture]
- names: [longevity, wear time, staying power, long lasting, lasting power, smudging and fading]
  description: How long the product lasts once it is on
  categories: [longevity]
- names: [shade, colour, color match, shade selection, tone, colour choice]
  description: The colour and how well the shade matches
  categories: [shade]
- names: [coverage, pigmentation, colour payoff, opacity, pigment and coverage]
  description: How fully it covers and how pigmented it is
  categories: [coverage]
- names: [finish, look, how it looks on, final look, appearance when worn]
  description: How it looks once on, such as matte or glossy
  categories: [finish]
- names: [application, ease of use, ease of application, blendability, applying and removing, usability]
  description: How easy the product is to apply and use
  categories: [application]
- names: [irritation, skin reaction, gentleness, side effects, sensitivity, tolerability, breakouts and allergies]
  description: Whether it is gentle or causes irritation and breakouts
  categories: [irritation]
- names: [ingredients, ingredient list, composition, what is in it, actives and additives]
  description: What the product contains and what it leaves out
  categories: [ingredients]
- names: [packaging, container, packaging design, presentation, bottle and dispenser]
  description: The bottle, tube or jar and how well it works
  categories: [packaging]
- names: [price, value for money, cost, value, affordability, worth the money]
  description: What it costs and whether it is worth the money
  categories: [price]
- names: [quantity, size, amount of product, how much you get, product size]
  description: How much product there is in the container
  categories: [quantity]
- names: [delivery, shipping, dispatch, postage, order arrival]
  description: How quickly and safely the order was delivered
  categories: [delivery]
- names: [customer service, support, customer care, service and refunds, staff helpfulness]
  description: How the seller deals with questions and problems
  categories: [customer_service]
- names: [ethics, sustainability, cruelty free, eco-friendliness, animal testing and environment, ethical credentials]
  description: Animal testing, sustainability and other ethical matters
  categories: [ethics]
- names: [authenticity, genuine product, counterfeits, fakes, real or fake]
  description: Whether the product is genuine or a fake
  categories: [authenticity]
- names: [sensory experience, feel and smell, scent and texture, sensoriality]
  description: How the product feels and smells in use
  categories: [scent, texture]
- names: [makeup result, colour and coverage, cosmetic effect, shade and finish]
  description: The colour, coverage and finish once it is on
  categories: [shade, coverage, finish]
- names: [benefits, care benefits, skin and hair benefits, treatment effect]
  description: The results it gives, including how well it moisturises
  categories: [effectiveness, hydration]
- names: [seller, retailer, shopping experience, ordering and service]
  description: The seller's delivery and service, and whether goods are genuine
  categories: [delivery, customer_service, authenticity]
- names: [economy, price and size, cost per use, amount and cost]
  description: What it costs and how much you get
  categories: [price, quantity]
- names: [product safety, safety, ingredients and reactions, skin friendliness]
  description: What it contains and whether it harms the skin
  categories: [irritation, ingredients]
- names: [clean beauty, conscious beauty, ingredients and ethics, natural and ethical]
  description: What it contains and how ethically it is made
  categories: [ingredients, ethics]
- names: [applicator, brush, wand, brushes and sponges]
  targets: [applicator, brush, wand, sponge, puff, spoolie]
- names: [dispenser, pump, nozzle, pump or dropper]
  targets: [pump, dropper, nozzle, sprayer, dispenser]
- names: [lid, cap, closure, lids and seals]
  targets: [lid, cap, seal, clasp]
- names: [lip products, lipstick, lip makeup, lipstick and gloss]
  targets: [lipstick, gloss, balm, lipliner]
- names: [eye makeup, mascara and liner, eye products, eye cosmetics]
  targets: [mascara, eyeliner, liner, eyeshadow, shadow, palette]
- names: [base makeup, foundation, face makeup, complexion products]
  targets: [foundation, concealer, primer, powder]
- names: [hair care, shampoo, shampoo and conditioner, hair products]
  targets: [shampoo, conditioner, hairspray, mousse, dye]
- names: [sun protection, sunscreen, SPF, sun care]
  targets: [sunscreen, spf, sunblock, suncream]
- names: [creams, moisturiser, creams and lotions, moisturizers]
  targets: [cream, moisturiser, moisturizer, lotion, butter]
- names: [bottle, jar, tube, bottles and jars]
  targets: [bottle, jar, tube, tub, pot]
