# Subscribers to a recipe box say why they stay or leave
- names: [taste, flavour, how the meals turn out, Meal enjoyment]
  description: How good the cooked dishes are
  categories: [taste]
- names: [freshness, ingredient quality, produce condition, Shelf life]
  description: Whether ingredients arrive and stay in good condition
  categories: [fresh]
- names: [missing items, order accuracy, wrong ingredients, Box completeness]
  description: Whether the box holds what was ordered
  categories: [miss]
- names: [portion size, portions, amount of food, Feeling full]
  description: Whether servings are big enough
  categories: [port]
- names: [variety, menu choice, recipe range, Menu rotation]
  description: How wide and changing the menu is
  categories: [var]
- names: [dietary needs, allergies and diets, special diet options, Dietary suitability]
  description: How well it caters for allergies and chosen diets
  categories: [diet]
- names: [healthiness, nutrition, eating well, Calories & balance]
  description: Whether meals are good for you
  categories: [health]
- names: [recipe cards, instructions, clarity of steps, Cooking guidance]
  description: How clear and correct the directions are
  categories: [card]
- names: [time and effort, prep time, convenience, Making life easier]
  description: How much work and time it takes or saves
  categories: [time]
- names: [learning to cook, kitchen confidence, new skills, Personal growth]
  description: "Whether it makes people better, bolder cooks"
  categories: [skill]
- names: [waste, sustainability, plastic packaging, Environmental impact]
  description: Packaging and food that get thrown away
  categories: [waste]
- names: [delivery, courier, arrival time, Delivery reliability]
  description: When and how the box arrives
  categories: [del]
- names: [flexibility, skipping and cancelling, subscription control, Account management]
  description: "How easily the plan is paused, changed or ended"
  categories: [sub]
- names: [customer service, complaint handling, refunds, Problem resolution]
  description: How the company responds when something goes wrong
  categories: [cs]
- names: [price, cost, value for money, Affordability]
  description: Whether it is worth the money
  categories: [val]
- names: [overall, general satisfaction, the service in general, Likelihood to recommend]
  description: A verdict on the whole service
  categories: [all]
- names: [the food, meals, Food quality & quantity]
  description: Anything about the food itself
  categories: [taste, fresh, port, health]
- names: [fulfilment, getting the box, Packing & logistics]
  description: Whether the right box arrives properly
  categories: [miss, del]
