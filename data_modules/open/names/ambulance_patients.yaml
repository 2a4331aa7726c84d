# Patients and relatives write to an ambulance service after a callout
- names: [overall, the service as a whole, general thanks, Overall experience]
  description: A verdict on the ambulance service as a whole
  categories: [all]
- names: [response time, speed of arrival, wait for the ambulance, Timeliness of response]
  description: How long help took to arrive
  categories: [resp]
- names: [call handling, call taker, emergency phone call, Control room]
  description: How the emergency call was answered and handled
  categories: [call]
- names: [reassurance, compassion, crew manner, Kindness & calm]
  description: How kind and calming the crew were
  categories: [calm]
- names: [clinical skill, paramedic competence, treatment at the scene, Clinical care]
  description: How well the crew assessed and treated the patient
  categories: [skill]
- names: [pain relief, easing pain, analgesia, Pain management]
  description: Whether pain was treated
  categories: [pain]
- names: [dignity, modesty, respect for privacy, Privacy & dignity]
  description: Keeping the patient covered and away from onlookers
  categories: [dig]
- names: [moving and handling, lifting, being carried safely, Patient transfer]
  description: How the patient was lifted and moved
  categories: [mov]
- names: [ride comfort, the journey, vehicle comfort, Vehicle & driving]
  description: Comfort of the vehicle and its driving
  categories: [ride]
- names: [hospital handover, transfer to the emergency department, handover delays, Arrival at hospital]
  description: Passing the patient on to hospital staff
  categories: [hand]
- names: [consideration for relatives, family support, including loved ones, Relatives & companions]
  description: How those with the patient were treated
  categories: [fam]
- names: [fees, ambulance bill, cost, Charges & cover]
  description: What the callout cost
  categories: [fee]
- names: [crew, paramedics, Ambulance staff]
  description: How the attending crew behaved and worked
  categories: [calm, skill, mov]
- names: [delays, waiting, Time taken]
  description: Waiting at the scene or at hospital
  categories: [resp, hand]
