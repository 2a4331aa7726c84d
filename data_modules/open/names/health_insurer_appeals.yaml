# Members write to a health insurer to appeal or comment on claim decisions
- names: [overall, the insurer in general, general satisfaction, Company overall]
  description: A verdict on the insurer as a whole
  categories: [all]
- names: [fairness, fair decision, justice of the outcome, Fairness of claim decision]
  description: Whether a claim or appeal was decided fairly
  categories: [fair]
- names: [reasons given, explanation of denial, clear decision letters, Transparency of decisions]
  description: Whether the insurer explains its decisions understandably
  categories: [why]
- names: [processing time, speed of decision, delays, Claim & appeal turnaround]
  description: How long claims and appeals take
  categories: [speed]
- names: [prior authorization, pre-approval, preauthorisation, Approval before treatment]
  description: Getting permission ahead of care
  categories: [pa]
- names: [network, in-network providers, choice of doctors, Provider network & directory]
  description: Which doctors and hospitals are in the plan
  categories: [net]
- names: [drug coverage, formulary, prescription benefits, Pharmacy benefit]
  description: Which medicines the plan pays for
  categories: [drug]
- names: [out-of-pocket costs, deductibles and copays, my share of the bill, Cost sharing]
  description: What members must pay toward care
  categories: [oop]
- names: [premiums, monthly cost, rate increases, Premium price]
  description: What the policy itself costs
  categories: [prem]
- names: [paperwork, forms and documents, submitting evidence, Administrative burden]
  description: "Effort of sending forms, and whether they get lost"
  categories: [doc]
- names: [consistency, conflicting answers, accurate information from agents, Reliability of what I was told]
  description: Whether staff give the same correct answer
  categories: [cons]
- names: [empathy, agent courtesy, being treated humanely, Representative attitude]
  description: How kindly staff treat members
  categories: [emp]
- names: [hold times, reaching someone, phone access, Contactability]
  description: How easy it is to reach a person
  categories: [hold]
- names: [reimbursement, getting paid, refund of expenses, Payment of approved claims]
  description: Whether approved money arrives correctly
  categories: [pay]
- names: [impact on health, stress caused, effect on my life, Consequences for the member]
  description: What the insurer's handling did to health and wellbeing
  categories: [harm]
- names: [cost, affordability, Costs]
  description: What members pay in any form
  categories: [oop, prem]
- names: [customer service, member services, Service from agents]
  description: Dealing with the insurer's representatives
  categories: [cons, emp, hold]
- names: [coverage, benefits, What the plan covers]
  description: Providers and medicines included in the plan
  categories: [net, drug]
