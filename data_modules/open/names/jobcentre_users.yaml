# Claimants comment on a public employment office
- names: [overall, the jobcentre in general, general opinion, Overall service]
  description: "A verdict on the whole service, thanks or vague praise or blame"
  categories: [all]
- names: [coach manner, adviser attitude, being treated with respect, Courtesy]
  description: How politely and humanely work coaches behave
  categories: [cman]
- names: [coach knowledge, adviser competence, correct information, Expertise]
  description: Whether work coaches know the rules and the job market
  categories: [ckno]
- names: [coach continuity, same adviser, being passed around, Consistency of contact]
  description: Whether claimants keep the same work coach
  categories: [ccon]
- names: [job relevance, suitable vacancies, matching my skills, Quality of job leads]
  description: Whether suggested jobs fit skills and aims
  categories: [jrel]
- names: [sanction fairness, penalties, threats to stop money, Conditionality]
  description: Whether sanctions and demands are fair
  categories: [sanc]
- names: [payment speed, waiting for money, paid on time, Timeliness of benefit]
  description: How promptly money arrives
  categories: [pspd]
- names: [payment accuracy, right amount, errors and deductions, Correct calculation]
  description: Whether the amount paid is right
  categories: [pacc]
- names: [understanding my circumstances, allowances for health and caring, flexibility, Reasonable adjustments]
  description: "Whether illness, disability and children are taken into account"
  categories: [circ]
- names: [online account, journal, website, Digital service]
  description: Using the online claim and messaging system
  categories: [web]
- names: [job readiness, confidence, CV and interview help, Employability]
  description: Whether claimants become better able to get work
  categories: [conf]
- names: [work coach, advisers, staff]
  description: Anything about the work coaches
  categories: [cman, ckno, ccon]
- names: [payments, benefit money, my money]
  description: Anything about being paid
  categories: [pspd, pacc]
