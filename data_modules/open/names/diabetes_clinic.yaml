# Patients comment on a hospital diabetes outpatient clinic
- names: [overall, the clinic in general, general satisfaction, Overall experience]
  description: "A verdict on the whole clinic, thanks or vague praise or blame"
  categories: [all]
- names: [not being judged, blame and stigma, feeling accepted, Non-judgemental attitude]
  description: Whether patients feel blamed or lectured about weight and readings
  categories: [judge]
- names: [shared decisions, having a say, involvement, Patient choice & voice]
  description: Whether patients are listened to and help decide their treatment
  categories: [say]
- names: [continuity, seeing the same person, consistency of clinician, Continuity of care]
  description: Whether the same clinician follows the patient over time
  categories: [cont]
- names: [confidence managing, self-management, feeling in control, Empowerment / coping]
  description: How able patients feel to manage their condition at home
  categories: [conf]
- names: [waiting on the day, punctuality, clinic delays, Time in waiting room]
  description: How long patients wait once they have arrived
  categories: [wait]
- names: [appointment availability, booking, getting an appointment, Scheduling & cancellations]
  description: "Getting, changing and keeping an appointment date"
  categories: [book]
- names: [pumps and sensors, devices, diabetes technology, Equipment provision]
  description: "Getting and using pumps, meters and glucose sensors"
  categories: [tech]
- names: [dietary advice, dietitian, nutrition guidance, Food & carb counting]
  description: Advice given on what and how to eat
  categories: [diet]
- names: [help between visits, helpline, responsiveness, Contacting the team]
  description: Reaching someone for advice between appointments
  categories: [reach]
- names: [expertise, staff knowledge, competence, Clinical skill]
  description: Whether clinicians know their subject and get things right
  categories: [know]
- names: [access, getting seen, Access & waiting]
  description: Anything about reaching the service and waiting for it
  categories: [wait, book, reach]
- names: [how patients are treated, respect, Relationship with clinicians]
  description: How clinicians relate to the patient as a person
  categories: [judge, say]
