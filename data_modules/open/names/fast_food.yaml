# Customers fill in the survey printed on a burger chain's receipt
- names: [speed of service, wait time, quickness, Speed / queues]
  description: How long it takes to order and get the food
  categories: [speed]
- names: [order accuracy, wrong or missing items, getting what I ordered, Accuracy]
  description: Whether the order was complete and made as asked
  categories: [acc]
- names: [taste, flavour, food taste, Taste & seasoning]
  description: How good the food and drinks taste
  categories: [taste]
- names: [food temperature, served hot, temperature, Temperature / freshness]
  description: Whether food is hot and freshly made when handed over
  categories: [temp]
- names: [portion size, portions, amount of food, Size / quantity]
  description: How much food you are given
  categories: [size]
- names: [value for money, prices, affordability, Price & value]
  description: What it costs and whether that seems worth it
  categories: [val]
- names: [staff friendliness, courtesy, crew attitude, feeling welcome]
  description: How politely the crew treat the customers
  categories: [crew]
- names: [cleanliness, hygiene, restaurant cleanliness, Cleaning & hygiene]
  description: "How clean tables, toilets and food handling are"
  categories: [clean]
- names: [app and kiosks, digital ordering, self-order screens, Ordering technology]
  description: How well the app and touch screens work
  categories: [tech]
- names: [overall, general satisfaction, visit in general, Overall experience]
  description: A verdict on the whole visit or restaurant
  categories: [all]
- names: [food, the meal, Food quality]
  description: Anything about the food itself as served
  categories: [taste, temp, size]
- names: [service, customer service, Service delivery]
  description: How the crew handle customers and their orders
  categories: [speed, acc, crew]
