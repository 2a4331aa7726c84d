# Stroke survivors and relatives comment on a rehabilitation unit and its follow-up
- names: [rehab overall, general verdict, the service as a whole, Overall satisfaction]
  description: "A judgement of the whole service, thanks or vague praise or blame"
  categories: [all]
- names: [therapy amount, enough sessions, therapy frequency, Intensity of rehabilitation]
  description: How much and how often therapy is given
  categories: [tamt]
- names: [therapy quality, therapist skill, good physio and speech work, Therapist competence]
  description: How skilled and well suited the therapy is
  categories: [tskill]
- names: [nursing speed, call bell response, getting help quickly, Responsiveness on the ward]
  description: How quickly ward staff come when needed
  categories: [nspeed]
- names: [nursing manner, kindness of nurses, ward staff attitude, Compassion]
  description: How kindly nurses and assistants behave to patients
  categories: [nman]
- names: [patient dignity, privacy and respect, being treated as an adult, Dignity]
  description: Whether patients keep their modesty and are treated as people
  categories: [dig]
- names: [patient progress, recovery, regaining independence, Outcomes]
  description: "How much movement, speech and independence has come back"
  categories: [prog]
- names: [patient morale, emotional support, hope and motivation, Psychological wellbeing]
  description: "Help with low mood, fear and keeping going"
  categories: [mood]
- names: [family involvement, keeping relatives informed, including carers, Communication with families]
  description: Whether relatives are informed and included
  categories: [fam]
- names: [discharge planning, going home, handover to home, Transfer of care]
  description: How leaving the unit was prepared and arranged
  categories: [dis]
- names: [ward food, meals, catering, Food & drink]
  description: The food and drink given on the unit
  categories: [meal]
- names: [therapy, rehabilitation sessions, "physio, speech and OT"]
  description: Anything about the therapy sessions provided
  categories: [tamt, tskill]
- names: [nursing, ward staff, nursing care]
  description: Anything about nurses and assistants on the ward
  categories: [nspeed, nman]
