# Comment cards from a hospital's outpatient department
- names: [overall, the visit in general, general satisfaction, Overall comments]
  description: A verdict on the visit as a whole
  categories: [all]
- names: [waiting list, wait for an appointment, referral to appointment time, Time to first appointment]
  description: Weeks or months waited before the appointment
  categories: [list]
- names: [wait on the day, clinic running late, punctuality, In-clinic delays]
  description: Time spent waiting after arriving
  categories: [day]
- names: [cancellations, rescheduling, changed appointments, Cancelled / moved clinics]
  description: "Appointments being cancelled, moved or kept"
  categories: [canc]
- names: [letters, correspondence, appointment letters and texts, Written communication]
  description: Accuracy and timing of letters and reminders
  categories: [let]
- names: [wayfinding, signs, finding the clinic, Signage & directions]
  description: How easy it is to find the right place
  categories: [way]
- names: [parking, car park, parking charges and spaces, Car parking]
  description: Finding and paying for a parking space
  categories: [park]
- names: [accessibility, disabled access, adjustments for disability, Access needs]
  description: Whether disabled people can use the clinic
  categories: [acc]
- names: [preparedness, knowing my history, having my notes, Clinician familiarity with case]
  description: Whether the clinician had and read the records
  categories: [prep]
- names: [explanations, clarity, understanding the plan, Information from clinician]
  description: How clearly findings and next steps were explained
  categories: [exp]
- names: [courtesy, staff manner, friendliness, Staff attitude]
  description: How politely staff treated the patient
  categories: [man]
- names: [coordination, joined-up care, departments working together, One-stop organisation]
  description: Whether tests and departments are organised together
  categories: [coor]
- names: [worthwhile visit, usefulness of the appointment, worth the trip, Value of attending]
  description: Whether attending achieved anything for the patient
  categories: [worth]
- names: [waiting area, seating, waiting room comfort, Waiting environment]
  description: Comfort and amenities where patients wait
  categories: [wr]
- names: [waiting, waits, Waiting times]
  description: "Any waiting, before or on the day"
  categories: [list, day]
- names: [getting there, site access, Arrival & access]
  description: Reaching the clinic and moving around the site
  categories: [way, park, acc]
- names: [administration, organisation, Admin]
  description: How appointments are organised and communicated
  categories: [canc, let, coor]
