# Diners review restaurants on a Chinese local-reviews app, in Chinese
- names: [taste, flavour, how the dishes taste, "口味", "味道"]
  description: How good the dishes taste and how well they are cooked
  categories: [taste]
- names: [freshness, ingredients, quality of produce, "食材新鲜度", "食材"]
  description: Whether ingredients are fresh and dishes made to order
  categories: [fresh]
- names: [portion size, amount, generous servings, "分量", "菜量"]
  description: How much food a dish holds
  categories: [portion]
- names: [staff attitude, service manner, attentiveness, "服务态度", "服务员"]
  description: How warm and helpful the staff are
  categories: [att]
- names: [queueing, wait for a table, Queue time, "排队", "等位时间"]
  description: How long it takes to get a seat
  categories: [queue]
- names: [serving speed, wait for dishes, kitchen pace, "上菜速度", "出餐快慢"]
  description: How quickly dishes arrive after ordering
  categories: [speed]
- names: [price level, value for money, deals and discounts, "性价比", "价格"]
  description: "What it costs, including vouchers and extra charges"
  categories: [price]
- names: [decor and noise, environment, dining space, "环境", "装修氛围"]
  description: "The look, space, noise and comfort of the room"
  categories: [env]
- names: [hygiene, cleanliness, sanitary conditions, "卫生", "干净程度"]
  description: "How clean the tables, tableware, kitchen and food are"
  categories: [clean]
- names: [location, transport and parking, easy to find, "位置", "交通停车"]
  description: "How easy it is to reach, find and park"
  categories: [loc]
- names: [overall experience, would come again, general verdict, "总体感受", "再次消费意愿"]
  description: A verdict on the whole restaurant
  categories: [all]
- names: [food, dishes, the meal, "菜品", "食物"]
  description: Anything about the food itself
  categories: [taste, fresh, portion]
- names: [service, being served, customer care, "服务", "接待"]
  description: Anything about how guests are received and served
  categories: [att, queue, speed]
