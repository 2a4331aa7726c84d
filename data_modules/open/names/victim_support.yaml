# Victims of crime give feedback on a support charity
- names: [overall, the support in general, general satisfaction, Overall helpfulness]
  description: "A verdict on the whole service, thanks or vague praise or blame"
  categories: [all]
- names: [being believed, not being blamed, validation, Taken seriously]
  description: Whether victims feel believed and free of blame
  categories: [bel]
- names: [being listened to, empathy, someone to talk to, Emotional support]
  description: Whether workers give time and really listen
  categories: [lis]
- names: [feeling safer, safety planning, home security, Protection]
  description: Whether the victim is and feels safer from further harm
  categories: [safe]
- names: [case updates, being kept informed, news of the case, Progress information]
  description: Being told what is happening with the case
  categories: [upd]
- names: [court support, help giving evidence, trial preparation, Witness care]
  description: Help before and during court
  categories: [court]
- names: [compensation help, claims, financial assistance, Money & forms]
  description: Help to claim compensation or replace losses
  categories: [comp]
- names: [speed of first contact, response time, waiting for help, Timeliness]
  description: How soon support begins after the crime
  categories: [first]
- names: [control, going at my pace, no pressure, Choice & consent]
  description: Whether the victim decides what happens and when
  categories: [pace]
- names: [length of support, how it ended, number of sessions, Case closure]
  description: Whether support lasts long enough and ends well
  categories: [end]
- names: [recovery, coping, getting back to normal, Wellbeing outcomes]
  description: Whether the victim is better able to get on with life
  categories: [cope]
- names: [how I was treated, caseworker approach, Trauma-informed practice]
  description: How workers relate to the victim
  categories: [bel, lis, pace]
- names: [practical help, help with the justice process, Advocacy]
  description: "Help with the case, the court and claims"
  categories: [upd, court, comp]
