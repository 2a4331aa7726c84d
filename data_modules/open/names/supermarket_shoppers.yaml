# Shoppers fill in the survey printed on their till receipt
- names: [availability, items in stock, empty shelves, Stock levels]
  description: Whether things the store sells are on the shelf
  categories: [avail]
- names: [range, choice, product selection, Variety / assortment]
  description: Whether the store carries the kinds of product wanted
  categories: [range]
- names: [freshness, food quality, produce, Dates & condition]
  description: How fresh and good the food is
  categories: [fresh]
- names: [prices, affordability, cost of groceries, Everyday value]
  description: How much things ordinarily cost
  categories: [price]
- names: [offers, promotions, loyalty card, Deals & rewards]
  description: "Discounts, vouchers and points"
  categories: [promo]
- names: [price accuracy, being charged correctly, shelf labels, Overcharging]
  description: Whether the till matches the marked price
  categories: [acc]
- names: [queues, waiting time, checkout speed, Time to pay]
  description: How long it takes to get served
  categories: [queue]
- names: [self checkout, self-service tills, scan and go, Checkout technology]
  description: How well the do-it-yourself tills work
  categories: [self]
- names: [staff friendliness, courtesy, staff attitude, feeling welcome]
  description: How warmly and politely staff behave
  categories: [manner]
- names: [staff helpfulness, getting assistance, staff knowledge, Help on the shop floor]
  description: Whether staff can be found and solve things
  categories: [help]
- names: [finding things, layout, signage, Ease of navigation]
  description: How easy it is to locate products
  categories: [find]
- names: [cleanliness, hygiene, tidiness, Store condition]
  description: How clean the store and equipment are
  categories: [clean]
- names: [accessibility, disabled access, inclusion, Shopping with extra needs]
  description: Whether disabled and older people can shop easily
  categories: [access]
- names: [feeling trusted, security checks, being treated as a suspect, Anti-theft measures]
  description: Whether security leaves honest shoppers feeling respected
  categories: [trust]
- names: [parking, car park, parking spaces, Arriving by car]
  description: Finding and using a place to park
  categories: [park]
- names: [opening hours, opening times, store hours, When it is open]
  description: Whether it is open when needed
  categories: [hours]
- names: [overall, store general, general satisfaction, Likelihood to return]
  description: A verdict on the store or the visit as a whole
  categories: [all]
- names: [staff, employees, Customer service]
  description: Anything about the people who work there
  categories: [manner, help]
- names: [cost, what I pay, Pricing & offers]
  description: Anything about money paid
  categories: [price, promo, acc]
- names: [checkout, paying, the tills]
  description: The experience of paying
  categories: [queue, self]
