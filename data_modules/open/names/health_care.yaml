- names: [overall, general, overall experience, practice, provider, would recommend, patient satisfaction]
  description: The care as a whole, with no particular aspect singled out
  categories: [overall]
- names: [bedside manner, doctor's attitude, empathy, doctor's manner, listening and compassion, how the doctor treats you]
  description: How kind, respectful and attentive the doctor is
  categories: [manner]
- names: [competence, expertise, medical skill, diagnosis, knowledge and thoroughness, clinical ability]
  description: How skilled and knowledgeable the clinicians are
  categories: [competence]
- names: [treatment results, outcome, effectiveness, results of treatment, recovery, whether it worked]
  description: Whether the treatment worked and how well
  categories: [outcome]
- names: [explanations, patient information, clarity, explaining things, advice and instructions, answering questions]
  description: How clearly conditions and treatments are explained to patients
  categories: [explanation]
- names: [nursing, nursing care, nurses and assistants, care staff, clinical support staff]
  description: The nurses and the care that they give
  categories: [nursing]
- names: [reception, front desk, receptionists, counter staff, office staff, admin staff]
  description: The reception staff and how they treat patients
  categories: [reception]
- names: [waiting time, wait, queues, punctuality, delays, speed of service, time in the waiting room]
  description: How long patients wait to be seen
  categories: [wait]
- names: [appointments, scheduling, booking, appointment availability, getting an appointment, ease of booking]
  description: How easy it is to get or change an appointment
  categories: [appointments]
- names: [cost, price, fees, affordability, value for money, pricing]
  description: What the care costs and whether it is affordable
  categories: [cost]
- names: [billing, insurance, billing and insurance, invoices, claims and payments, billing accuracy]
  description: How bills and insurance claims are handled
  categories: [billing]
- names: [cleanliness, hygiene, sanitation, infection control, how clean it is]
  description: How clean and hygienic the premises are
  categories: [cleanliness]
- names: [facilities, premises, rooms and equipment, environment, building, comfort of the facility]
  description: The building, rooms and equipment of the practice
  categories: [facilities]
- names: [pain management, gentleness, pain, pain relief, comfort during treatment, discomfort]
  description: How gentle the treatment is and how pain is controlled
  categories: [pain]
- names: [prescriptions, medication, dispensing, refills, medicine supply, prescription handling]
  description: How medicines are prescribed, renewed and supplied
  categories: [prescriptions]
- names: [follow-up, aftercare, responsiveness, callbacks and test results, keeping in touch, calls and messages]
  description: The care and contact that follow a treatment
  categories: [follow_up]
- names: [location and access, accessibility, getting there, parking and opening hours, convenience]
  description: Where it is and how easy it is to get in
  categories: [access]
- names: [food, meals, hospital food, catering, food and drink]
  description: The meals that are served to patients
  categories: [food]
- names: [privacy, confidentiality, discretion, privacy and dignity, data protection]
  description: How well patients' privacy and personal details are protected
  categories: [privacy]

- names: [doctor, doctors and dentists, clinician, practitioner, medical professional]
  description: The manner and the skill of doctors and dentists
  categories: [manner, competence]
- names: [staff, personnel, team, people, employees]
  description: The doctors, nurses, receptionists and others who work there
  categories: [manner, competence, nursing, reception]
- names: [money, costs and billing, financial, charges and payment]
  description: What care costs and how it is billed
  categories: [cost, billing]
- names: [communication, being kept informed, patient communication, information and updates]
  description: How well patients are informed during and after treatment
  categories: [explanation, follow_up]
- names: [timeliness, waits and availability, time to be seen, access to care]
  description: How soon patients get an appointment and are seen
  categories: [wait, appointments]
- names: [quality of treatment, clinical quality, medical treatment, treatment]
  description: How skilful, gentle and successful the treatment is
  categories: [competence, outcome, pain]
- names: [surroundings, physical environment, state of the place, upkeep and hygiene]
  description: The facilities and how clean they are kept
  categories: [facilities, cleanliness]
- names: [administration, admin, office management, front office and paperwork]
  description: Reception, appointments, billing and other administrative matters
  categories: [reception, appointments, billing]

- names: [parking, car park, parking spaces, where to park]
  targets: [parking, car park, lot, garage, valet]
- names: [opening hours, hours, opening times, business hours]
  targets: [hour, opening time]
- names: [dentist, dentists, dental surgeon, dentist or orthodontist]
  targets: [dentist, orthodontist, endodontist]
- names: [pharmacist, pharmacists, chemist, dispenser]
  targets: [pharmacist, chemist]
- names: [surgeon, surgeons, operating doctor, surgical team]
  targets: [surgeon]
- names: [midwives, midwife, maternity staff, midwifery]
  targets: [midwife, midwives]
- names: [equipment, technology, medical devices, machines]
  targets: [equipment, machine, scanner, technology]
- names: [beds, bed, mattress and bedding, hospital bed]
  targets: [bed, mattress, sheet, pillow]
- names: [toilets, bathrooms, restrooms, showers and toilets]
  targets: [toilet, bathroom, restroom, shower]
- names: [injections, needles, shots, blood draws and jabs]
  targets: [injection, needle, shot, jab, draw]
- names: [patient portal, online services, app and website, digital tools]
  targets: [portal, app, website, online booking]
