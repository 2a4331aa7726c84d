# Members of a shared office space give feedback
- names: [space overall, general satisfaction, membership in general, Recommend / renew]
  description: "A verdict on the place as a whole, staying or leaving"
  categories: [gen]
- names: [ability to concentrate, noise, peace and quiet, Focus & distraction]
  description: Whether members can work without being disturbed
  categories: [focus]
- names: [sense of community, belonging, networking, Member connections]
  description: Whether members meet and feel part of something
  categories: [comm]
- names: [privacy, confidentiality, not being overheard, Private calls & screens]
  description: Whether calls and work can be kept private
  categories: [priv]
- names: [comfort, physical comfort, seating and temperature, Ergonomics & climate]
  description: "How comfortable chairs, light and temperature are"
  categories: [comf]
- names: [availability, finding a space, crowding, Desk & room capacity]
  description: "Whether desks, booths and rooms are free when needed"
  categories: [avail]
- names: [internet, wifi, connectivity, Network reliability]
  description: The speed and steadiness of the connection
  categories: [net]
- names: [cleanliness, hygiene, tidiness, Housekeeping]
  description: "How clean desks, kitchen and toilets are kept"
  categories: [clean]
- names: [staff, front desk, hosts, Reception team]
  description: How friendly and helpful the people running it are
  categories: [staff]
- names: [value for money, price, membership cost, Fees & extras]
  description: Whether what members pay is worth it
  categories: [val]
- names: [contract flexibility, freedom to change plan, commitment, Terms & notice]
  description: "How easily members can change, pause or end membership"
  categories: [flex]
- names: [coffee, refreshments, drinks and snacks, Kitchen supplies]
  description: The drinks and snacks provided
  categories: [cof]
- names: [working environment, surroundings, conditions]
  description: What it is like to sit and work there
  categories: [focus, comf, clean]
- names: [membership terms, plans, the deal]
  description: Price and contract together
  categories: [val, flex]
