# Visitors leave quick feedback on leaving a vaccination centre
- names: [overall, general experience, the centre overall, General comments]
  description: A verdict on the visit as a whole
  categories: [all]
- names: [booking, making the appointment, booking website, Appointment system]
  description: How easy it was to book a slot
  categories: [book]
- names: [queueing, waiting, speed, Queue time]
  description: How long people waited at the centre
  categories: [q]
- names: [organisation, flow, knowing where to go, Layout & process]
  description: How orderly and clear the process was
  categories: [org]
- names: [injection, the jab itself, vaccinator's technique, Injection comfort]
  description: How the injection was given and felt
  categories: [inj]
- names: [reassurance, help with needle fear, putting me at ease, Support for anxious people]
  description: How nervous people were treated
  categories: [calm]
- names: [information, answers about the vaccine, side effect advice, Informed consent]
  description: What people were told about the vaccine
  categories: [inf]
- names: [volunteers, marshals, stewards' friendliness, Welcome from helpers]
  description: How the stewards and greeters behaved
  categories: [vol]
- names: [location, getting there, parking and transport, Site convenience]
  description: How easy the centre is to reach
  categories: [loc]
- names: [accessibility, disabled access, help for frail people, Mobility needs]
  description: Provision for disabled and frail visitors
  categories: [acc]
- names: [infection control, distancing and hygiene, feeling protected from germs, Cleanliness & ventilation]
  description: Measures against catching something at the centre
  categories: [ic]
- names: [records, proof of vaccination, certificate, Vaccination record]
  description: Whether the dose was recorded and proof given
  categories: [rec]
- names: [staff, the team, Staff & volunteers]
  description: Everyone working at the centre
  categories: [inj, calm, vol]
- names: [efficiency, running of the centre, Operations]
  description: How quickly and smoothly people move through
  categories: [q, org]
