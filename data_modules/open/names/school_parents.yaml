# Parents answer a secondary school's annual questionnaire
- names: [teaching, teacher quality, lessons, Quality of teaching]
  description: How well lessons are taught
  categories: [teach]
- names: [academic progress, being stretched, results, Attainment & challenge]
  description: Whether the child is moving forward academically
  categories: [prog]
- names: [homework, amount of homework, home study, Homework policy]
  description: Work set to do at home
  categories: [hw]
- names: [bullying, child's safety, feeling safe at school, Anti-bullying]
  description: Children being picked on and the response
  categories: [bully]
- names: [discipline, behaviour, rules and sanctions, Behaviour management]
  description: Order in class and how rules are enforced
  categories: [disc]
- names: [special needs support, SEND, learning support, Additional needs]
  description: Help for children with learning or other disabilities
  categories: [send]
- names: [pastoral care, emotional support, caring staff, Wellbeing & welfare]
  description: Staff looking after children's feelings
  categories: [past]
- names: [communication with parents, being kept informed, contact with school, Home-school communication]
  description: "Notices, replies and reports to parents"
  categories: [comm]
- names: [headteacher, principal, school leadership, Leadership & management]
  description: The head and senior staff
  categories: [head]
- names: [clubs, extracurricular activities, sport and trips, Enrichment]
  description: Activities outside normal lessons
  categories: [club]
- names: [costs, affordability, uniform and trip prices, Cost of schooling]
  description: What families have to pay
  categories: [cost]
- names: [school meals, lunches, canteen, Catering]
  description: Food served at school
  categories: [food]
- names: [buildings, facilities, school site, Premises & resources]
  description: "Classrooms, toilets and grounds"
  categories: [build]
- names: [staff turnover, teacher shortages, supply cover, Continuity of staffing]
  description: Having the same qualified teachers in place
  categories: [turn]
- names: [overall, school in general, would recommend, General satisfaction]
  description: A verdict on the school as a whole
  categories: [all]
- names: [learning, academics, education provided]
  description: "Lessons, progress and homework"
  categories: [teach, prog, hw]
- names: [care and support, pupil welfare, looking after children]
  description: "Keeping children safe, well and supported"
  categories: [bully, past, send]
