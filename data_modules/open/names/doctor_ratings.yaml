# Patients rate individual doctors on a public ratings site
- names: [overall, the doctor in general, would recommend, Overall rating]
  description: A verdict on the doctor as a whole
  categories: [all]
- names: [bedside manner, warmth, compassion, Manner & empathy]
  description: How caring and pleasant the doctor is
  categories: [man]
- names: [listening, feeling heard, attentiveness, Listens to patients]
  description: Whether the doctor hears patients out
  categories: [lis]
- names: [knowledge, expertise, diagnostic skill, Medical competence]
  description: Whether the doctor knows medicine and diagnoses well
  categories: [know]
- names: [surgical skill, procedure results, operation outcome, Surgery & procedures]
  description: How well operations and procedures turn out
  categories: [surg]
- names: [explanations, clarity, answering questions, Explains conditions well]
  description: How clearly the doctor explains things
  categories: [exp]
- names: [time spent, not rushing, visit length, Time with patient]
  description: Whether the doctor gives enough time
  categories: [time]
- names: [punctuality, office wait, running on time, Promptness]
  description: Whether visits start on time
  categories: [pun]
- names: [honesty, integrity, trustworthiness, Ethics & motives]
  description: Whether the doctor is truthful and not money-driven
  categories: [hon]
- names: [open-mindedness, respect for my choices, non-judgmental, Respects patient's views]
  description: Whether the doctor accepts patients' choices and differences
  categories: [open]
- names: [responsiveness, returning calls, follow-up between visits, Availability after the visit]
  description: Whether the doctor answers messages and follows up
  categories: [resp]
- names: [office staff, front office, nurses and assistants, Staff helpfulness]
  description: How the doctor's staff behave and work
  categories: [staff]
- names: [communication, communication skills, Doctor-patient communication]
  description: How the doctor listens and explains
  categories: [lis, exp]
- names: [ability, clinical skill, Clinical quality]
  description: How good the doctor is at medicine
  categories: [know, surg]
- names: [time management, time, Use of time]
  description: Lateness and length of visits
  categories: [time, pun]
