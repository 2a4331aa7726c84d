# Staff of a government department answer the yearly people survey
- names: [department overall, general satisfaction, working here in general, Overall engagement]
  description: "A verdict on working here as a whole, staying or leaving"
  categories: [gen]
- names: [sense of purpose, meaningful work, making a difference, Public value]
  description: Whether the work feels worthwhile and helps the public
  categories: [purp]
- names: [bureaucracy, red tape, ease of getting things done, Processes & sign-off]
  description: How far procedures and approvals get in the way
  categories: [bur]
- names: [workload, pressure, having too much to do, Resources & demand]
  description: Whether the amount of work is manageable
  categories: [load]
- names: [being listened to, staff voice, consultation, Acting on feedback]
  description: Whether staff views are sought and acted upon
  categories: [voice]
- names: [safe to speak up, psychological safety, freedom to challenge, Fear of reprisal]
  description: Whether people can raise concerns without being punished
  categories: [speak]
- names: [change management, how change is handled, reorganisations, Managing change]
  description: How well new structures and programmes are brought in
  categories: [chg]
- names: [flexible working, hybrid working, home working, Office attendance / flexi]
  description: Freedom over where and when to work
  categories: [flex]
- names: [IT, technology, computer systems, Digital tools & equipment]
  description: The software and devices staff are given
  categories: [it]
- names: [line manager, my boss, immediate supervisor, Line management support]
  description: How the writer's own manager treats and supports them
  categories: [lm]
- names: [pay, salary, remuneration, Pay & pension]
  description: "What staff are paid, including pension"
  categories: [pay]
- names: [collaboration, joined-up working, silos, Cross-team cooperation]
  description: How well different teams work with each other
  categories: [silo]
- names: [openness, open culture, having a say]
  description: Whether staff can speak and are heard
  categories: [voice, speak]
- names: [terms and conditions, employment offer, contract terms]
  description: Pay and working arrangements
  categories: [pay, flex]
