# Owners review blenders, kettles, air fryers and other small kitchen appliances
- names: [durability, lifespan, how long it lasts, Reliability / longevity]
  description: Whether it keeps working and holds together over time
  categories: [dur]
- names: [ease of use, usability, simple controls, User friendliness]
  description: How simple it is to operate day to day
  categories: [ease]
- names: [cleaning, ease of cleaning, washing up, Care & upkeep]
  description: How much work it is to get clean
  categories: [clean]
- names: [noise, loudness, appliance noise level, Sound in operation]
  description: How loud it is when it runs
  categories: [noise]
- names: [looks, appearance, styling, Design / aesthetics]
  description: How attractive it is in the kitchen
  categories: [look]
- names: [results, cooking performance, food quality, how well it does the job]
  description: How well the food or drink turns out
  categories: [res]
- names: [speed, time taken, cooking time, Time saving]
  description: "How quickly it heats, cooks or blends"
  categories: [speed]
- names: [capacity, how much it holds, portion volume, Bowl / basket size]
  description: How much food or liquid fits inside
  categories: [cap]
- names: [footprint, counter space, compactness, Storage & bulk]
  description: How much room it takes up in the kitchen
  categories: [foot]
- names: [safety, risk of injury, feeling safe using it, Burn / fire hazards]
  description: "Whether it could burn, cut or shock someone"
  categories: [safe]
- names: [value for money, price, cost, Affordability]
  description: Whether it is worth what was paid
  categories: [val]
- names: [overall, general satisfaction, product general, would recommend]
  description: A verdict on the appliance as a whole
  categories: [all]
- names: [size, dimensions, how big it is]
  description: "Anything about its size, inside or out"
  categories: [cap, foot]
- names: [performance, effectiveness, how it works]
  description: How well and how fast it does its work
  categories: [res, speed]
