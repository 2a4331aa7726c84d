# A US hospital texts patients after an emergency room visit
- names: [overall, overall visit, likelihood to recommend, ER experience in general]
  description: A verdict on the whole emergency visit
  categories: [all]
- names: [waiting, wait time, speed of being seen, Timeliness]
  description: How long patients waited for care or tests
  categories: [wait]
- names: [fairness, equal treatment, freedom from bias, Equity / discrimination]
  description: Whether people were treated equally and without prejudice
  categories: [fair]
- names: [feeling safe, security, personal safety, Safety & security]
  description: Whether patients felt safe from other people there
  categories: [safe]
- names: [updates, kept informed of delays, status information, Communication about progress]
  description: Whether patients were told what they were waiting for
  categories: [upd]
- names: [nurses, nursing care, nurse courtesy and skill, Nursing]
  description: How nurses behaved and did their work
  categories: [nur]
- names: [doctor's manner, bedside manner, physician courtesy, Provider attitude]
  description: How the doctor spoke and listened
  categories: [dm]
- names: [diagnosis, getting answers, diagnostic accuracy, Workup & findings]
  description: Whether the cause was looked for and found
  categories: [dx]
- names: [pain, pain control, symptom relief, Pain management]
  description: Whether pain was relieved quickly and well
  categories: [pain]
- names: [comfort, waiting room conditions, amenities, Physical comfort]
  description: "Seating, temperature, crowding and refreshments in the department"
  categories: [room]
- names: [cleanliness, sanitation, clean facility, Housekeeping]
  description: How clean rooms and restrooms were
  categories: [cl]
- names: [privacy, confidentiality, being overheard or seen, Patient privacy]
  description: Whether care and details were kept from strangers
  categories: [pri]
- names: [billing, cost, charges, Bills & payment]
  description: What the visit cost and how payment was sought
  categories: [bill]
- names: [discharge instructions, aftercare advice, knowing what to do at home, Home care guidance]
  description: Guidance given for after leaving the department
  categories: [aft]
- names: [staff, care team, Clinical staff]
  description: How doctors and nurses came across
  categories: [nur, dm]
- names: [facility, environment, the building]
  description: Physical state of the emergency department
  categories: [room, cl]
