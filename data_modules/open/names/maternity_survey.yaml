# New mothers describe care in pregnancy, birth and the weeks after
- names: [overall, maternity care in general, whole experience, General feedback]
  description: A verdict on maternity care as a whole
  categories: [all]
- names: [choice, involvement in decisions, consent and control, Birth choices respected]
  description: Whether the mother's wishes and consent guided her care
  categories: [cho]
- names: [being believed, concerns taken seriously, feeling heard, Listening]
  description: Whether staff acted on what the mother told them
  categories: [bel]
- names: [kindness, staff manner, compassion, Attitude of staff]
  description: How warmly staff spoke and behaved
  categories: [kind]
- names: [continuity, same midwife, continuity of carer, Named midwife]
  description: Whether she saw the same people throughout
  categories: [con]
- names: [feeding support, breastfeeding help, infant feeding, Feeding advice]
  description: Help with breast or bottle feeding
  categories: [feed]
- names: [pain relief, epidural and gas, analgesia in labour, Managing pain]
  description: Access to pain relief and how it worked
  categories: [pain]
- names: [partner involvement, birth partners, including dads, Partners & visiting]
  description: Whether partners were welcomed and allowed to stay
  categories: [par]
- names: [staffing, enough midwives, staffing levels, Workload / availability]
  description: Whether enough staff were available to help
  categories: [lev]
- names: [safety, feeling in safe hands, clinical safety, Safe care of mother and baby]
  description: Whether risks and emergencies were handled competently
  categories: [safe]
- names: [emotional wellbeing, mental health support, perinatal mental health, Psychological support]
  description: Attention paid to the mother's mood and trauma
  categories: [mh]
- names: [facilities, ward environment, rooms, Accommodation & equipment]
  description: "Comfort and state of rooms, pools and bathrooms"
  categories: [fac]
- names: [information, antenatal information, knowing what to expect, Explanations & advice]
  description: "Clarity of explanations about pregnancy, birth and recovery"
  categories: [inf]
- names: [having a voice, woman-centred care, Autonomy]
  description: Whether the mother's views counted
  categories: [cho, bel]
- names: [midwives and staff, workforce, Staff]
  description: Anything about who provided the care
  categories: [kind, con, lev]
