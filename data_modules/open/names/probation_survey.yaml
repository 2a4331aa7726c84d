# People on probation answer a survey about their supervision
- names: [probation overall, general view, the service, Overall experience]
  description: "A verdict on probation as a whole, thanks or vague praise or blame"
  categories: [all]
- names: [officer respect, officer attitude, being treated decently, Not being judged]
  description: Whether the officer treats the person with respect
  categories: [oresp]
- names: [officer continuity, same officer, changes of officer, Consistency of supervision]
  description: Whether the person keeps one officer
  categories: [ocont]
- names: [officer availability, getting hold of my officer, returning calls, Contactability]
  description: Whether the officer can be reached when needed
  categories: [oavail]
- names: [appointment flexibility, fitting round work, reporting times, Scheduling]
  description: "Whether reporting fits round work, family and travel"
  categories: [aflex]
- names: [appointment usefulness, meaningful sessions, getting something out of it, Quality of supervision]
  description: Whether meetings have any substance
  categories: [ause]
- names: [fairness, breach and recall, warnings, Enforcement]
  description: "Whether warnings, breaches and recalls are fair"
  categories: [fair]
- names: [clarity of conditions, knowing the rules, explanations, Understanding my order]
  description: Whether conditions are clearly explained
  categories: [clear]
- names: [practical help, housing and work support, resettlement, Help with basic needs]
  description: "Help with housing, jobs, money and ID"
  categories: [prac]
- names: [turning my life around, staying out of trouble, personal change, Rehabilitation]
  description: Whether the person has changed and avoids offending
  categories: [chg]
- names: [my officer, probation officer, staff]
  description: Anything about the supervising officer
  categories: [oresp, ocont, oavail]
- names: [appointments, reporting, supervision meetings]
  description: Anything about appointments
  categories: [aflex, ause]
