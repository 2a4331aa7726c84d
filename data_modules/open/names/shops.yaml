# Supermarkets, retail stores and salons. The texts in written/shops.txt are model-written and model-labelled.
- names: [overall, general, overall experience, shop, store, would come back, general verdict]
  description: The shop as a whole, with no particular aspect singled out
  categories: [overall]
- names: [staff attitude, friendliness, helpfulness, courtesy, staff manners, how customers are treated]
  description: How friendly, polite and helpful the staff are
  categories: [staff]
- names: [expertise, staff knowledge, advice, product knowledge, competence, consultation and advice]
  description: How knowledgeable and skilled the staff are
  categories: [expertise]
- names: [price, prices, value for money, cost, affordability, pricing, value]
  description: What things cost and whether they are worth it
  categories: [price]
- names: [promotions, offers, discounts, deals, sales and loyalty rewards, special offers]
  description: Discounts, loyalty schemes and other special offers
  categories: [promotions]
- names: [product quality, quality, quality of goods, workmanship and durability, how good the products are]
  description: How good the products that it sells are
  categories: [product_quality]
- names: [freshness, food freshness, expiry dates, fresh or stale, shelf life]
  description: How fresh the food on sale is
  categories: [freshness]
- names: [range, selection, variety, product range, choice, assortment]
  description: How wide the choice of products is
  categories: [range]
- names: [stock, availability, stock levels, in stock or sold out, restocking, product availability]
  description: Whether the wanted items are in stock
  categories: [stock]
- names: [waiting time, queues, wait, lines, speed of service, time in the queue]
  description: How long customers have to queue or wait
  categories: [waiting_time]
- names: [checkout, payment, paying, billing accuracy, tills and payment, checkout process]
  description: The tills and how easy it is to pay
  categories: [checkout]
- names: [cleanliness, hygiene, store cleanliness, tidiness, how clean it is, dirt and mess]
  description: How clean and hygienic the shop is
  categories: [cleanliness]
- names: [layout, store layout, ease of finding things, aisles and signage, organisation, getting around]
  description: How the shop is arranged and how easily things are found
  categories: [layout]
- names: [atmosphere, ambience, vibe, decor, music and lighting, feel of the place]
  description: The mood and general feel of the shop
  categories: [atmosphere]
- names: [location, where it is, area, neighbourhood, transport links]
  description: Where the shop is and how easy it is to reach
  categories: [location]
- names: [parking, car park, parking spaces, parking lot, where to park]
  description: Parking a car at or near the shop
  categories: [parking]
- names: [opening hours, hours, opening times, business hours, when it is open]
  description: When the shop is open and how convenient that is
  categories: [opening_hours]
- names: [returns, refunds, returns and exchanges, return policy, money back, warranty claims]
  description: Bringing things back for a refund or an exchange
  categories: [returns]
- names: [appointments, booking, scheduling, appointment booking, getting an appointment]
  description: Making an appointment and whether it is kept
  categories: [appointments]
- names: [treatment result, results, salon results, outcome, quality of the treatment, finished look]
  description: How a haircut or other treatment turned out
  categories: [treatment_result]

- names: [staff, employees, personnel, team, people who work there]
  description: The attitude and the knowledge of the staff
  categories: [staff, expertise]
- names: [service, customer service, service quality, customer care]
  description: How customers are served, including staff, waits and returns
  categories: [staff, expertise, waiting_time, returns]
- names: [products, merchandise, goods, what they sell]
  description: The quality, freshness, range and availability of the goods
  categories: [product_quality, freshness, range, stock]
- names: [prices and offers, savings, money, pricing and promotions]
  description: What things cost and the offers that reduce it
  categories: [price, promotions]
- names: [store environment, premises, shop floor, interior, physical store]
  description: How clean, well arranged and pleasant the shop is
  categories: [cleanliness, layout, atmosphere]
- names: [convenience, access, ease of visiting, location and hours]
  description: The location, parking and opening hours of the shop
  categories: [location, parking, opening_hours]
- names: [range and availability, inventory, choice and stock, what is on the shelves]
  description: What the shop sells and whether it is in stock
  categories: [range, stock]
- names: [checkout and queues, queueing and paying, till experience, front end]
  description: Queueing at the tills and paying for things
  categories: [checkout, waiting_time]

- names: [fruit and vegetables, produce, greengrocery, fruit and veg]
  targets: [fruit, veg, vegetable, produce, banana, strawberry, avocado, tomato, lettuce, apple, berry, herb, salad, potato, peach, mango, raspberry]
- names: [bakery, baked goods, bread and cakes, bakery section]
  targets: [bakery, bread, cake, pastry, croissant, baguette, loaf, roll, sourdough, muffin]
- names: [meat and fish, butchery, meat and seafood, meat counter]
  targets: [meat, fish, chicken, beef, mince, steak, salmon, sausage, ham, prawn, seafood]
- names: [dairy, dairy products, milk and cheese, dairy and eggs]
  targets: [milk, cheese, yoghurt, yogurt, butter, egg, dairy]
- names: [clothing, clothes, fashion, apparel and footwear]
  targets: [clothes, dress, shirt, jeans, jacket, coat, shoe, boot, suit, jumper, trainer, sock, legging, sandal]
- names: [hair, haircut, hairdressing, cut and colour]
  targets: [hair, haircut, cut, colour, color, highlight, balayage, fringe, fade, trim, perm, curl, blowdry, braid]
- names: [nails, manicure, nail services, manicures and pedicures]
  targets: [nail, manicure, pedicure, gel, acrylic, polish, cuticle]
- names: [self checkout, self service tills, self scan, automated checkout]
  targets: [machine, scanner, scan, kiosk]
- names: [management, manager, owner, people in charge]
  targets: [manager, owner, management, supervisor]
- names: [security, security staff, guards, store security]
  targets: [security, guard]
- names: [loyalty scheme, loyalty card, rewards, points]
  targets: [point, reward, scheme, membership, perk]
