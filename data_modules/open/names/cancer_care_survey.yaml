# People treated for cancer answer a national experience survey
- names: [overall, care in general, overall rating, General comments]
  description: A verdict on cancer care as a whole
  categories: [all]
- names: [speed of diagnosis, early detection, time to diagnosis, Diagnostic pathway]
  description: How quickly the cancer was found
  categories: [dx]
- names: [breaking the news, sensitivity of diagnosis, how I was told, Delivering bad news]
  description: The way diagnosis or bad results were given
  categories: [news]
- names: [treatment delays, timely treatment, starting treatment, Treatment timeliness]
  description: Whether treatment began and continued on schedule
  categories: [start]
- names: [specialist nurse, key worker, named contact, Clinical nurse specialist]
  description: "Help from, and reaching, the named nurse"
  categories: [cns]
- names: [involvement in decisions, treatment choice, having a say, Shared decision making]
  description: Whether the patient's wishes shaped treatment
  categories: [dec]
- names: [side effects, managing side effects, symptom control, Side effect information & help]
  description: Warning of and help with treatment effects
  categories: [side]
- names: [emotional support, psychological care, help coping, Wellbeing support]
  description: "Help with fear, low mood and coping"
  categories: [emo]
- names: [financial help, money advice, benefits support, Financial impact]
  description: Help with the costs of being ill
  categories: [fin]
- names: [travel, getting to treatment, distance, Transport & travel burden]
  description: The journey to and from treatment
  categories: [trav]
- names: [coordination, teams working together, joined-up care, Communication between services]
  description: "Whether hospitals, departments and GP share information"
  categories: [team]
- names: [confidence in doctors, expertise, trust in the team, Clinical competence]
  description: Faith in the skill of those treating them
  categories: [conf]
- names: [aftercare, life after treatment, follow-up, Survivorship support]
  description: Support and checks once treatment ends
  categories: [after]
- names: [chemo unit, treatment environment, day unit comfort, Facilities]
  description: Comfort of the places where treatment is given
  categories: [unit]
- names: [waiting for results, scan results, result turnaround, Test result delays]
  description: How soon scan and test results are given
  categories: [res]
- names: [timeliness, delays, Waiting]
  description: Any waiting along the cancer pathway
  categories: [dx, start, res]
- names: [support, holistic care, Wider support]
  description: Help beyond the medical treatment itself
  categories: [emo, fin, after]
