# People using community mental health teams answer a service survey
- names: [overall, the service in general, general satisfaction, Overall view]
  description: A verdict on the service as a whole
  categories: [all]
- names: [waiting list, wait for treatment, time to be seen, Waiting times]
  description: How long it takes for help to begin
  categories: [wait]
- names: [eligibility, thresholds, being accepted for help, Referral criteria]
  description: Whether people are let in or turned away
  categories: [elig]
- names: [crisis support, emergency help, out-of-hours line, Crisis care]
  description: Help available when someone is in acute distress
  categories: [cri]
- names: [respect, not being judged, being treated as a person, Dignity & stigma]
  description: Whether people are treated without labels or contempt
  categories: [res]
- names: [involvement, having a say, shared decisions, Care planning together]
  description: Whether people help decide their own care
  categories: [inv]
- names: [continuity, staff turnover, keeping the same worker, Consistency of staff]
  description: Whether the same worker stays with the person
  categories: [con]
- names: [reliability, keeping promises, appointments kept, Dependability]
  description: Whether visits and calls happen as arranged
  categories: [rel]
- names: [medication, prescribing, medicine reviews, Medication management]
  description: How psychiatric medicines are chosen and monitored
  categories: [med]
- names: [therapy, talking therapies, groups and psychology, Psychological treatment]
  description: Quality and amount of therapy provided
  categories: [ther]
- names: [recovery, getting better, hope and progress, Outcomes]
  description: Whether the person's life and health have improved
  categories: [rec]
- names: [family involvement, support for carers, including relatives, Carers & family]
  description: How relatives are included and supported
  categories: [fam]
- names: [practical help, help with money and housing, benefits and work support, Social needs]
  description: "Help with benefits, housing, work and daily life"
  categories: [prac]
- names: [discharge, ending support, being signed off, Endings & transitions]
  description: How leaving or moving between services is handled
  categories: [end]
- names: [access, getting help, Access to care]
  description: Getting into the service in the first place
  categories: [wait, elig]
- names: [treatment, interventions, Treatments offered]
  description: Medicines and therapies the service provides
  categories: [med, ther]
