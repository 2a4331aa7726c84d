# Homeowners review builders, plumbers and electricians on a find-a-trade site
- names: [workmanship, quality of work, finish, Standard of work]
  description: How well the job is done
  categories: [work]
- names: [durability, lasting repair, holding up over time, Longevity]
  description: Whether the work stays sound afterwards
  categories: [last]
- names: [reliability, turning up, punctuality, Attendance / timekeeping]
  description: Whether they come when they say they will
  categories: [turn]
- names: [time to complete, finishing on schedule, job duration, Speed of work]
  description: How long the job takes against what was promised
  categories: [speed]
- names: [price, value for money, rates, Cost]
  description: Whether the price is reasonable
  categories: [price]
- names: [sticking to the quote, accurate estimate, cost overruns, Quote vs final bill]
  description: Whether the final bill matches the estimate
  categories: [quote]
- names: [honesty, trustworthiness, integrity, Honest dealing]
  description: Whether they tell the truth and can be trusted
  categories: [hon]
- names: [communication, keeping me informed, updates, Contact & explanation]
  description: "How well they reply, explain and update"
  categories: [comm]
- names: [tidiness, mess, care for the home, Clean-up & protection]
  description: Whether they protect the home and clear up
  categories: [tidy]
- names: [politeness, manner, respect, Courtesy]
  description: How pleasantly they behave to the household
  categories: [man]
- names: [expertise, advice, problem solving, Technical knowledge]
  description: Whether they diagnose problems and advise well
  categories: [know]
- names: [safety, regulations and certificates, compliance, Safe working]
  description: "Whether work is safe, legal and certified"
  categories: [safe]
- names: [aftercare, fixing snags, guarantee, Putting things right]
  description: Whether they come back to put faults right
  categories: [after]
- names: [overall, would recommend, tradesperson general, General verdict]
  description: A verdict on the firm or job as a whole
  categories: [all]
- names: [money, charges, Pricing]
  description: Anything about what is charged
  categories: [price, quote]
- names: [timing, time, Timeliness]
  description: Turning up and finishing on time
  categories: [turn, speed]
