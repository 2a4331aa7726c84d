# Applicants, hired or not, comment on a company's recruitment process
- names: [application form, applying online, careers site, Ease of application]
  description: Filling in and sending the application
  categories: [form]
- names: [job description, advert accuracy, role information, Job posting / role clarity]
  description: Whether the role was described fully and truthfully
  categories: [ad]
- names: [updates, being kept informed, status communication, Contact & follow-up]
  description: Hearing where the application stands
  categories: [upd]
- names: [speed, length of process, time to hire, Pace / number of stages]
  description: How long the process took and how many rounds
  categories: [speed]
- names: [recruiter, talent team, recruiter helpfulness, Recruitment contact]
  description: The recruiter's conduct and help
  categories: [rec]
- names: [interviewers, panel, interviewer conduct, Hiring team behaviour]
  description: How prepared and courteous the interviewers were
  categories: [int]
- names: [interview questions, relevance of questions, what was asked, Interview content]
  description: The questions put to the candidate
  categories: [q]
- names: [assessment, test task, take-home exercise, Tests & assignments]
  description: "Tests, tasks and case studies set"
  categories: [test]
- names: [scheduling, interview arrangements, timekeeping, Booking / logistics]
  description: "Fixing, moving and keeping appointment times"
  categories: [sched]
- names: [fairness, equal chance, bias, Impartial selection]
  description: Whether everyone had a real and equal chance
  categories: [fair]
- names: [feedback, reasons for decision, rejection feedback, Post-interview debrief]
  description: Explanation given of the result
  categories: [fb]
- names: [offer, salary offer, package, Terms & negotiation]
  description: The pay and terms offered
  categories: [offer]
- names: [overall experience, process in general, would apply again, General impression]
  description: A verdict on the whole recruitment experience
  categories: [all]
- names: [selection stage, interviews and tests, being assessed]
  description: Everything about being interviewed and tested
  categories: [int, q, test]
- names: [communication, hearing back, messages from the employer]
  description: All information about progress and outcome
  categories: [upd, fb]
