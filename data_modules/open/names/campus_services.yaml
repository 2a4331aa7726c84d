# Students comment on a university's non-teaching services
- names: [library, library stock, borrowing, Library services]
  description: "Books, journals and library help"
  categories: [lib]
- names: [study spaces, places to work, seating, Study space availability]
  description: Finding somewhere suitable to study
  categories: [space]
- names: [IT services, campus wifi, printing and helpdesk, Technology support]
  description: "Network, printers and IT help"
  categories: [it]
- names: [catering, food on campus, cafes, Food & drink outlets]
  description: Quality and choice of food and drink
  categories: [food]
- names: [affordability, prices, cost, Cost of services]
  description: What things on campus cost
  categories: [price]
- names: [counselling, mental health support, wellbeing service, Student wellbeing]
  description: Help with mental health
  categories: [coun]
- names: [health centre, campus doctor, medical care, Health services]
  description: The campus clinic
  categories: [health]
- names: [careers service, careers advice, job help, Employability support]
  description: Help finding jobs and internships
  categories: [car]
- names: [financial aid, bursaries, student finance office, Funding & fees office]
  description: "Handling of grants, loans and fee accounts"
  categories: [fin]
- names: [bureaucracy, being passed around, admin processes, Ease of getting things done]
  description: How simple it is to get admin sorted
  categories: [red]
- names: [gym, sports facilities, sports centre, Sport & recreation]
  description: "Gym, pool and pitches"
  categories: [sport]
- names: [transport, parking, shuttle bus, Getting to campus]
  description: "Buses, parking and bike provision"
  categories: [trans]
- names: [opening hours, opening times, out-of-hours access, Availability of services]
  description: When services are open
  categories: [hours]
- names: [accessibility, disability access, step-free routes, Disabled student provision]
  description: How well the campus works for disabled people
  categories: [acc]
- names: [campus safety, feeling safe, security, Personal safety]
  description: Feeling safe on campus
  categories: [safe]
- names: [overall, services in general, general satisfaction, Campus services overall]
  description: A verdict on campus services as a whole
  categories: [all]
- names: [health and wellbeing, student health, care services]
  description: Physical and mental health services
  categories: [coun, health]
- names: [study resources, learning facilities, academic support services]
  description: "Library, study places and IT"
  categories: [lib, space, it]
