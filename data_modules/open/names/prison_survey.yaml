# Prisoners write comments on an inspectorate's confidential questionnaire
- names: [feeling safe, violence and bullying, Personal safety, fear of other prisoners]
  description: Whether prisoners feel safe from assault and bullying
  categories: [safe]
- names: [respect from staff, officer attitude, Staff-prisoner relationships, being treated as human]
  description: How decently officers treat prisoners
  categories: [resp]
- names: [staffing levels, staff shortages, Officer numbers, enough officers]
  description: Whether there are enough officers on duty
  categories: [level]
- names: [time out of cell, lock-up, Daily regime & exercise, hours unlocked]
  description: How much time is spent unlocked and outdoors
  categories: [out]
- names: [cell conditions, living conditions, Accommodation, state of my cell]
  description: "Space, repair, temperature and pests in cells"
  categories: [cell]
- names: [hygiene, showers and laundry, Keeping clean, clean kit]
  description: Being able to wash and get clean clothes
  categories: [hyg]
- names: [food, meals, Catering, portions and menu]
  description: The quality and amount of meals
  categories: [food]
- names: [canteen, prison shop, Purchases & wages, commissary prices]
  description: Buying goods and what wages stretch to
  categories: [shop]
- names: [healthcare, seeing a doctor, Physical health & medication, medical treatment]
  description: "Care for physical health, teeth and medicines"
  categories: [med]
- names: [mental health support, emotional wellbeing, Self-harm prevention, someone to talk to]
  description: Help for distress and mental illness
  categories: [mind]
- names: [drugs, substance misuse, Drug availability & recovery, staying clean]
  description: Presence of drugs and help to get off them
  categories: [drug]
- names: [family contact, visits and calls, Maintaining family ties, staying in touch]
  description: "Visits, phone calls and letters"
  categories: [fam]
- names: [work and activities, jobs, Purposeful activity, something to do]
  description: "Workshops, jobs and activities filling the day"
  categories: [work]
- names: [preparation for release, resettlement, Sentence progression, plans for getting out]
  description: Help to progress and to manage after release
  categories: [rel]
- names: [fairness, equal treatment, Consistency of rules / discrimination, favouritism]
  description: Whether rules and privileges apply equally to all
  categories: [fair]
- names: [complaints system, applications, Redress, getting an answer]
  description: Whether complaints and requests are answered properly
  categories: [comp]
- names: [faith, religious needs, Chaplaincy & worship, practising my religion]
  description: Being able to practise a religion
  categories: [faith]
- names: [overall, prison in general, General view of establishment, this jail]
  description: A verdict on the prison as a whole
  categories: [gen]
- names: [health services, care, Health & wellbeing]
  description: Any care for body or mind
  categories: [med, mind]
- names: [daily living, basic needs, Decency]
  description: "The basics of accommodation, washing and eating"
  categories: [cell, hyg, food]
