# Guests review self-catering cottages and apartments after their stay
- names: [cleanliness, housekeeping, how clean it was, Cleaning standard]
  description: How clean the property was on arrival
  categories: [clean]
- names: [accuracy of listing, as described, honest advertising, Description vs reality]
  description: Whether the place matched its photos and description
  categories: ["true"]
- names: [check-in, arrival, getting the keys, Arrival & departure]
  description: How easy it was to get in and check out
  categories: [in]
- names: [host communication, responsiveness, reaching the owner, Contact / replies]
  description: How quickly and clearly the host answers
  categories: [comm]
- names: [thoughtful touches, hospitality, feeling welcome, Welcome extras]
  description: Small kindnesses that make guests feel cared for
  categories: [touch]
- names: [sleep quality, beds, a good night's rest, Beds & night noise]
  description: Bed comfort and anything that affects sleep
  categories: [sleep]
- names: [kitchen equipment, cooking facilities, kitchen, Self-catering kit]
  description: Whether the kitchen has what is needed to cook
  categories: [kit]
- names: [maintenance, state of repair, things working, Upkeep & repairs]
  description: Whether the fittings are sound and in working order
  categories: [fix]
- names: [warmth, heating and cooling, indoor temperature, Thermal comfort]
  description: Whether it is comfortably warm or cool inside
  categories: [warm]
- names: [privacy, being left alone, seclusion, Privacy / intrusion]
  description: "Whether guests are overlooked, watched or disturbed"
  categories: [priv]
- names: [outdoor space, garden and views, patio and pool, Outside areas]
  description: "The garden, balcony, pool, hot tub and view"
  categories: [out]
- names: [house rules, restrictions, demands on guests, Rules & chores]
  description: Whether the rules and chores are reasonable
  categories: [rule]
- names: [fees and deposit, extra charges, hidden costs, Charges / refunds]
  description: Added fees and the return of the deposit
  categories: [fee]
- names: [value for money, price, nightly rate, Value]
  description: Whether the stay was worth the rate
  categories: [val]
- names: [overall stay, property general, would stay again, Overall satisfaction]
  description: A verdict on the whole stay
  categories: [all]
- names: [host, the owner, Hosting]
  description: Anything about how the host deals with guests
  categories: [comm, touch, rule]
- names: [money, cost, Pricing & charges]
  description: Anything about what guests pay
  categories: [fee, val]
