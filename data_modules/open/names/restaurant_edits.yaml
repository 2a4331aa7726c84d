# Model-written names for the categories of CEBaB.
- names: [food, dishes, meal, cooking, cuisine, food quality, taste of the food, what was eaten, how good the food is]
  description: The food and how good it tastes
  categories: [food]
- names: [service, staff, wait staff, servers, customer service, waiters, table service, how guests are treated, hospitality]
  description: The staff and how well they look after guests
  categories: [service]
- names: [ambiance, ambience, atmosphere, vibe, decor and mood, setting, look and feel, feel of the place, decor]
  description: The decor, mood and general feel of the restaurant
  categories: [ambiance]
- names: [noise, noise level, loudness, quietness, how loud it is, sound level, volume, acoustics, peace and quiet]
  description: How loud or quiet it is in the restaurant
  categories: [noise]
- names: [atmosphere and noise, ambiance and sound level, surroundings, dining environment, mood and loudness]
  description: How the restaurant looks, feels and sounds
  categories: [ambiance, noise]
