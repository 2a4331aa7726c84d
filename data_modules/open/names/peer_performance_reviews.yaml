# Colleagues write short comments about each other in a review cycle
- names: [quality of work, accuracy, attention to detail, Thoroughness / standards]
  description: How correct and careful the person's work is
  categories: [qual]
- names: [reliability, meeting deadlines, follow-through, Dependability]
  description: Doing what was promised on time
  categories: [rel]
- names: [technical skill, expertise, job knowledge, Professional competence]
  description: Depth of knowledge and craft
  categories: [skill]
- names: [written communication, writing, documentation, Emails & documents]
  description: How clear and useful their writing is
  categories: [write]
- names: [presenting, public speaking, verbal communication, Presentation skills]
  description: Speaking to groups and explaining aloud
  categories: [pres]
- names: [helpfulness, teamwork, supporting others, Collaboration]
  description: Willingness to help and share with colleagues
  categories: [help]
- names: [initiative, proactivity, ownership, Self-direction]
  description: Acting without being told
  categories: [init]
- names: [openness to feedback, humility, coachability, Taking criticism]
  description: How they respond to correction and other views
  categories: [open]
- names: [courtesy, interpersonal manner, respectfulness, Tone with colleagues]
  description: How pleasantly they treat coworkers
  categories: [tone]
- names: [prioritisation, time management, organisation, Planning & focus]
  description: Spending time on the right things
  categories: [prio]
- names: [creativity, problem solving, fresh ideas, Innovation]
  description: Finding new or clever solutions
  categories: [idea]
- names: [client handling, customer focus, stakeholder relations, Client relationships]
  description: How they deal with customers
  categories: [client]
- names: [adaptability, coping with change, flexibility, Resilience]
  description: Handling change and setbacks
  categories: [adapt]
- names: [overall performance, colleague in general, general assessment, Overall contribution]
  description: A verdict on the person as a whole
  categories: [all]
- names: [communication, communication skills, getting the message across]
  description: Written and spoken communication
  categories: [write, pres]
- names: [people skills, working with others, interpersonal behaviour]
  description: How they get along with colleagues
  categories: [help, tone, open]
