# Individuals tell a privacy authority how organisations handled their personal data
- names: [security, data breach, Security of processing, keeping my data safe]
  description: "Whether data is protected from loss, hacking and mistaken disclosure"
  categories: [sec]
- names: [access requests, getting a copy of my data, Right of access, subject access]
  description: Whether people are given the data held about them
  categories: [acc]
- names: [deletion, right to be forgotten, Erasure & retention, removing my data]
  description: Whether data is erased when asked or no longer needed
  categories: [del]
- names: [unwanted marketing, spam, Direct marketing / opt-outs, nuisance messages]
  description: "Sales calls, texts and emails and stopping them"
  categories: [mkt]
- names: [consent, having a choice, Lawful basis / permission, control over my data]
  description: Whether people are properly asked before data is used
  categories: [cons]
- names: [data sharing, selling data, Third-party disclosure, passing on my details]
  description: Deliberately giving or selling data to others
  categories: [share]
- names: [surveillance, being watched, Monitoring & CCTV, tracking]
  description: "Cameras, location tracking and monitoring of people"
  categories: [watch]
- names: [data accuracy, wrong records, Rectification, correct details]
  description: Whether records are right and corrected when wrong
  categories: [right]
- names: [transparency, openness, Privacy information, being told what happens]
  description: Whether the organisation explains what it does with data
  categories: [open]
- names: [distress, personal impact, Harm suffered, effect on me]
  description: "Emotional, financial or safety consequences for the person"
  categories: [harm]
- names: [the authority's handling, regulator's service, Casework quality, help from the commissioner]
  description: How the privacy authority itself deals with the case
  categories: [auth]
- names: [individual rights, data requests, Data subject rights]
  description: "Requests to see, correct or erase personal data"
  categories: [acc, del, right]
- names: [use of my data, privacy intrusion, Processing practices]
  description: What organisations choose to do with personal data
  categories: [mkt, share, watch, cons]
