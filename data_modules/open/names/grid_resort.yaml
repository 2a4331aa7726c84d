# Guests review a holiday resort
- names: [resort general, resort overall, hotel general, property overall verdict]
  description: A plain verdict on the resort as a whole
  categories: [g]
- names: [resort prices, resort value, hotel cost, property value for money]
  description: What the stay costs and whether it is worth it
  categories: [pr]
- names: [resort design, resort layout, hotel style, property architecture]
  description: How the resort as a whole looks and is laid out
  categories: [de]
- names: [rooms general, room overall, accommodation general, bedroom overall verdict]
  description: A plain verdict on the room
  categories: [rg]
- names: [rooms condition, room upkeep, accommodation maintenance, bedroom state of repair]
  description: "Whether rooms are new, worn or broken"
  categories: [rc]
- names: [rooms size, room space, accommodation spaciousness, bedroom dimensions]
  description: How much space the room has
  categories: [rs]
- names: [rooms comfort, room restfulness, accommodation comfort, bedroom cosiness]
  description: How comfortable the room and its bed are
  categories: [rf]
- names: [food general, food overall, dining general, meals overall verdict]
  description: A plain verdict on the food
  categories: [fg]
- names: [food quality, food taste, dining quality, meals freshness]
  description: "Taste, freshness and cooking of the food"
  categories: [fq]
- names: [food variety, food choice, dining options, meals range]
  description: How much choice of food there is
  categories: [fv]
- names: [food prices, food cost, dining prices, meals value]
  description: What meals cost at the resort
  categories: [fp]
- names: [staff general, staff overall, team general, employees overall verdict]
  description: A plain verdict on or thanks to the staff
  categories: [sg]
- names: [staff responsiveness, staff speed, team promptness, employees reaction time]
  description: How quickly staff deal with requests
  categories: [sr]
- names: [staff manner, staff attitude, team courtesy, employees friendliness]
  description: How warm and polite staff are
  categories: [sm]
- names: [pool general, pool overall, swimming pool general, pools overall verdict]
  description: A plain verdict on the pool
  categories: [pg]
- names: [pool cleanliness, pool hygiene, swimming pool cleanliness, pools sanitation]
  description: How clean the pool is kept
  categories: [pc]
- names: [pool availability, pool access, swimming pool opening times, pools capacity]
  description: Whether the pool is open and has room
  categories: [pa]
- names: [rooms, accommodation, the bedroom]
  description: Anything about the guest rooms
  categories: [rg, rc, rs, rf]
- names: [food, dining, meals]
  description: Anything about eating at the resort
  categories: [fg, fq, fv, fp]
