# Campers review tents, sleeping bags and mats after a trip
- names: [waterproofing, staying dry, rain protection, Leaks / water resistance]
  description: Whether it keeps rain and ground water out
  categories: [dry]
- names: [wind resistance, stability in storms, standing up to weather, Storm worthiness]
  description: Whether it stays up and steady in wind
  categories: [wind]
- names: [warmth, insulation, keeping warm, Cold weather performance]
  description: Whether it keeps the user warm enough
  categories: [warm]
- names: [ventilation, airflow, condensation, Breathability]
  description: Whether air moves and damp and heat escape
  categories: [vent]
- names: [pitching, ease of setup, putting up and taking down, Set-up time]
  description: How easy it is to put up and pack away
  categories: [pitch]
- names: [weight, portability, pack size, Carrying it]
  description: How light and small it is to carry
  categories: [port]
- names: [space, roominess, interior size, Living area & headroom]
  description: How much room there is inside
  categories: [room]
- names: [sleeping comfort, comfort, a good night's rest, Cushioning]
  description: How comfortable it is to lie on or in
  categories: [comf]
- names: [durability, toughness, zips and seams, Materials & construction]
  description: Whether it lasts without tearing or breaking
  categories: [dur]
- names: [price, value for money, cost, Affordability]
  description: Whether it is worth the money
  categories: [val]
- names: [overall, gear in general, would recommend, General verdict]
  description: A verdict on the item as a whole
  categories: [all]
- names: [weather protection, coping with the elements, shelter]
  description: "How it deals with rain, wind and cold"
  categories: [dry, wind, warm]
