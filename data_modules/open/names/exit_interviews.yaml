# Leavers tell HR why they are going and what the job was like
- names: [compensation, pay, salary level, Pay & benefits]
  description: Money and benefits compared with needs or other offers
  categories: [pay]
- names: [progression, promotion prospects, career path, Advancement / growth]
  description: Chances to move up or develop
  categories: [prog]
- names: [supervisor, relationship with manager, my boss, Line management]
  description: How the direct manager treated the leaver
  categories: [boss]
- names: [burnout, stress, exhaustion, Workload & wellbeing]
  description: Strain on health from the amount or pressure of work
  categories: [burn]
- names: [culture, work atmosphere, workplace climate, Culture & values]
  description: The general mood and norms of behaviour
  categories: [cult]
- names: [coworkers, teammates, the people, Peer relationships]
  description: The colleagues worked with day to day
  categories: [peers]
- names: [the work itself, job content, interesting work, Role / challenge]
  description: Whether the tasks were interesting and meaningful
  categories: [work]
- names: [fairness, favouritism, equal treatment, Consistency of treatment]
  description: Whether rules and chances applied equally to all
  categories: [fair]
- names: [commute, location, travel to work, Site / distance]
  description: Getting to and from the workplace
  categories: [comm]
- names: [promises kept, honesty, job as advertised, Expectations vs reality]
  description: Whether the employer did what it said it would
  categories: [prom]
- names: [HR support, human resources, leaving process, HR & offboarding]
  description: "How HR handled cases, paperwork and the departure"
  categories: [hr]
- names: [overall experience, would return, employer in general, Overall verdict]
  description: The time at the company as a whole
  categories: [all]
- names: [people, working relationships, staff and managers]
  description: Any of the people the leaver dealt with
  categories: [boss, peers, hr]
- names: [reward and career, prospects, pay and promotion]
  description: Money and advancement together
  categories: [pay, prog]
