# The public and businesses respond to a government consultation on proposed tax changes
- names: [the proposal overall, general support, overall view, General position]
  description: Support for or opposition to the proposals as a whole
  categories: [gen]
- names: [fairness, equity, who pays, Distributional impact]
  description: Whether the burden falls justly between groups
  categories: [fair]
- names: [simplicity, complexity, ease of understanding, Clarity of rules]
  description: How easy the rules are to understand
  categories: [simple]
- names: [administrative burden, paperwork, compliance effort, Record keeping & filing]
  description: Time and cost of complying
  categories: [admin]
- names: [economic impact, jobs and growth, investment, Effect on business]
  description: "Effects on trade, employment and investment"
  categories: [econ]
- names: [affordability, household budgets, cost of living, Ability to pay]
  description: Whether households can manage what they would owe
  categories: [afford]
- names: [avoidance, loopholes, evasion, Enforcement]
  description: Whether people will be able to dodge the tax
  categories: [avoid]
- names: [timing, implementation timetable, notice period, Transition]
  description: When the changes start and the time to prepare
  categories: [time]
- names: [use of revenue, where the money goes, spending, Allocation of proceeds]
  description: What the money raised is spent on
  categories: [use]
- names: [being listened to, consultation process, engagement, Having a say]
  description: Whether the consultation is open and sincere
  categories: [voice]
- names: [privacy, data protection, confidentiality, Personal information]
  description: How taxpayers' information is collected and shared
  categories: [priv]
- names: [practicality, workability, implementation]
  description: How the changes would work in practice
  categories: [simple, admin, time]
- names: [impact on people, social impact, burden on taxpayers]
  description: How the tax falls on individuals
  categories: [fair, afford]
