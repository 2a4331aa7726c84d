# Adults comment on a recent overnight stay in hospital
- names: [overall, overall experience, stay in general, General satisfaction]
  description: A verdict on the hospital stay as a whole
  categories: [all]
- names: [kindness, staff attitude, nurses' manner, Compassion / courtesy]
  description: How warmly and politely staff treated the patient
  categories: [kind]
- names: [staffing levels, enough staff, understaffing, staff availability]
  description: Whether enough staff were on duty to respond
  categories: [lev]
- names: [dignity, privacy and dignity, modesty, Privacy / dignity]
  description: Whether the patient's body and affairs were kept private
  categories: [dig]
- names: [communication, being kept informed, explanations, Information & updates]
  description: Whether patients were told what was happening and why
  categories: [inf]
- names: [pain relief, pain management, analgesia, Pain control]
  description: How well and promptly pain was treated
  categories: [pain]
- names: [food, meals, hospital catering, Food & drink]
  description: Quality and supply of meals and drinks
  categories: [food]
- names: [sleep, noise at night, being able to rest, Rest & quiet]
  description: Whether the ward allowed patients to sleep
  categories: [rest]
- names: [cleanliness, hygiene, ward cleanliness, Cleaning / infection control]
  description: "How clean wards, bathrooms and hands were"
  categories: [cl]
- names: [discharge, going home, leaving hospital, Discharge arrangements]
  description: How leaving hospital was planned and carried out
  categories: [dis]
- names: [clinical competence, quality of treatment, medical skill, Clinical care]
  description: Whether treatment was carried out correctly and skilfully
  categories: [skill]
- names: [staff, hospital staff, Workforce]
  description: Anything about the people working on the ward
  categories: [kind, lev, skill]
- names: [ward environment, surroundings, Environment]
  description: Physical conditions on the ward by day and night
  categories: [rest, cl]
