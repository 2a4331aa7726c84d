# Patients give feedback after a course of physiotherapy
- names: [overall, the clinic in general, would recommend, General feedback]
  description: A verdict on the physiotherapy service as a whole
  categories: [all]
- names: [results, improvement, recovery, Treatment outcome]
  description: Whether pain and movement got better
  categories: [out]
- names: [physio's knowledge, expertise, finding the cause, Assessment skill]
  description: Whether the therapist understood the injury
  categories: [know]
- names: [motivation, encouragement, being pushed the right amount, Coaching & support]
  description: Whether the therapist kept the patient going
  categories: [mot]
- names: [personalisation, tailored plan, fits my goals, Individualised care]
  description: Whether treatment was fitted to the person
  categories: [tail]
- names: [home exercises, exercise instructions, exercise sheets and videos, Home programme]
  description: How clear and usable the home exercises are
  categories: [home]
- names: [hands-on treatment, manual therapy, massage, Manual techniques]
  description: Amount and quality of hands-on work
  categories: [hand]
- names: [one-to-one attention, time with the therapist, session length, Undivided attention]
  description: How much of the therapist's time patients get
  categories: [att]
- names: [booking, appointment availability, scheduling, Access to sessions]
  description: Getting appointments soon and often enough
  categories: [book]
- names: [equipment, gym, facilities, Rehab space & kit]
  description: "The gym, pool and equipment"
  categories: [eq]
- names: [fees, price, value for money, Session cost]
  description: What the sessions cost
  categories: [fee]
- names: [therapist, the physio, Physiotherapist]
  description: Anything about the therapist
  categories: [know, mot, att]
- names: [treatment, programme, Treatment approach]
  description: What the treatment consisted of
  categories: [tail, home, hand]
