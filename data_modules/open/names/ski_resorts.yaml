# Skiers review a resort after their holiday
- names: [resort overall, the resort in general, would return, general verdict]
  description: A verdict on the whole resort or going back
  categories: [gen]
- names: [lift queues, waiting times, lift lines, Time spent queuing]
  description: How long one waits for lifts
  categories: [lq]
- names: [lift condition, lift system, lift reliability, Modern / outdated lifts]
  description: "Age, comfort and reliability of the lifts"
  categories: [lc]
- names: [lift prices, pass cost, ticket value, Value for money of pass]
  description: What the lift pass costs
  categories: [lp]
- names: [slope condition, snow quality, grooming, Snow cover]
  description: State of the snow on the runs
  categories: [snow]
- names: [slope variety, terrain, range of runs, Size of ski area]
  description: How much different skiing there is
  categories: [var]
- names: [slope safety, feeling safe, collisions and hazards, Patrol & risk]
  description: Risk of getting hurt on the mountain
  categories: [safe]
- names: [beginner friendliness, suitability for learners, novices, First timers]
  description: How well the place suits people new to skiing
  categories: [beg]
- names: [food quality, mountain restaurants, meals, Catering standard]
  description: How good the food is
  categories: [fq]
- names: [food prices, cost of eating, lunch and drink costs, Catering value]
  description: What food and drink cost
  categories: [fp]
- names: [atmosphere, charm, vibe, Village character & nightlife]
  description: The feel of the village and its evenings
  categories: [atm]
- names: [lifts, uplift, lift service]
  description: Anything about the lifts
  categories: [lq, lc, lp]
- names: [prices, cost, expense]
  description: What things cost in the resort
  categories: [lp, fp]
