# Relatives answer a care home's yearly survey
- names: [overall, the home in general, would recommend, General satisfaction]
  description: A verdict on the home as a whole
  categories: [all]
- names: [safety, feeling safe, resident security, Safety & safeguarding]
  description: "Whether residents are safe from falls, harm and wandering"
  categories: [safe]
- names: [kindness, staff attitude, carers' manner, Compassion / courtesy]
  description: How warmly carers treat residents and visitors
  categories: [man]
- names: [staffing levels, enough staff, carer availability, Staff numbers]
  description: Whether enough carers are on duty
  categories: [lev]
- names: [meals, food, catering, Food & nutrition]
  description: What residents eat and drink
  categories: [meal]
- names: [activities, stimulation, things to do, Social life & outings]
  description: Whether residents have company and things to do
  categories: [act]
- names: [personal care, grooming, washing and dressing, Personal hygiene]
  description: "Whether residents are washed, dressed and well presented"
  categories: [pc]
- names: [laundry, belongings, lost property, Clothes & possessions]
  description: Care taken of residents' clothes and things
  categories: [laun]
- names: [keeping families informed, communication, updates to relatives, Family contact]
  description: Whether relatives are told what is going on
  categories: [com]
- names: [individuality, choice and independence, person-centred care, Residents' preferences]
  description: Whether residents live their own way
  categories: [ind]
- names: [health care, medical attention, nursing and medication, Health needs]
  description: How illness and medicines are handled
  categories: [hl]
- names: [homeliness, atmosphere, decor and garden, Living environment]
  description: Whether the place looks and feels like a home
  categories: [home]
- names: [cleanliness, smell, housekeeping, Clean premises]
  description: Whether rooms are clean and free of odour
  categories: [cl]
- names: [fees, cost, value for money, Charges & invoices]
  description: What the home charges
  categories: [fee]
- names: [management, the manager, leadership, Handling of concerns]
  description: How the home is run and concerns are answered
  categories: [mg]
- names: [staff, the team, People]
  description: Anything about those who work there
  categories: [man, lev, mg]
- names: [premises, the building, Environment]
  description: The state and feel of the building
  categories: [home, cl]
