# New parents comment on the health visiting service
- names: [overall, the service generally, general satisfaction, Overall view]
  description: "A verdict on the whole service, thanks or vague praise or blame"
  categories: [all]
- names: [advice consistency, conflicting advice, same message, Agreement between staff]
  description: Whether different staff tell parents the same thing
  categories: [acons]
- names: [advice usefulness, practical tips, helpful guidance, Quality of advice]
  description: "Whether advice on sleep, weaning and care is sound and usable"
  categories: [ause]
- names: [visit frequency, amount of contact, being seen enough, Number of checks]
  description: How often the family is seen or contacted
  categories: [vfreq]
- names: [visit timekeeping, turning up, punctuality, Reliability of appointments]
  description: Whether visits happen when they were arranged
  categories: [vtime]
- names: [visit length, not being rushed, time to talk, Time given]
  description: Whether there is enough time during a visit
  categories: [vlen]
- names: [parent wellbeing, mental health support, care for the mother, Postnatal mood]
  description: Attention to how the parent is coping emotionally
  categories: [mind]
- names: [parent respect, feeling judged, respecting our choices, Non-judgemental approach]
  description: Whether parents feel criticised or trusted
  categories: [judge]
- names: [feeding support, breastfeeding help, bottle and breast, Infant feeding]
  description: Help with getting the baby feeding
  categories: [feed]
- names: [father inclusion, dads, involving partners, Whole family approach]
  description: Whether fathers and partners are included
  categories: [dad]
- names: [advice, guidance given, Information & advice]
  description: Anything about what parents are told
  categories: [acons, ause]
- names: [visits, home visits, appointments]
  description: Anything about how visits are arranged and run
  categories: [vfreq, vtime, vlen]
