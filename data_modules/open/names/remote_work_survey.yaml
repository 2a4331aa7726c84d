# Staff comment on home and hybrid working arrangements
- names: [productivity, concentration, getting work done, Focus / distractions]
  description: How well people can concentrate and produce
  categories: [focus]
- names: [loneliness, social connection, feeling connected, Isolation & belonging]
  description: "Human contact with colleagues, or lack of it"
  categories: [lone]
- names: [boundaries, switching off, work-life balance, Separation of work and home]
  description: Keeping work from spilling into private time
  categories: [bound]
- names: [meetings, video calls, meeting load, Virtual meetings]
  description: Number and quality of calls and meetings
  categories: [meet]
- names: [collaboration, working together, knowledge sharing, Teamwork at a distance]
  description: Solving things jointly and getting answers from others
  categories: [collab]
- names: [home workspace, ergonomics, desk set-up, Home office conditions]
  description: "Furniture, room and physical comfort at home"
  categories: [setup]
- names: [connectivity, VPN and software, remote IT, Technology reliability]
  description: "Networks, software and IT help when remote"
  categories: [tech]
- names: [trust, monitoring, being trusted, Surveillance / autonomy]
  description: Whether the employer trusts people out of sight
  categories: [trust]
- names: [hybrid policy, office day rules, attendance mandate, Return-to-office policy]
  description: The rules on where and when to work
  categories: [pol]
- names: [commuting, travel time, journey to work, Commute]
  description: "Time and strain of travelling in, or saving it"
  categories: [trav]
- names: [costs, expenses, money saved or spent, Financial impact]
  description: What the arrangement costs or saves the employee
  categories: [cost]
- names: [visibility, career impact, being overlooked, Promotion chances when remote]
  description: Whether remote staff get noticed and advanced
  categories: [vis]
- names: [office space, hot desking, office facilities, On-site environment]
  description: The office itself on days people go in
  categories: ["off"]
- names: [overall, remote work in general, general satisfaction, Arrangement as a whole]
  description: A verdict on the whole way of working
  categories: [all]
- names: [interaction with colleagues, team contact, working relationships]
  description: All contact with other staff
  categories: [lone, collab, meet]
- names: [workspace, physical environment, places to work]
  description: "Where people physically work, at home or on site"
  categories: [setup, "off"]
