# Diners write to a tasting-menu restaurant after their meal
- names: [food quality, cooking, flavours, Taste & execution]
  description: How well the dishes are cooked and taste
  categories: [cook]
- names: [creativity, originality, inventiveness, Innovation / surprise]
  description: How imaginative and new the menu feels
  categories: [idea]
- names: [presentation, plating, look of the dishes, Visual appeal]
  description: How the food looks on the plate
  categories: [look]
- names: [portion size, portions, leaving full, Quantity]
  description: Whether there is the right amount to eat
  categories: [port]
- names: [wine, wine list and pairings, drinks, Wine & beverages]
  description: The choice and quality of wines and other drinks
  categories: [wine]
- names: [attentiveness, table service, being looked after, Service attention]
  description: Whether waiters notice and meet the table's needs
  categories: [att]
- names: [staff knowledge, expertise, explaining the menu, Product knowledge]
  description: How well staff know and explain food and wine
  categories: [know]
- names: [feeling at ease, snobbery, unpretentiousness, Welcome / formality]
  description: Whether guests feel welcome rather than judged
  categories: [ease]
- names: [pacing, timing of courses, tempo, Pace of the meal]
  description: Whether courses come too fast or too slowly
  categories: [pace]
- names: [ambience, dining room, setting, "Decor, light & noise"]
  description: "The look, sound and comfort of the room"
  categories: [room]
- names: [value for money, the bill, prices, Cost & charges]
  description: Whether the meal is worth what is charged
  categories: [val]
- names: [reservations, booking, getting a table, Booking process]
  description: "Making, changing and honouring a table booking"
  categories: [book]
- names: [special occasions, celebrations, feeling special, Occasion recognition]
  description: "How birthdays, anniversaries and proposals are marked"
  categories: [occ]
- names: [overall experience, restaurant general, overall, would return]
  description: A verdict on the whole evening
  categories: [all]
- names: [food, the dishes, cuisine]
  description: Anything about what is on the plate
  categories: [cook, idea, look, port]
- names: [service, front of house, waiting staff]
  description: Anything about how guests are served
  categories: [att, know, ease, pace]
