# Customers comment on takeaway orders made through a delivery app
- names: [delivery time, late order, punctuality, Speed of delivery]
  description: How long the order takes to arrive
  categories: [late]
- names: [order accuracy, wrong order, missing items, Right items received]
  description: Whether what arrived is what was ordered
  categories: [wrong]
- names: [cancelled order, cancellations, order never came, Unfulfilled orders]
  description: Orders that are cancelled or never turn up
  categories: [cancel]
- names: [food temperature, arriving hot, cold food, Heat on arrival]
  description: Whether food arrives at the right temperature
  categories: [temp]
- names: [taste, food quality, flavour, Quality of the meal]
  description: How good the food is to eat
  categories: [taste]
- names: [packaging, spills, condition on arrival, Containers & bags]
  description: How the food is packed and whether it survives the trip
  categories: [pack]
- names: [courier behaviour, rider, driver attitude, Delivery person]
  description: How the courier behaves and follows instructions
  categories: [rider]
- names: [tracking, live map, order updates, Knowing where my order is]
  description: The accuracy of the map and status updates
  categories: [track]
- names: [fees, delivery charges, cost, Prices & mark-ups]
  description: "What is charged for food, delivery and service"
  categories: [fees]
- names: [offers, vouchers, discounts, Promotions & codes]
  description: Discount codes and deals
  categories: [promo]
- names: [refunds, putting things right, complaint handling, Redress / compensation]
  description: How problems are dealt with afterwards
  categories: [refund]
- names: [restaurant choice, variety, selection, Range of cuisines]
  description: The range of places to order from
  categories: [choice]
- names: [dietary needs, allergy safety, special diets, Allergens & dietary care]
  description: Whether allergies and diets are catered for safely
  categories: [diet]
- names: [app usability, ordering process, ease of ordering, App & checkout]
  description: How easy it is to place an order in the app
  categories: [app]
- names: [overall, service in general, general satisfaction, Overall experience]
  description: A verdict on the service as a whole
  categories: [all]
- names: [order problems, fulfilment, Getting the order]
  description: Whether the right order arrives and on time
  categories: [late, wrong, cancel]
- names: [the food, meal, Food on arrival]
  description: What the food is like
  categories: [temp, taste]
