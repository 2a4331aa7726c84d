# Donors answer a blood service's survey after a session
- names: [overall, donation experience, would donate again, General satisfaction]
  description: A verdict on the donation visit as a whole
  categories: [all]
- names: [appointments, slot availability, booking, Getting a slot]
  description: "Finding, booking and keeping a donation appointment"
  categories: [ap]
- names: [waiting, time taken, session running late, Time on the day]
  description: How long the visit took
  categories: [wait]
- names: [needle, needle insertion, phlebotomy skill, Venepuncture & bruising]
  description: How skilfully the needle was used
  categories: [ndl]
- names: [feeling valued, appreciation, recognition, Thanks & milestones]
  description: Whether donors feel thanked and that they matter
  categories: [val]
- names: [screening, eligibility rules, health check and deferrals, Donor questions]
  description: "The questions, checks and rules on who may give"
  categories: [scr]
- names: [aftercare, looking after donors, care if unwell, Donor wellbeing]
  description: Care for donors who feel faint during or after
  categories: [aft]
- names: [refreshments, snacks and drinks, biscuits, Post-donation snacks]
  description: The drinks and snacks offered
  categories: [ref]
- names: [venue, location, hall and parking, Session site]
  description: Where the session is held and its comfort
  categories: [ven]
- names: [messages, calls and texts asking me to give, reminders, Contact frequency]
  description: How often and how usefully donors are contacted
  categories: [msg]
- names: [clinical care, donor care, Care in the chair]
  description: How donors are physically treated
  categories: [ndl, aft]
- names: [time and scheduling, convenience, Logistics]
  description: Booking and the time donating takes
  categories: [ap, wait]
