# Shoppers answer a supermarket's survey after a home delivery
- names: [freshness, produce quality, fruit and veg condition, Quality of fresh food]
  description: "The condition of fruit, vegetables, meat and bread"
  categories: [fresh]
- names: [shelf life, use-by dates, expiry dates, Date codes]
  description: How long items have left before they expire
  categories: [date]
- names: [substitutions, replacements, swapped items, Alternative products]
  description: Items sent in place of those ordered
  categories: [sub]
- names: [stock availability, out of stocks, getting everything ordered, Availability / missing items]
  description: Whether ordered items are in stock and arrive
  categories: [stock]
- names: [slot availability, booking a delivery, choice of times, Delivery slots]
  description: Whether convenient delivery times can be booked
  categories: [slot]
- names: [punctuality, arriving on time, timekeeping, On-time delivery]
  description: Whether the van comes within the booked slot
  categories: [punct]
- names: [driver, driver helpfulness, doorstep service, Courtesy of delivery staff]
  description: How the driver behaves and helps
  categories: [driver]
- names: [packing, careful handling, damaged goods, Bagging & breakages]
  description: How carefully the shopping is packed and carried
  categories: [pack]
- names: [sustainability, environmental impact, waste, Plastic & emissions]
  description: The environmental effect of packaging and vans
  categories: [green]
- names: [prices, value, affordability, Cost of shop & delivery]
  description: What the groceries and delivery cost
  categories: [price]
- names: [website, online ordering, finding products, Site & search]
  description: Using the site or app to build an order
  categories: [site]
- names: [convenience, independence, making life easier, Benefit to daily life]
  description: Whether the service makes the shopper's life easier
  categories: [indep]
- names: [overall, general satisfaction, service as a whole, Overall impression]
  description: A verdict on the service as a whole
  categories: [all]
- names: [product quality, food condition, Freshness & dates]
  description: The state of the food received
  categories: [fresh, date]
- names: [delivery, the delivery service, Van service]
  description: Booking and receiving the delivery
  categories: [slot, punct, driver]
