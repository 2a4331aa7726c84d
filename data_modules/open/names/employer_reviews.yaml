# Current and former employees review their employer on a jobs site
- names: [overall, employer in general, general satisfaction, would recommend, Overall experience]
  description: "A verdict on the company as a whole, recommending or leaving"
  categories: [gen]
- names: [pay, salary, compensation, Pay & bonuses]
  description: "How much people are paid, including raises and bonuses"
  categories: [pay]
- names: [benefits, perks, employee benefits package, Insurance / pension / extras]
  description: "Health cover, pension, discounts and other extras beyond pay"
  categories: [ben]
- names: [work-life balance, time for a private life, working hours, Balance & flexibility]
  description: Whether the job leaves room for life outside work
  categories: [wlb]
- names: [career growth, progression, getting ahead, Advancement opportunities]
  description: Chances to be promoted or move to better roles
  categories: [grow]
- names: [job security, stability, feeling secure in my job, Layoffs / continuity]
  description: Whether people can count on keeping their jobs
  categories: [sec]
- names: [fairness, equal treatment, favouritism, Equity & impartiality]
  description: Whether the same rules and chances apply to everyone
  categories: [fair]
- names: [autonomy, being trusted, freedom in the job, Independence / micromanagement]
  description: How far people may decide how to do their work
  categories: [auto]
- names: [recognition, feeling valued, appreciation, Credit & acknowledgement]
  description: Whether effort is noticed and thanked
  categories: [rec]
- names: [colleagues, coworkers, team spirit, Peer relationships]
  description: What the people at the same level are like
  categories: [coll]
- names: [senior leadership, executives, top management, Leadership & direction]
  description: How well those at the top run the company
  categories: [lead]
- names: [reward, total package, pay and benefits]
  description: Everything employees get in return for work
  categories: [pay, ben]
- names: [treatment of employees, workplace culture, how people are treated]
  description: How the company behaves towards its people
  categories: [fair, auto, rec]
