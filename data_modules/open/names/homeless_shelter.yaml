# Residents of a night shelter and hostel give feedback
- names: [overall, the shelter in general, general comments, Overall satisfaction]
  description: "A verdict on the whole place, thanks or vague praise or blame"
  categories: [all]
- names: [personal safety, feeling safe, violence and threats, Safety from others]
  description: Whether residents feel safe from other people
  categories: [psafe]
- names: [belongings safety, theft, lockers, Security of possessions]
  description: Whether residents' things are kept secure
  categories: [bsafe]
- names: [staff respect, staff attitude, being treated as human, Dignity]
  description: How staff speak to and treat residents
  categories: [sresp]
- names: [staff fairness, equal treatment, favouritism, Consistent enforcement]
  description: Whether everyone is treated by the same standard
  categories: [sfair]
- names: [house rules, curfew, freedom to come and go, Restrictions]
  description: How reasonable the rules and hours are
  categories: [rule]
- names: [sleep quality, rest, noise at night, Beds & quiet]
  description: Whether residents can get a decent night's sleep
  categories: [sleep]
- names: [food quality, meals, taste, Standard of cooking]
  description: How good the food is
  categories: [fq]
- names: [food amount, portions, enough to eat, Going hungry]
  description: Whether there is enough food
  categories: [fa]
- names: [washroom cleanliness, showers and toilets, hygiene, Washing facilities]
  description: The state of showers and toilets
  categories: [wash]
- names: [housing help, moving on, finding a home, Resettlement progress]
  description: Help towards somewhere permanent to live
  categories: [move]
- names: [security, safety, Safety & security]
  description: Anything about residents or their things being safe
  categories: [psafe, bsafe]
- names: [food, meals provided, catering]
  description: Anything about the food
  categories: [fq, fa]
- names: [staff, the workers, Staff conduct]
  description: Anything about how staff behave
  categories: [sresp, sfair]
