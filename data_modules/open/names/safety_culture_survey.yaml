# Workers at a chemical plant and its contractors comment on safety
- names: [production pressure, safety versus output, cutting corners, Priorities / schedule pressure]
  description: Whether safety wins when it conflicts with output
  categories: [prod]
- names: [blame, just culture, fear of reporting, Fair response to mistakes]
  description: Whether people are punished for errors and reports
  categories: [blame]
- names: [follow-up, action on hazards, closing out reports, Corrective action]
  description: Whether reported hazards get dealt with
  categories: [act]
- names: [PPE, protective equipment, gloves and goggles, Personal protection]
  description: "Supply, fit and quality of protective gear"
  categories: [ppe]
- names: [procedures, permits, written rules, Work instructions & permits]
  description: Whether rules and permits are clear and workable
  categories: [proc]
- names: [safety training, competence, toolbox talks, Training & briefings]
  description: Teaching people to work safely
  categories: [train]
- names: [maintenance, plant condition, machine upkeep, Asset integrity]
  description: "The state of machinery, pipes and guards"
  categories: [maint]
- names: [housekeeping, tidiness, slips and trips, Site order]
  description: Keeping work areas clear and clean
  categories: [house]
- names: [fatigue, tiredness, long hours, Rest & alertness]
  description: Whether people are rested enough to work safely
  categories: [fat]
- names: [looking out for each other, peer behaviour, workmates' habits, Mutual care]
  description: Whether workers follow rules and protect one another
  categories: [peer]
- names: [emergency readiness, drills and alarms, first aid, Emergency response]
  description: "Preparedness for fires, leaks and injuries"
  categories: [emer]
- names: [overall safety, feeling safe on site, safety in general, General verdict]
  description: How safe the site is as a whole
  categories: [all]
- names: [management attitude, safety leadership, how the company responds]
  description: How those in charge treat safety and reports
  categories: [prod, blame, act]
- names: [physical conditions, state of the site, work environment]
  description: The condition of plant and work areas
  categories: [maint, house]
