# People describe disputing items with a credit reference bureau
- names: [accuracy, report errors, Incorrect information on report, correct records]
  description: "Whether accounts, balances and personal details on file are right"
  categories: [acc]
- names: [investigation, thoroughness, Quality of dispute review, being taken seriously]
  description: Whether the bureau really examines the dispute and the evidence
  categories: [inv]
- names: [speed, turnaround time, Timeliness, how long the dispute took]
  description: How long it takes to get a result
  categories: [speed]
- names: [updates, being kept informed, Status notifications, communication of results]
  description: Whether people are told the progress and result of a dispute
  categories: [upd]
- names: [website, online portal, Digital access / login, dispute app usability]
  description: Using the bureau's site or app to view and dispute
  categories: [portal]
- names: [phone agents, customer service, Call centre support, helpfulness of reps]
  description: The help given by the bureau's people
  categories: [agent]
- names: [fraud protection, identity security, Freezes & alerts, feeling protected]
  description: "Protection against identity theft, including freezes and alerts"
  categories: [fraud]
- names: [consequences, effect on my life, Consumer harm, knock-on effects]
  description: "What the report meant for loans, housing, jobs or health"
  categories: [impact]
- names: [credit score, rating, Score calculation, points]
  description: How the score moves and whether that makes sense
  categories: [score]
- names: [cost, fees, Subscriptions & upselling, monitoring price]
  description: Charges for reports and paid products pushed at people
  categories: [cost]
- names: [overall, bureau in general, general satisfaction, Overall experience]
  description: A verdict on the bureau as a whole
  categories: [gen]
- names: [dispute handling, the dispute process, Case management]
  description: Anything about how a dispute is dealt with
  categories: [inv, speed, upd]
- names: [contact channels, dealing with the bureau, Customer access]
  description: "The site, app and people used to reach the bureau"
  categories: [portal, agent]
