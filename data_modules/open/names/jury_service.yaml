# Jurors fill in an exit survey at the end of their service
- names: [overall, jury service in general, the experience, General satisfaction]
  description: "A verdict on the whole experience, or vague praise or blame"
  categories: [all]
- names: [use of my time, waiting around, efficiency, Delays]
  description: Whether jurors' time is used well or wasted
  categories: [time]
- names: [being kept informed, instructions, knowing what to expect, Information & briefing]
  description: How well jurors are told what is happening and what to do
  categories: [inf]
- names: [feeling appreciated, courtesy, respect for jurors, Staff attitude]
  description: Whether jurors are thanked and treated politely
  categories: [val]
- names: [expenses, loss of earnings, juror pay, Financial impact]
  description: Whether jurors are left out of pocket
  categories: [exp]
- names: [facilities, waiting room comfort, seating and refreshments, Jury accommodation]
  description: "The rooms, seats and food provided"
  categories: [fac]
- names: [feeling safe, security, separation from defendants, Intimidation]
  description: Whether jurors are protected from people in the case
  categories: [safe]
- names: [emotional impact, distress, support afterwards, Juror wellbeing]
  description: How upsetting evidence and its aftermath are handled
  categories: [emo]
- names: [flexibility, deferral, changing dates, Excusal requests]
  description: Whether personal commitments are accommodated
  categories: [flex]
- names: [following the trial, hearing and seeing evidence, understanding the case, Clarity of proceedings]
  description: "Whether jurors can hear, see and understand the trial"
  categories: [fol]
- names: [welfare, looking after jurors, Duty of care]
  description: Anything about protecting jurors from harm
  categories: [safe, emo]
