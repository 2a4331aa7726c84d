# Witnesses, jurors and parties fill in a courthouse exit survey
- names: [waiting on the day, time spent waiting, Punctuality of hearings, hanging around]
  description: How long people wait in the building to be called
  categories: [wait]
- names: [adjournments, case delays, Listing / cancellations, time to reach a hearing]
  description: Postponed hearings and the months taken to reach trial
  categories: [adj]
- names: [the judge, judge's manner, Judicial conduct, magistrates]
  description: How the judge or magistrates behave towards people
  categories: [judge]
- names: [fair hearing, having my say, Procedural fairness, equal chance]
  description: Whether each side gets a proper chance to be heard
  categories: [fair]
- names: [court staff, ushers and clerks, Staff helpfulness, counter service]
  description: "Help and courtesy from ushers, clerks and volunteers"
  categories: [staff]
- names: [understanding proceedings, legal jargon, Information & guidance, knowing what is going on]
  description: Whether lay people can follow the process and forms
  categories: [under]
- names: [feeling safe, separation from the other side, Witness protection, intimidation]
  description: Whether people are shielded from those they fear
  categories: [safe]
- names: [security checks, entrance screening, Search on entry, guards at the door]
  description: The searches and guards at the entrance
  categories: [screen]
- names: [facilities, comfort, Waiting areas & refreshments, state of the building]
  description: "Seats, toilets, heating, food and upkeep"
  categories: [fac]
- names: [wayfinding, signage, Finding the courtroom, directions]
  description: How easily people find where to go
  categories: [sign]
- names: [accessibility, disability and language needs, Adjustments & interpreters, inclusion]
  description: Provision for disabled people and those needing an interpreter
  categories: [access]
- names: [technology, video links, Remote hearings / IT, courtroom equipment]
  description: "Whether links, screens and online systems work"
  categories: [tech]
- names: [costs, fees and expenses, Financial burden, being out of pocket]
  description: Court fees and repayment of expenses or lost earnings
  categories: [cost]
- names: [overall, general experience, Overall satisfaction, the court in general]
  description: A verdict on the court visit as a whole
  categories: [gen]
- names: [delays, timeliness, Time taken]
  description: "Any waiting, on the day or beforehand"
  categories: [wait, adj]
- names: [the building, premises, Courthouse environment]
  description: The courthouse and getting into and around it
  categories: [fac, sign, screen]
