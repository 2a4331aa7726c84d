# Staff review their employer on a jobs site
- names: [company general, company overall, employer general, workplace overall verdict]
  description: A plain verdict on the company as a place to work
  categories: [g]
- names: [company stability, company security, employer financial health, workplace job security]
  description: Whether the company and its jobs are secure
  categories: [st]
- names: [company flexibility, company working arrangements, employer flexibility, workplace adaptability]
  description: Whether the company allows flexible hours and remote work
  categories: [fl]
- names: [management general, management overall, managers general, boss overall verdict]
  description: A plain verdict on the managers
  categories: [mg]
- names: [management clarity, management direction, managers communication, boss clearness]
  description: How clearly managers say what they want
  categories: [mc]
- names: [management responsiveness, management follow-up, managers reaction to concerns, boss attentiveness]
  description: Whether managers act on what staff raise
  categories: [mr]
- names: [management fairness, management impartiality, managers even-handedness, boss equity]
  description: Whether managers treat people equally
  categories: [mf]
- names: [work general, work overall, job general, role overall verdict]
  description: A plain verdict on the work itself
  categories: [wg]
- names: [work quantity, work volume, job load, tasks amount]
  description: How much work there is
  categories: [wq]
- names: [work variety, work diversity, job range, tasks variation]
  description: How varied the work is
  categories: [wv]
- names: [work difficulty, work challenge, job complexity, tasks hardness]
  description: How hard the work is
  categories: [wd]
- names: [benefits general, benefits overall, perks general, package overall verdict]
  description: A plain verdict on the benefits
  categories: [bg]
- names: [benefits value, benefits generosity, perks worth, package size]
  description: How much the benefits are worth
  categories: [bv]
- names: [benefits availability, benefits eligibility, perks access, package entitlement]
  description: Who can get the benefits and when
  categories: [ba]
- names: [office general, office overall, premises general, building overall verdict]
  description: A plain verdict on the office
  categories: [og]
- names: [office condition, office upkeep, premises maintenance, building state of repair]
  description: Whether the office is well kept
  categories: [oc]
- names: [office location, office access, premises position, building commute]
  description: How easy the office is to get to
  categories: [ol]
- names: [management, managers, bosses]
  description: Anything about the managers
  categories: [mg, mc, mr, mf]
- names: [work, the job, tasks]
  description: Anything about the work itself
  categories: [wg, wq, wv, wd]
