# Customers of a vitamin and protein brand leave reviews
- names: [effectiveness, results, health benefit, Whether it works]
  description: Whether the person feels or measures a benefit
  categories: [eff]
- names: [side effects, tolerance, upset stomach, Adverse reactions]
  description: Unwanted effects on the body
  categories: [side]
- names: [taste, flavour, aftertaste, Palatability]
  description: How it tastes and smells
  categories: [taste]
- names: [ease of swallowing, pill size, tablet shape, Capsule format]
  description: How easily the pills go down
  categories: [swal]
- names: [mixability, dissolving, lumps, Powder consistency]
  description: How well powder blends into a drink
  categories: [mix]
- names: [convenience, dosing routine, fitting into my day, Regimen simplicity]
  description: How easy the schedule is to keep up
  categories: [conv]
- names: [ingredients, purity, formula quality, Additives & allergens]
  description: What is in it and how good that is
  categories: [ingr]
- names: [transparency, trustworthiness, honest labelling, Testing & claims]
  description: Whether labels and claims can be believed
  categories: [trust]
- names: [packaging, tub and seal, container, Pack condition]
  description: How well the bottle or pouch works
  categories: [pack]
- names: [subscription, auto-renewal, repeat orders, Plan management]
  description: "Starting, changing or cancelling regular orders"
  categories: [sub]
- names: [shipping, delivery, dispatch speed, Order arrival]
  description: How promptly orders arrive
  categories: [del]
- names: [price, value, cost per serving, Affordability]
  description: Whether it is worth the money
  categories: [val]
- names: [overall, general satisfaction, would recommend, product general]
  description: A verdict on the whole product
  categories: [all]
- names: [effect on the body, health effects, how I feel on it]
  description: Anything it does to the body
  categories: [eff, side]
- names: [ordering, service, Fulfilment & billing]
  description: Getting and paying for orders
  categories: [sub, del]
- names: [taking it, ease of consumption, getting it down]
  description: What it is like to consume
  categories: [taste, swal, mix]
