# Referees comment on research and community grant applications
- names: [proposal overall, overall assessment, funding recommendation, general verdict]
  description: A verdict on the whole application or whether to fund it
  categories: [gen]
- names: [project novelty, originality, innovation, New contribution]
  description: Whether the idea is new
  categories: [nov]
- names: [project impact, significance, importance, Benefit & relevance]
  description: How much difference the work would make
  categories: [imp]
- names: [project feasibility, achievability, realism of timetable, Deliverability / risk]
  description: Whether it can be done in the time available
  categories: [feas]
- names: [project methods, methodology, study design, Rigour]
  description: "Soundness of design, sampling and analysis"
  categories: [meth]
- names: [team experience, track record, expertise, Applicant qualifications]
  description: Whether the applicants have the skills and history
  categories: [exp]
- names: [team capacity, staff time, availability, Time commitment]
  description: Whether enough people and hours are committed
  categories: [cap]
- names: [budget justification, costs, value for money, Resources requested]
  description: Whether the sums asked for are reasonable
  categories: [bud]
- names: [proposal clarity, writing, presentation, Readability]
  description: How clearly the application is written
  categories: [clar]
- names: [ethics, participant protection, consent, Ethics & safeguarding]
  description: Care for the rights and welfare of participants
  categories: [eth]
- names: [fit to the call, remit, eligibility, Strategic alignment]
  description: Whether it matches what the scheme funds
  categories: [fit]
- names: [team, applicants, personnel]
  description: Anything about the people who would do the work
  categories: [exp, cap]
- names: [merit of the idea, scientific value, case for the work]
  description: Why the work is worth doing
  categories: [nov, imp]
