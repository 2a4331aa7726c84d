# Shop floor staff of a store chain answer an engagement survey
- names: [job overall, general satisfaction, working here, Would recommend as employer]
  description: "A verdict on the job as a whole, staying or leaving"
  categories: [gen]
- names: [predictable hours, rota notice, being able to plan, Scheduling]
  description: Whether shifts are steady and known in advance
  categories: [pred]
- names: [staffing levels, enough people, short staffing, Floor cover]
  description: Whether there are enough people on each shift
  categories: [lev]
- names: [feeling safe, personal safety, protection from abuse, Aggression & theft]
  description: Whether staff feel protected from threats and violence
  categories: [safe]
- names: [recognition, feeling appreciated, being thanked, Praise & reward]
  description: Whether hard work is noticed
  categories: [rec]
- names: [fairness, equal treatment, favouritism, Consistency of rules]
  description: Whether everybody is treated the same
  categories: [fair]
- names: [sales pressure, targets, pressure to upsell, KPIs & quotas]
  description: The push to hit sales and sign-up numbers
  categories: [targ]
- names: [teamwork, colleagues, sense of belonging, Team atmosphere]
  description: How well coworkers get on and help each other
  categories: [team]
- names: [store manager, management, supervisors, Store leadership]
  description: How well store managers lead and support staff
  categories: [mgr]
- names: [pay, wages, hourly rate, Pay & discount]
  description: Wages and staff discount
  categories: [pay]
- names: [breaks, rest time, lunch breaks, Rest & staff room]
  description: Getting breaks and somewhere to take them
  categories: [brk]
- names: [shifts, working patterns, shift conditions]
  description: "How shifts are planned, covered and broken up"
  categories: [pred, lev, brk]
- names: [people, the people I work with, store team]
  description: Anyone working in the store
  categories: [team, mgr]
