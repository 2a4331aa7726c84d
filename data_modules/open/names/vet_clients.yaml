# Pet owners review a veterinary practice
- names: [overall, the practice in general, would recommend, General satisfaction]
  description: A verdict on the vet practice as a whole
  categories: [all]
- names: [animal handling, gentleness with pets, keeping my pet calm, Low-stress handling]
  description: "How animals are touched, held and soothed"
  categories: [hand]
- names: [empathy for owners, attitude to clients, courtesy, Client care]
  description: How staff treat the owner
  categories: [own]
- names: [veterinary skill, diagnosis and treatment, clinical competence, Quality of medical care]
  description: Whether the animal is diagnosed and treated well
  categories: [med]
- names: [prices, fees, affordability, Cost of treatment]
  description: How much treatment and medicines cost
  categories: [price]
- names: [honesty, upselling, putting pets before profit, Trust in advice]
  description: Whether only needed care is recommended
  categories: [hon]
- names: [emergency care, out-of-hours, urgent cases, Emergency cover]
  description: Help when an animal is suddenly ill
  categories: [em]
- names: [appointments, booking, routine availability and waiting, Scheduling]
  description: Booking routine visits and being seen on time
  categories: [ap]
- names: [updates, keeping owners informed, callbacks and explanations, Communication]
  description: "Telling owners results, progress and what to do"
  categories: [upd]
- names: [end-of-life care, euthanasia, saying goodbye, Pet loss support]
  description: How a pet's death and ashes are handled
  categories: [end]
- names: [premises, waiting room, cleanliness and layout, Facilities]
  description: The state and layout of the building
  categories: [prem]
- names: [insurance claims, payment options, health plans, Payment & insurance admin]
  description: "Claims paperwork, plans and ways to pay"
  categories: [ins]
- names: [money, costs and payment, Billing]
  description: Anything about paying
  categories: [price, ins]
- names: [manner, compassion, Caring attitude]
  description: How staff behave towards pets and people
  categories: [hand, own]
