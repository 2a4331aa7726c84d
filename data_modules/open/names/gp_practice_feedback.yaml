# Patients leave comments for their family doctor's practice
- names: [overall, the practice in general, would recommend, General comments]
  description: A verdict on the surgery as a whole
  categories: [all]
- names: [phones, getting through, telephone access, Phone system]
  description: How easy it is to reach the practice by phone
  categories: [ph]
- names: [appointment availability, getting an appointment, booking, Access / appointments]
  description: Whether an appointment can be had soon enough
  categories: [ap]
- names: [reception, receptionists, front desk attitude, Reception staff]
  description: How reception staff behave towards patients
  categories: [rec]
- names: [being listened to, listening, feeling heard, Taken seriously]
  description: Whether clinicians hear and believe the patient's concerns
  categories: [lis]
- names: [consultation length, enough time, not feeling rushed, Time with clinician]
  description: Whether the consultation was long enough
  categories: [time]
- names: [continuity, seeing the same doctor, continuity of care, Usual GP]
  description: Being able to see someone who knows you
  categories: [con]
- names: [prescriptions, repeat prescriptions, medication requests, Repeat medication process]
  description: How prescriptions are ordered and issued
  categories: [rx]
- names: [punctuality, running late, waiting room delays, Timekeeping]
  description: Whether patients are seen at the booked time
  categories: [late]
- names: [online services, website, app and e-forms, Digital access]
  description: How well the online form and app work
  categories: [web]
- names: [clinical care, diagnosis and treatment, doctor competence, Quality of medical care]
  description: Whether problems are correctly diagnosed and treated
  categories: [med]
- names: [follow-up, results and referrals, following things through, Results / referrals]
  description: "Whether results, referrals and promised callbacks are acted on"
  categories: [fu]
- names: [access, contacting the practice, Access to services]
  description: All ways of reaching the practice and being booked in
  categories: [ph, ap, web]
- names: [consultations, the consultation, Care from clinicians]
  description: What happens with the doctor or nurse
  categories: [lis, time, med]
