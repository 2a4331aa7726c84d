# Online reviews and comment cards for a small group of coffee shops
- names: [coffee quality, coffee, the drinks, Beverage quality]
  description: How good the coffee and other drinks are
  categories: [cof]
- names: [cakes and food, pastries, snacks, Food offer]
  description: The taste and choice of things to eat
  categories: [food]
- names: [barista friendliness, staff attitude, warm welcome, feeling like a regular]
  description: How warmly the staff treat the customers
  categories: [bar]
- names: [waiting time, queue, speed, Speed of service]
  description: How long it takes to get served
  categories: [wait]
- names: [atmosphere, ambience, vibe, "Mood, music & noise"]
  description: "The feel, look and sound of the room"
  categories: [vibe]
- names: [seating, finding a table, seat comfort, Seating / space]
  description: Whether there are enough seats and they are comfortable
  categories: [seat]
- names: [suitability for working, wifi and sockets, remote work, getting work done]
  description: Whether you can work or study there
  categories: [work]
- names: [prices, cost, value, drinks prices]
  description: What things cost and whether it is fair
  categories: [price]
- names: [sustainability, waste, eco-friendliness, Environment & ethics]
  description: "Packaging, reuse, waste and ethical sourcing"
  categories: [eco]
- names: [dietary needs, vegan and free-from options, allergies, Special diets]
  description: "Provision for allergies, intolerances and plant-based diets"
  categories: [diet]
- names: [consistency, reliability, same every time, Consistent standards]
  description: Whether the standard holds from visit to visit
  categories: [same]
- names: [cafe general, overall, would recommend, General verdict]
  description: A verdict on the shop as a whole
  categories: [gen]
- names: [menu, food and drink, Products]
  description: Anything about what is sold to eat or drink
  categories: [cof, food, diet]
- names: [the space, premises, In-store environment]
  description: The shop as a place to spend time
  categories: [vibe, seat, work]
