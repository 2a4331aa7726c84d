# Farmers give feedback on a government environmental payment scheme
- names: [scheme overall, general satisfaction, the scheme in general, Would join again]
  description: A verdict on the scheme as a whole
  categories: [gen]
- names: [payment rates, level of payment, whether it pays, Compensation for costs]
  description: Whether payments are enough for the work and land given up
  categories: [rate]
- names: [payment timing, being paid on time, late payments, Payment schedule]
  description: Whether the money arrives when it should
  categories: [time]
- names: [paperwork, administrative burden, ease of applying, Forms & records]
  description: The effort of applying and keeping records
  categories: [pap]
- names: [clarity of rules, guidance, knowing what is required, Information & guidance]
  description: Whether the rules can be understood
  categories: [clar]
- names: [practicality, fit with my farm, flexibility, Workability on the ground]
  description: Whether the requirements suit real farming
  categories: [prac]
- names: [environmental benefit, good for nature, wildlife results, Outcomes for soil & water]
  description: Whether the scheme really helps the environment
  categories: [env]
- names: [fairness, equal access, proportionate treatment, Penalties & eligibility]
  description: Whether farms of all kinds are treated justly
  categories: [fair]
- names: [certainty, long-term stability, being able to plan, Policy continuity]
  description: Whether farmers can rely on the scheme staying the same
  categories: [cert]
- names: [advisers, field officers, farm advice, Local officer support]
  description: The help given by the scheme's staff
  categories: [adv]
- names: [payments, money, funding]
  description: Anything about what is paid
  categories: [rate, time]
- names: [administration, red tape, application process]
  description: Forms and rules
  categories: [pap, clar]
