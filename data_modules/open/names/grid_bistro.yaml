# Diners review a bistro
- names: [bistro general, restaurant general, bistro overall, restaurant overall verdict]
  description: A plain verdict on the bistro as a whole
  categories: [g]
- names: [bistro prices, restaurant prices, bistro value, restaurant cost]
  description: What a visit costs overall
  categories: [pr]
- names: [bistro availability, restaurant table availability, bistro bookability, restaurant opening times]
  description: Whether you can get a table
  categories: [av]
- names: [food general, food overall, dishes general, meal overall verdict]
  description: A plain verdict on the food
  categories: [fg]
- names: [food quality, food taste, dishes freshness, meal cooking]
  description: "Taste, freshness and cooking of the food"
  categories: [fq]
- names: [food quantity, food portions, dishes size, meal amount]
  description: How big the portions are
  categories: [fn]
- names: [food variety, food options, dishes range, menu choice]
  description: How much choice of food there is
  categories: [fv]
- names: [drinks general, drinks overall, wine general, beverages overall verdict]
  description: A plain verdict on the drinks
  categories: [dg]
- names: [drinks prices, drinks value, wine cost, beverages prices]
  description: What the drinks cost
  categories: [dp]
- names: [drinks variety, drinks options, wine range, beverages selection]
  description: How much choice of drinks there is
  categories: [dv]
- names: [waiters general, waiters overall, staff general, servers overall verdict]
  description: A plain verdict on the waiters
  categories: [wg]
- names: [waiters responsiveness, waiters speed, staff promptness, servers attentiveness]
  description: How quickly waiters attend to you
  categories: [wr]
- names: [waiters accuracy, waiters order correctness, staff precision, servers mistakes]
  description: Whether waiters get orders and bills right
  categories: [wa]
- names: [waiters manner, waiters attitude, staff courtesy, servers friendliness]
  description: How polite and warm waiters are
  categories: [wm]
- names: [food, dishes, the meal]
  description: Anything about the food
  categories: [fg, fq, fn, fv]
- names: [waiters, staff, servers]
  description: Anything about the waiters
  categories: [wg, wr, wa, wm]
