# Members of the public comment online about their elected representative
- names: [honesty, truthfulness, Integrity / lying, telling it straight]
  description: Whether the politician tells the truth
  categories: [honest]
- names: [keeping promises, delivery, Record against pledges, doing what was promised]
  description: Whether pledges made are carried out
  categories: [promise]
- names: [corruption, self-enrichment, "Expenses, donors & conflicts of interest", clean hands]
  description: Whether office is used for personal or donors' gain
  categories: [corrupt]
- names: [competence, ability, Grasp of the job, knowing what they're doing]
  description: Whether the politician is capable and on top of detail
  categories: [able]
- names: [leadership, backbone, Strength & independence, standing up for beliefs]
  description: Whether the politician is decisive and brave
  categories: [lead]
- names: [being in touch, understanding ordinary people, Empathy / relatability, down to earth]
  description: Whether the politician understands and cares about ordinary lives
  categories: [touch]
- names: [constituency work, responsiveness, Local presence & casework, being available]
  description: Whether the politician shows up locally and answers constituents
  categories: [local]
- names: [speaking, debate performance, Communication style, media appearances]
  description: How well the politician speaks and comes across
  categories: [speak]
- names: [civility, divisiveness, Tone towards opponents, bringing people together]
  description: Whether the politician unites or insults and divides
  categories: [civil]
- names: [economy, taxes and prices, Economic policy, cost of living record]
  description: "The politician's stance and record on jobs, tax and prices"
  categories: [econ]
- names: [healthcare, hospitals, Health policy, record on health services]
  description: The politician's stance and record on health care
  categories: [health]
- names: [crime, law and order, Policing policy, record on crime]
  description: The politician's stance and record on crime
  categories: [crime]
- names: [housing, homes and rents, Housing policy, record on housebuilding]
  description: The politician's stance and record on housing
  categories: [house]
- names: [overall approval, politician in general, Voting intention, general opinion]
  description: A verdict on the politician as a whole
  categories: [gen]
- names: [trustworthiness, character, Ethics & trust]
  description: Whether the politician can be trusted
  categories: [honest, promise, corrupt]
- names: [policies, record on the issues, Policy positions]
  description: Any stance or record on a policy area
  categories: [econ, health, crime, house]
