# Charities and researchers tell a funder about applying for its grants
- names: [guidance, eligibility criteria, clarity of guidelines, Information for applicants]
  description: How clear the rules and priorities are
  categories: [guide]
- names: [application form, questions asked, word limits, Form design]
  description: The questions and layout of the form
  categories: [form]
- names: [online portal, website, submission system, Grants platform]
  description: The online system for applying
  categories: [portal]
- names: [effort required, proportionality, time spent applying, Applicant burden]
  description: Work needed compared with the money on offer
  categories: [effort]
- names: [deadlines, application window, time to prepare, Call timing]
  description: When calls open and close
  categories: [dead]
- names: [decision time, waiting for a result, turnaround, Speed of decision]
  description: How long a decision takes
  categories: [speed]
- names: [grants officers, staff helpfulness, programme staff, Support from the funder]
  description: Help and manner of the funder's staff
  categories: [staff]
- names: [fairness, level playing field, impartiality, Equity of selection]
  description: Whether all applicants have an equal chance
  categories: [fair]
- names: [feedback, reasons for rejection, reviewer comments, Explanation of decision]
  description: What applicants are told about why
  categories: [fb]
- names: [grant size, amount awarded, funding level, Size & length of award]
  description: How much money is given and for how long
  categories: [size]
- names: [flexibility, restrictions on spending, unrestricted funding, Terms of use]
  description: Freedom in how the money is used
  categories: [flex]
- names: [payments, receiving the money, instalments, Disbursement]
  description: Whether money arrives when it should
  categories: [paym]
- names: [reporting, monitoring requirements, progress reports, Reporting & evaluation]
  description: What grantees must report afterwards
  categories: [report]
- names: [understanding our work, knowing the sector, funder's insight, Understanding of context]
  description: Whether the funder grasps applicants' field and community
  categories: [und]
- names: [overall, funder in general, would apply again, General experience]
  description: A verdict on the funder as a whole
  categories: [all]
- names: [applying, application process, making a bid]
  description: Everything up to submitting
  categories: [guide, form, portal, effort, dead]
- names: [the grant, award terms, being a grantee]
  description: The award and its conditions
  categories: [size, flex, paym, report]
