# Members answer a gym chain's satisfaction survey
- names: [equipment range, choice of machines and weights, kit, Equipment provision]
  description: Whether the gym has the right kinds of equipment
  categories: [range]
- names: [maintenance, broken equipment, repairs, Upkeep]
  description: Whether things work and are repaired promptly
  categories: [fix]
- names: [crowding, busyness, waiting for machines, Peak-time capacity]
  description: Whether it is too busy to train
  categories: [busy]
- names: [cleanliness, hygiene, gym cleanliness, Cleaning]
  description: How clean the gym and its equipment are
  categories: [clean]
- names: [changing rooms, showers and lockers, locker room, Changing facilities]
  description: "The showers, lockers and changing space"
  categories: [chg]
- names: [classes, group exercise, class timetable, Studio programme]
  description: "The quality, times and booking of classes"
  categories: [class]
- names: [trainers' expertise, coaching, personal training, Instruction & advice]
  description: How well trainers teach and advise
  categories: [pt]
- names: [staff friendliness, reception, welcome, Staff attitude]
  description: How friendly and helpful staff are
  categories: [desk]
- names: [feeling comfortable, intimidation, not being judged, Inclusive atmosphere]
  description: Whether members feel at ease rather than watched or judged
  categories: [judge]
- names: [member behaviour, gym etiquette, other users, Courtesy of members]
  description: Whether other members share and tidy up
  categories: [etiq]
- names: [progress, results, reaching my goals, Fitness outcomes]
  description: "Whether members get fitter, stronger or healthier"
  categories: [prog]
- names: [opening hours, opening times, when I can go, Hours / access]
  description: Whether it is open when members want it
  categories: [hours]
- names: [membership price, fees, value for money, Monthly cost]
  description: Whether membership is worth its price
  categories: [fee]
- names: [contract terms, cancelling, flexibility, Contract & billing]
  description: "Joining, freezing, billing and leaving"
  categories: [contr]
- names: [temperature and music, ventilation and noise, training environment, Air & sound]
  description: "Heat, air and music on the gym floor"
  categories: [air]
- names: [gym in general, overall, would recommend, Overall satisfaction]
  description: A verdict on the gym as a whole
  categories: [all]
- names: [equipment, machines, Gym kit]
  description: Anything about the exercise equipment
  categories: [range, fix]
- names: [membership, money and terms, Membership admin]
  description: What membership costs and its conditions
  categories: [fee, contr]
