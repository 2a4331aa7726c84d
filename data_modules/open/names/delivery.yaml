# Food delivery, couriers and online orders. The texts in written/delivery.txt are model-written and model-labelled.
- names: [overall, general, overall experience, the company, would order again, overall satisfaction]
  description: The service as a whole, with no particular aspect singled out
  categories: [overall]
- names: [delivery speed, speed, delivery time, punctuality, shipping time, delays, on-time delivery]
  description: How quickly the order arrives after it is placed
  categories: [delivery_speed]
- names: [courier, driver, rider, delivery person, driver behaviour, delivery staff]
  description: The courier or driver and how they behave
  categories: [courier]
- names: [tracking, order tracking, status updates, notifications, parcel tracking, ETA accuracy]
  description: Following an order's progress and how accurate the updates are
  categories: [tracking]
- names: [packaging, packing, wrapping, boxes and containers, how it was packed]
  description: How well the order is packed and wrapped
  categories: [packaging]
- names: [condition on arrival, damage, item condition, damaged goods, breakages and spills, arrived intact]
  description: Whether the goods arrive intact or damaged
  categories: [item_condition]
- names: [order accuracy, correct order, wrong or missing items, order completeness, picking errors]
  description: Whether the right items arrive, with nothing missing
  categories: [order_accuracy]
- names: [temperature, food temperature, hot or cold, temperature on arrival, still warm]
  description: Whether food arrives as hot or cold as it should
  categories: [food_temperature]
- names: [product quality, quality, quality of goods, food and product quality, how good the items are]
  description: How good the delivered food or goods are
  categories: [product_quality]
- names: [app, app and website, ease of ordering, usability, online ordering, user interface]
  description: The app or website used to place orders
  categories: [app]
- names: [customer support, customer service, support, help desk, complaint handling, customer care]
  description: The help that customers get when they contact support
  categories: [customer_support]
- names: [refunds, returns, refunds and returns, money back, compensation, return process]
  description: Returning goods and getting the money back
  categories: [refunds]
- names: [delivery fees, fees, shipping cost, delivery charge, postage, surcharges]
  description: What is charged for delivery and service
  categories: [delivery_fees]
- names: [product prices, item prices, price of goods, cost of the items]
  description: What the items themselves cost, apart from delivery
  categories: [price]
- names: [promotions, discounts, offers, vouchers, deals and coupons, promo codes and rewards]
  description: Discounts, vouchers and other special offers
  categories: [promotions]
- names: [selection, choice, range, variety, what is available, assortment]
  description: How wide the choice of products or restaurants is
  categories: [selection]
- names: [scheduling, delivery slots, time slots, rescheduling, choice of delivery time, slot availability]
  description: Choosing and changing the time of a delivery
  categories: [scheduling]
- names: [drop-off, delivery instructions, where it was left, handover, safe place, doorstep delivery]
  description: Where the order is left and whether instructions are followed
  categories: [drop_off]
- names: [payment, billing, payment methods, billing and payments, card charges]
  description: Paying for an order and being charged correctly
  categories: [payment]
- names: [reliability, dependability, lost or cancelled orders, whether it arrives, failed orders]
  description: Whether orders dependably turn up as promised
  categories: [reliability]

- names: [delivery, shipping, delivery service, logistics, delivery experience]
  description: How the order is brought, including speed, courier and tracking
  categories: [delivery_speed, courier, tracking, scheduling, drop_off, reliability]
- names: [price, cost, value for money, pricing, value, affordability]
  description: What it all costs, including fees and discounts
  categories: [price, delivery_fees, promotions]
- names: [after-sales, after-sales service, problem resolution, support and refunds]
  description: Support and refunds after an order is placed
  categories: [customer_support, refunds]
- names: [staff, people, employees, personnel]
  description: The couriers and support agents that customers deal with
  categories: [courier, customer_support]
- names: [product, goods, items received, what arrived]
  description: The goods and the state in which they arrive
  categories: [product_quality, item_condition, food_temperature]
- names: [technology, digital experience, app and tracking, online tools]
  description: The app, the website and order tracking
  categories: [app, tracking]
- names: [timing, time, speed and scheduling, when it comes]
  description: When the order arrives and how long it takes
  categories: [delivery_speed, scheduling]
- names: [packaging and damage, protection in transit, packing and handling, state of the parcel]
  description: How goods are packed and whether they arrive undamaged
  categories: [packaging, item_condition]

- names: [pizza, pizzas, pizza orders, takeaway pizza]
  targets: [pizza, pepperoni, margherita, calzone]
- names: [fruit and vegetables, produce, fresh produce, fruit and veg]
  targets: [fruit, veg, vegetable, produce, banana, strawberry, avocado, tomato, lettuce, apple, berry, spinach, peach, grape]
- names: [drinks, beverages, drink orders, things to drink]
  targets: [drink, coffee, coke, soda, wine, beer, milkshake, juice, latte, smoothie, lemonade]
- names: [clothing, clothes, fashion, clothes and shoes]
  targets: [dress, shirt, jacket, jeans, shoe, boot, coat, jumper, trainer, hoodie, clothes]
- names: [flowers, bouquets, plants, flowers and plants]
  targets: [flower, bouquet, rose, plant, tulip]
- names: [live chat, chat, chatbot, online chat]
  targets: [chat, chatbot, bot]
- names: [phone support, helpline, call centre, phone line]
  targets: [phone, helpline, hotline, hold, line, centre]
- names: [subscription, membership, delivery pass, paid plan]
  targets: [subscription, membership, pass]
- names: [pickup points, lockers, parcel lockers, collection points]
  targets: [locker, point, depot]
- names: [search, search and filters, filters, search function]
  targets: [search, filter]
