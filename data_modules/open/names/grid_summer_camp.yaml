# Parents review a children's summer camp
- names: [camp general, camp overall, summer camp general, programme overall verdict]
  description: A plain verdict on the camp as a whole
  categories: [g]
- names: [camp prices, camp value, summer camp fees, programme cost]
  description: What the camp costs and whether it is worth it
  categories: [pr]
- names: [camp length, camp duration, summer camp session length, programme number of days]
  description: Whether the camp lasts the right time
  categories: [le]
- names: [camp safety, camp security, summer camp safeguarding, programme risk control]
  description: Whether children are kept safe
  categories: [sa]
- names: [activities general, activities overall, games general, activities overall verdict]
  description: A plain verdict on the activities
  categories: [ag]
- names: [activities variety, activities range, games diversity, activities choice]
  description: How many different activities there are
  categories: [av]
- names: [activities difficulty, activities level, games challenge, activities age fit]
  description: How hard the activities are for the children
  categories: [ad]
- names: [counsellors general, counselors overall, leaders general, staff overall verdict]
  description: A plain verdict on or thanks to the counsellors
  categories: [cg]
- names: [counsellors responsiveness, counselors reply speed, leaders promptness, staff reachability]
  description: How quickly counsellors respond
  categories: [cr]
- names: [counsellors manner, counselors attitude, leaders kindness, staff warmth]
  description: How kindly counsellors treat children
  categories: [cm]
- names: [cabins general, cabins overall, lodging general, dorms overall verdict]
  description: A plain verdict on the cabins
  categories: [bg]
- names: [cabins condition, cabins upkeep, lodging maintenance, dorms state of repair]
  description: Whether the cabins are clean and sound
  categories: [bc]
- names: [meals general, meals overall, food general, catering overall verdict]
  description: A plain verdict on the meals
  categories: [mg]
- names: [meals quantity, meals portions, food amount, catering serving size]
  description: Whether children get enough to eat
  categories: [mn]
- names: [meals quality, meals taste, food quality, catering freshness]
  description: Taste and freshness of the meals
  categories: [mq]
- names: [activities, games, things to do]
  description: Anything about the activities
  categories: [ag, av, ad]
- names: [counsellors, leaders, staff]
  description: Anything about the counsellors
  categories: [cg, cr, cm]
