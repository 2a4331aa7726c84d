# People who have carers visit them at home answer the agency's questionnaire
- names: [overall, the agency in general, general satisfaction, Overall service]
  description: A verdict on the home care service as a whole
  categories: [all]
- names: [punctuality, timekeeping, arriving on time, Visit times]
  description: Whether carers come at the agreed time
  categories: [pun]
- names: [missed visits, reliability, turning up, Missed calls]
  description: Whether carers come at all
  categories: [miss]
- names: [visit length, staying the full time, not being rushed, Time allowed]
  description: Whether visits last long enough
  categories: [len]
- names: [regular carers, continuity, familiar faces, Consistency of carer]
  description: Whether the same carers come
  categories: [con]
- names: [training, carer competence, knowing the job, Skills & training]
  description: Whether carers know how to do care tasks
  categories: [tr]
- names: [companionship, friendliness, someone to talk to, Warmth & company]
  description: Friendliness and conversation during visits
  categories: [comp]
- names: [independence, staying in control, doing things my way, Enablement]
  description: Whether care helps people live as they choose
  categories: [ind]
- names: [respect for my home, care of property, tidying up, Home & belongings]
  description: How carers treat the house and possessions
  categories: [prop]
- names: [office, office communication, coordinators, Contact with the office]
  description: Reaching the office and being told of changes
  categories: ["off"]
- names: [meal preparation, cooking, food and drinks, Help with meals]
  description: The food and drink carers prepare
  categories: [meal]
- names: [billing, invoices, charges, Cost of care]
  description: Price and correctness of bills
  categories: [bill]
- names: [scheduling, visits, Rota & timing]
  description: "When, whether and how long carers attend"
  categories: [pun, miss, len]
- names: [carers, care workers, Care staff]
  description: What the carers themselves are like
  categories: [tr, comp]
