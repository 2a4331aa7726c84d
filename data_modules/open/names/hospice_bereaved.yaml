# Bereaved relatives answer a hospice's survey some months after a death
- names: [overall, the hospice in general, general gratitude, Overall care]
  description: A verdict on the hospice's care as a whole
  categories: [all]
- names: [comfort, pain and symptom control, freedom from pain, Symptom management]
  description: "Whether pain, breathlessness and distress were relieved"
  categories: [sym]
- names: [dignity, respect for the person, personal care, Dignity & respect]
  description: Whether the dying person was treated with dignity
  categories: [dig]
- names: [wishes honoured, choice, dying where they wanted, Patient's preferences]
  description: Whether the person's own wishes were followed
  categories: [wish]
- names: [knowing what to expect, honesty about dying, being prepared, Information about the end]
  description: Whether family were told frankly what was coming
  categories: [prep]
- names: [being there at the end, time together, visiting, Presence of family]
  description: Whether relatives could be with the person
  categories: [there]
- names: [kindness to family, compassion, looking after relatives, Support for family during care]
  description: How staff treated relatives during the illness
  categories: [kind]
- names: [spiritual care, faith and culture, chaplaincy, Religious & cultural needs]
  description: Respect and provision for beliefs and customs
  categories: [spir]
- names: [bereavement support, grief counselling, contact afterwards, Support after the death]
  description: Help given to relatives after the death
  categories: [grief]
- names: [peacefulness, surroundings, rooms and gardens, Environment]
  description: Whether the place was calm and pleasant
  categories: [peace]
- names: [out-of-hours help, night and weekend response, reaching someone, Help when needed at home]
  description: Getting help at home at any hour
  categories: [ooh]
- names: [admission, getting a bed, timely referral, Access to hospice]
  description: Whether hospice care began soon enough
  categories: [adm]
- names: [care of the patient, patient care, Care of the dying person]
  description: How the dying person was cared for
  categories: [sym, dig, wish]
- names: [family support, care of relatives, Support for families]
  description: How relatives were helped before and after
  categories: [kind, grief, prep]
