# People who recently had contact with the police answer a follow-up survey
- names: [call answering, getting through, Initial contact / control room, ease of reporting]
  description: How easy it is to reach police and report something
  categories: [call]
- names: [response time, speed of arrival, Attendance, how fast they came]
  description: Whether and how quickly officers come out
  categories: [arrive]
- names: [respect, officer courtesy, Treatment & dignity, being spoken to properly]
  description: Whether officers are polite and treat people with dignity
  categories: [resp]
- names: [being taken seriously, being believed, Listening to the victim, feeling heard]
  description: Whether the person's account is listened to and believed
  categories: [serious]
- names: [fairness, discrimination, Equal treatment / profiling, impartiality]
  description: Whether people are treated alike whoever they are
  categories: [fair]
- names: [use of force, physical handling, Restraint / proportionality, rough treatment]
  description: Whether any physical force used was reasonable
  categories: [force]
- names: [investigation, evidence gathering, Lines of enquiry, detective work]
  description: How thoroughly the crime is looked into
  categories: [inv]
- names: [updates, follow-up, Keeping victims informed, hearing back]
  description: Whether people are told how the case is progressing
  categories: [upd]
- names: [explanation, knowing my rights, Reasons & next steps, advice given]
  description: Whether officers explain what they are doing and why
  categories: [expl]
- names: [victim support, aftercare, Welfare & referrals, emotional support]
  description: Comfort and referral to help after the incident
  categories: [supp]
- names: [feeling safe, reassurance, Protection from further harm, personal safety]
  description: Whether the person feels safer after the contact
  categories: [safe]
- names: [outcome, result, Justice done, case result]
  description: Whether offenders are caught and property returned
  categories: [out]
- names: [overall, police in general, general satisfaction, Whole experience]
  description: A verdict on the police service as a whole
  categories: [gen]
- names: [officer conduct, how I was treated, Procedural justice]
  description: Anything about how officers treat the person
  categories: [resp, serious, fair, force]
- names: [case handling, what happened next, Investigation & result]
  description: What is done about the case after the report
  categories: [inv, upd, out]
