# Patients review a dental practice
- names: [overall, would recommend, the practice generally, General impression]
  description: A verdict on the dental practice as a whole
  categories: [all]
- names: [gentleness, painless treatment, comfort in the chair, Pain during treatment]
  description: Whether treatment hurt or was done gently
  categories: [gen]
- names: [putting patients at ease, nervous patients, reassurance, Dental anxiety support]
  description: How fear and nerves are handled
  categories: [anx]
- names: [durability, how long work lasts, lasting repairs, Longevity of dental work]
  description: "Whether fillings, crowns and dentures hold up"
  categories: [dur]
- names: [appearance, cosmetic result, how teeth look, Aesthetics]
  description: How the teeth look after treatment
  categories: [look]
- names: [price, fees, affordability, Treatment costs]
  description: How expensive treatment is
  categories: [price]
- names: [cost transparency, clear quotes, no surprise charges, Estimates & billing clarity]
  description: Whether costs are made known beforehand
  categories: [tr]
- names: [honesty, upselling, unnecessary treatment, Trust in recommendations]
  description: Whether only needed treatment is recommended
  categories: [hon]
- names: [appointments, availability, getting booked in, Scheduling & emergencies]
  description: Getting and keeping a suitable appointment
  categories: [ap]
- names: [front desk, reception staff, receptionist manner, Office staff]
  description: How reception staff treat patients
  categories: [desk]
- names: [hygiene, cleanliness, sterilisation, Infection control]
  description: How clean the rooms and instruments are
  categories: [hyg]
- names: [explanations, communication, understanding my treatment, Advice & explanation]
  description: How clearly problems and procedures are explained
  categories: [exp]
- names: [money, costs and billing, Financial matters]
  description: Anything about paying for treatment
  categories: [price, tr]
- names: [quality of work, results, Treatment outcome]
  description: How the dental work turned out
  categories: [dur, look]
