# People claiming welfare benefits describe their experience to researchers
- names: [adequacy, benefit amount, Level of payment, having enough to live on]
  description: Whether the money covers basic living costs
  categories: [enough]
- names: [wait for first payment, claim processing time, Decision delays, time to get an answer]
  description: How long a new claim or decision takes
  categories: [first]
- names: [payment reliability, being paid correctly, Payment errors / stoppages, regular payments]
  description: Whether the right sum arrives on the right day
  categories: [reli]
- names: [application form, applying, Claim process & evidence, paperwork]
  description: How hard the forms and evidence demands are
  categories: [form]
- names: [health assessment, medical, Capability assessment & report, the assessor]
  description: How health assessments are carried out and written up
  categories: [assess]
- names: [work coach, job adviser, Caseworker relationship, my adviser's support]
  description: How helpful and understanding the personal adviser is
  categories: [coach]
- names: [help into work, training and job offers, Employment support, job prospects]
  description: Whether courses and vacancies offered lead towards work
  categories: [job]
- names: [sanctions, conditions, Conditionality & penalties, rules I must follow]
  description: Requirements on claimants and the punishment for missing them
  categories: [sanc]
- names: [dignity, stigma, Respect / being judged, feeling like a person]
  description: Whether claiming leaves people feeling respected or ashamed
  categories: [dig]
- names: [mental health, stress, Wellbeing impact, anxiety from claiming]
  description: What the system does to people's state of mind
  categories: [mind]
- names: [online account, digital access, Journal / website, managing my claim online]
  description: Using the website and online journal
  categories: [online]
- names: [appeals, challenging a decision, Reconsideration & tribunal, right of review]
  description: How challenges to decisions are handled
  categories: [appeal]
- names: [overall, the system in general, General view, benefits system]
  description: A verdict on the benefits system as a whole
  categories: [gen]
- names: [money, payments, Financial support]
  description: Anything about how much is paid and when
  categories: [enough, first, reli]
- names: [emotional impact, how it makes me feel, Human cost]
  description: How claiming affects feelings and self-worth
  categories: [dig, mind]
