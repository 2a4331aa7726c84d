# Customers answer a community pharmacy's receipt survey
- names: [overall, general satisfaction, this pharmacy overall, Overall rating]
  description: A verdict on the pharmacy as a whole
  categories: [all]
- names: [queue, wait at the counter, line length, In-store waiting]
  description: Time spent waiting in the shop
  categories: [line]
- names: [prescription ready on time, turnaround, readiness, Fill time]
  description: Whether orders are ready when promised
  categories: [rdy]
- names: [stock, medicine availability, shortages, Items in stock]
  description: Whether the pharmacy has what is needed
  categories: [stock]
- names: [accuracy, dispensing errors, getting the right medicine, Correct dispensing]
  description: "Whether drug, dose, quantity and label are right"
  categories: [acc]
- names: [advice, pharmacist knowledge, counselling on medicines, Professional advice]
  description: Quality of guidance about medicines and ailments
  categories: [adv]
- names: [friendliness, staff attitude, courtesy, Customer care]
  description: How pleasant staff are to customers
  categories: [fr]
- names: [discretion, privacy, confidentiality, Privacy at the counter]
  description: Whether personal matters are kept from other shoppers
  categories: [dis]
- names: [prices, cost, value for money, Pricing & discounts]
  description: What medicines and goods cost
  categories: [pr]
- names: [delivery, home delivery, delivery driver, Delivery service]
  description: Bringing medicines to the customer's home
  categories: [del]
- names: [opening hours, hours, when it is open, Opening times]
  description: Whether it is open at useful times
  categories: [hrs]
- names: [notifications, text alerts, reminders, App & messages]
  description: "Texts, calls and app messages about orders"
  categories: [msg]
- names: [speed, timeliness, Speed of service]
  description: How quickly customers get their medicines
  categories: [line, rdy]
- names: [staff, pharmacy team, Our people]
  description: Knowledge and manner of the staff
  categories: [adv, fr]
