# Parents review the daycare nursery their child attends
- names: [staff warmth, caring carers, affection, Nurture & kindness]
  description: How loving and gentle staff are with children
  categories: [warm]
- names: [staffing, ratios, staff continuity, Staff numbers / turnover]
  description: "Having enough, and the same, staff"
  categories: [ratio]
- names: [safety, security, supervision, Safeguarding & accidents]
  description: Keeping children from harm
  categories: [safe]
- names: [child's happiness, enjoyment, settling in, Child's contentment]
  description: Whether the child is settled and glad to go
  categories: [happy]
- names: [development, learning, school readiness, Early learning progress]
  description: Skills the child gains
  categories: [dev]
- names: [activities, play, things to do, Range of activities]
  description: "Crafts, toys, songs and outings on offer"
  categories: [play]
- names: [outdoor space, garden, time outside, Outdoor play]
  description: The garden and getting fresh air
  categories: [out]
- names: [meals, food, nutrition, Meals & snacks]
  description: What the children eat
  categories: [food]
- names: [personal care, nappies and naps, daily routines, Care routines]
  description: "Nappies, toileting and sleep"
  categories: [rout]
- names: [cleanliness, hygiene, infection control, Clean environment]
  description: How clean rooms and toys are
  categories: [hyg]
- names: [updates, handover, communication, Information for parents]
  description: What parents are told about the day
  categories: [upd]
- names: [fees, price, value for money, Charges & billing]
  description: What it costs and how it is billed
  categories: [fee]
- names: [opening hours, flexibility, session availability, Hours & booking]
  description: Opening times and changing days
  categories: [hours]
- names: [overall, nursery in general, would recommend, General verdict]
  description: The nursery as a whole
  categories: [all]
- names: [learning and play, what children do, curriculum]
  description: Activities and what children gain from them
  categories: [dev, play, out]
- names: [staff, carers, the team]
  description: Anything about the people who work there
  categories: [warm, ratio]
