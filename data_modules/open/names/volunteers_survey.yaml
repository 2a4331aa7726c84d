# Volunteers at a food bank and charity shops answer a yearly survey
- names: [making a difference, impact, sense of purpose, Meaningful contribution]
  description: Feeling that the work helps someone
  categories: [imp]
- names: [appreciation, being thanked, feeling valued, Recognition]
  description: Whether volunteers' effort is acknowledged
  categories: [thx]
- names: [friendship, social side, company, Community & camaraderie]
  description: Getting on with other volunteers
  categories: [soc]
- names: [organisation, use of my time, well-run sessions, Planning on the day]
  description: Whether sessions are prepared and time is well used
  categories: [org]
- names: [coordinator, volunteer manager, support from coordinator, Supervision]
  description: The person who looks after volunteers
  categories: [coord]
- names: [paid staff, relations with employees, staff attitude, Staff-volunteer relations]
  description: How paid employees treat volunteers
  categories: [staff]
- names: [training, induction, preparation for role, Guidance & learning]
  description: Being taught what is needed
  categories: [train]
- names: [flexibility, time commitment, choice of shifts, Rota / hours]
  description: Fitting volunteering around life without pressure
  categories: [flex]
- names: [expenses, travel costs, reimbursement, Out-of-pocket costs]
  description: Getting costs paid back
  categories: [exp]
- names: [communication, being kept informed, updates, News & notices]
  description: Messages from the charity to volunteers
  categories: [comm]
- names: [signing up, application process, getting started, Recruitment & checks]
  description: Applying and being cleared to start
  categories: [join]
- names: [premises, facilities, working space, Building conditions]
  description: The rooms volunteers work in
  categories: [prem]
- names: [personal growth, confidence and skills, benefit to me, Personal development]
  description: What volunteers gain for themselves
  categories: [self]
- names: [overall, volunteering in general, would recommend, General satisfaction]
  description: A verdict on volunteering here as a whole
  categories: [all]
- names: [people, relationships, who I work with]
  description: Everyone the volunteer works alongside
  categories: [coord, staff, soc]
- names: [rewards of volunteering, what I get from it, fulfilment]
  description: The non-material returns of volunteering
  categories: [imp, self, thx]
