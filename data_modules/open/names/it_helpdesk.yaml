# Employees rate a closed ticket with their company's IT service desk
- names: [response time, speed, waiting for help, Timeliness of support]
  description: How quickly a ticket is picked up and dealt with
  categories: [speed]
- names: [resolution, problem solved, quality of the fix, Outcome / effectiveness]
  description: Whether the fault was really and lastingly put right
  categories: [fix]
- names: [technician attitude, courtesy, feeling respected, Patience & politeness]
  description: How kindly and patiently the technicians treat people
  categories: [manner]
- names: [technician knowledge, expertise, competence, Technical ability]
  description: Whether the technicians know what they are doing
  categories: [skill]
- names: [being kept informed, updates, ticket status communication, Progress & follow-up]
  description: Whether people hear what is happening with their ticket
  categories: [update]
- names: [plain language, clarity, clear explanations, Jargon / understandability]
  description: How easy instructions and explanations are to understand
  categories: [plain]
- names: [ticket portal, self-service site, logging a request, Request forms]
  description: The website and forms used to raise a ticket
  categories: [portal]
- names: [equipment, hardware, work devices, IT kit provided]
  description: "The computers, phones and printers issued to staff"
  categories: [kit]
- names: [security rules, IT policy, restrictions, Passwords & permissions policy]
  description: "Password rules, blocked sites and limits on what staff may do"
  categories: [rules]
- names: [ownership, taking responsibility, not being passed around, Accountability / handoffs]
  description: Whether someone takes charge of a problem rather than passing it on
  categories: [own]
- names: [overall, general satisfaction, helpdesk in general, Overall service]
  description: A verdict on the service desk as a whole
  categories: [all]
- names: [technicians, IT staff, support team]
  description: Anything about the people who handle tickets
  categories: [manner, skill]
- names: [communication, information, Keeping users in the picture]
  description: How the desk tells and explains things
  categories: [update, plain]
