# Disabled people and their families review a support provider
- names: [overall, the provider in general, would recommend, General satisfaction]
  description: A verdict on the provider as a whole
  categories: [all]
- names: [choice and control, having a say, self-direction, Making my own decisions]
  description: Whether the person decides about their own life
  categories: [cho]
- names: [respect, being treated as an adult, dignity, Respect & rights]
  description: Whether the person is spoken to as an equal
  categories: [res]
- names: [feeling safe, safety, freedom from abuse, Safeguarding]
  description: Whether the person is safe from harm and bullying
  categories: [safe]
- names: [community participation, getting out, friends and social life, Inclusion]
  description: Support to go out and know people
  categories: [comm]
- names: [independence, learning skills, reaching goals, Capacity building]
  description: Progress towards doing things for oneself
  categories: [goal]
- names: [worker match, compatibility, getting on with my worker, Right worker for me]
  description: Whether workers suit the person's personality and interests
  categories: [match]
- names: [reliability, shifts covered, turning up, Rostering]
  description: Whether workers arrive as arranged
  categories: [rel]
- names: [staff turnover, consistency, same workers, Continuity of support]
  description: Whether workers stay over time
  categories: [turn]
- names: [worker training, competence, understanding my disability, Staff skills]
  description: Whether workers know how to support the disability
  categories: [skill]
- names: [accessible information, easy read, communication formats, Information I can understand]
  description: Whether information comes in a usable form
  categories: [info]
- names: [funding and invoices, charges, use of my budget, Fees & statements]
  description: How the person's budget is charged and reported
  categories: [fund]
- names: [transport, vehicles, lifts to places, Travel support]
  description: Vehicles and journeys the provider arranges
  categories: [tran]
- names: [speaking up, complaints, being able to raise problems, Feedback & advocacy]
  description: Whether concerns can be raised and are acted on
  categories: [speak]
- names: [support workers, staff, Workforce]
  description: Anything about the support workers
  categories: [match, rel, turn, skill]
- names: [rights, empowerment, Voice & rights]
  description: Being respected and in charge
  categories: [cho, res, speak]
