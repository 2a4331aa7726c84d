# Employees of an insurance company answer the yearly engagement survey
- names: [pay, salary, compensation, Pay & reward, being paid fairly]
  description: "Salary, raises and bonus, and how they compare"
  categories: [pay]
- names: [benefits, perks, benefits package, Pension / health / leave]
  description: "Pension, health cover, leave allowance and other extras"
  categories: [ben]
- names: [recognition, appreciation, feeling valued, Recognition & praise]
  description: Whether good work is noticed and thanked
  categories: [rec]
- names: [being listened to, employee voice, having a say, Voice / involvement]
  description: Whether staff ideas and concerns are heard and acted on
  categories: [voice]
- names: [senior leadership, executives, top management, Leadership & direction]
  description: The people at the top and their decisions
  categories: [lead]
- names: [line manager, my boss, supervisor support, Immediate management]
  description: How the direct manager leads and supports
  categories: [mgr]
- names: [workload, amount of work, work pressure, Workload / capacity]
  description: How much work there is for the people available
  categories: [load]
- names: [work-life balance, flexibility, time for home life, Hours & flexible working]
  description: How well the job fits around private life
  categories: [bal]
- names: [career growth, progression, development opportunities, Learning & advancement]
  description: Chances to learn and be promoted
  categories: [grow]
- names: [colleagues, teamwork, team spirit, Co-worker relations]
  description: How people get on and help each other
  categories: [team]
- names: [internal communication, being kept informed, transparency, Information flow]
  description: Whether news and decisions reach staff openly and in time
  categories: [comm]
- names: [systems, IT, work tools, Technology & equipment]
  description: The software and hardware used for the job
  categories: [tools]
- names: [job security, stability, fear of layoffs, Employment security]
  description: Whether people expect to keep their jobs
  categories: [sec]
- names: [overall, general satisfaction, company in general, would recommend as employer]
  description: A verdict on working here as a whole
  categories: [all]
- names: [total reward, pay and benefits, remuneration]
  description: Everything the employee receives for the work
  categories: [pay, ben]
- names: [management, managers, those in charge]
  description: Managers at any level
  categories: [lead, mgr]
