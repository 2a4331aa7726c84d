# Employees answer a diversity and inclusion survey
- names: [belonging, fitting in, feeling included, Sense of belonging]
  description: Whether people feel accepted as part of the group
  categories: [bel]
- names: [being myself, authenticity, openness about identity, Bringing whole self to work]
  description: Whether people can be open about who they are
  categories: [self]
- names: [equal opportunity, fair promotion, career equity, Progression & fairness]
  description: Whether hiring and advancement are equally open to all
  categories: [opp]
- names: [pay equity, equal pay, pay gap, Fair remuneration]
  description: Whether like work gets like pay across groups
  categories: [gap]
- names: [representation, diversity of workforce, role models, Diversity at senior levels]
  description: The mix of people employed and in charge
  categories: [rep]
- names: [harassment, offensive remarks, microaggressions, Bullying & disrespect]
  description: "Jokes, comments and conduct aimed at who someone is"
  categories: [har]
- names: [complaint handling, reporting process, accountability, Response to incidents]
  description: What happens when bad behaviour is reported
  categories: [report]
- names: [accessibility, disability adjustments, accommodations, Disability & neurodiversity support]
  description: Adjustments and access for disabled staff
  categories: [dis]
- names: [religious accommodation, faith, cultural observance, Religion & culture]
  description: "Room for prayer, festivals, dress and diet"
  categories: [faith]
- names: [support for carers, parents, family friendliness, Caring responsibilities]
  description: Treatment of those with children or dependants
  categories: [fam]
- names: [diversity training, awareness sessions, bias workshops, D&I learning]
  description: Training on inclusion topics
  categories: [train]
- names: [staff networks, employee resource groups, affinity groups, Networks / ERGs]
  description: Staff-run identity groups and their backing
  categories: [net]
- names: [leadership commitment, sincerity, walking the talk, Action vs words]
  description: Whether leaders really act on what they say
  categories: [sinc]
- names: [overall, inclusion in general, general view, Inclusive employer overall]
  description: A verdict on the organisation's inclusiveness as a whole
  categories: [all]
- names: [accommodating needs, adjustments, individual needs]
  description: Making room for people's differing circumstances
  categories: [dis, faith, fam]
- names: [equity, fair treatment, equal outcomes]
  description: Equal pay and chances
  categories: [opp, gap]
