# Patients fill in a card after an operation at a day surgery unit
- names: [overall experience, general, the unit as a whole, Would recommend]
  description: "Any verdict on the whole stay, thanks or vague praise or blame"
  categories: [all]
- names: [reassurance, being put at ease, easing nerves, Anxiety support]
  description: Whether staff calm the patient's fears
  categories: [calm]
- names: [waiting, delays on the day, time to theatre, Timeliness]
  description: How long patients wait between arriving and the operation
  categories: [wait]
- names: [being kept informed, explanations, knowing what is happening, Communication on the day]
  description: Being told what will happen and how it went
  categories: [inf]
- names: [pain control, pain relief, comfort after the op, Pain & sickness management]
  description: How well pain and nausea are dealt with
  categories: [pain]
- names: [dignity, privacy, modesty, Privacy & dignity]
  description: "Whether patients are covered, screened and not overheard"
  categories: [dig]
- names: [readiness for discharge, being sent home too soon, leaving, Discharge timing]
  description: "Whether patients go home when fit, unhurried and undelayed"
  categories: [ready]
- names: [aftercare instructions, wound care advice, what to do at home, Post-op guidance]
  description: Guidance and contacts for recovering at home
  categories: [home]
- names: [surgical result, outcome, success of the operation, Surgeon's work]
  description: Whether the operation was well done and worked
  categories: [res]
- names: [cleanliness, hygiene, clean ward, Infection control]
  description: How clean the ward and toilets are
  categories: [clean]
- names: [refreshments, tea and toast, food and drink, Catering]
  description: What patients are given to eat and drink
  categories: [snack]
- names: [parking, car park, drop off and pick up, Getting here by car]
  description: Parking and collecting patients
  categories: [park]
- names: [cancellations, operation going ahead, date changes, Schedule reliability]
  description: Whether the operation happens on the date given
  categories: [canc]
- names: [going home, discharge, After the operation]
  description: Anything about leaving and recovering at home
  categories: [ready, home]
- names: [facilities, amenities, Hotel services]
  description: The non-clinical side of the stay
  categories: [clean, snack, park]
