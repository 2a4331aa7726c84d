# Borrowers give feedback after an ombudsman handled their mortgage complaint
- names: [impartiality, fairness, Independence / bias, even-handed treatment]
  description: Whether the ombudsman treats borrower and lender equally
  categories: [fair]
- names: [being listened to, feeling heard, Understanding the complaint, grasp of my case]
  description: Whether the borrower's own account was taken in
  categories: [heard]
- names: [timeliness, delays, Case duration, time to decision]
  description: How long the ombudsman took over the case
  categories: [time]
- names: [investigator's knowledge, expertise, Technical competence, mortgage know-how]
  description: How well the investigator understands mortgages and the rules
  categories: [know]
- names: [investigator's manner, empathy, Courtesy & sensitivity, kindness]
  description: How warmly and politely the ombudsman's staff behave
  categories: [kind]
- names: [progress updates, keeping in touch, Ongoing communication, replies to messages]
  description: Whether staff keep the borrower informed and answer messages
  categories: [contact]
- names: [clarity, plain language, Explanation of decision, understandable letters]
  description: Whether letters and reasons are easy to follow
  categories: [clear]
- names: [compensation, redress, Remedy awarded, size of the award]
  description: The money or other remedy that was awarded
  categories: [money]
- names: [enforcement, powers, Lender compliance, making the decision stick]
  description: Whether the lender is made to do as told
  categories: [enforce]
- names: [ease of complaining, forms, Submitting a case, effort required]
  description: How easy it is to lodge the complaint and evidence
  categories: [ease]
- names: [lender's conduct, the bank, Original mortgage problem, mortgage provider]
  description: How the mortgage lender itself treated the borrower
  categories: [lender]
- names: [overall, service in general, would recommend, General satisfaction]
  description: A verdict on the ombudsman service as a whole
  categories: [gen]
- names: [the investigator, case handler, Ombudsman staff]
  description: Anything about the skill or manner of the handler
  categories: [know, kind]
- names: [outcome, what I got out of it, Result & remedy]
  description: The remedy and whether it is delivered
  categories: [money, enforce]
