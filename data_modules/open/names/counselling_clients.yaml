# Clients fill in an end-of-therapy form at a counselling charity
- names: [overall, the service in general, would recommend, General satisfaction]
  description: A verdict on the counselling service as a whole
  categories: [all]
- names: [feeling heard, being understood, listening, Empathy & understanding]
  description: Whether the counsellor listened and understood
  categories: [heard]
- names: [acceptance, not being judged, safe to open up, Emotional safety]
  description: Whether the client could speak without judgement
  categories: [acc]
- names: [coping tools, practical strategies, techniques, Skills to take away]
  description: Whether usable methods were given
  categories: [tool]
- names: [progress, personal change, feeling better, Outcomes & impact]
  description: Whether the client's life or feelings improved
  categories: [chg]
- names: [pace, going at my speed, control over sessions, Client-led pacing]
  description: Whether the client set the speed and topics
  categories: [pace]
- names: [professionalism, boundaries, counsellor conduct, Professional behaviour]
  description: "Whether the counsellor was punctual, focused and appropriate"
  categories: [prof]
- names: [confidentiality, privacy, keeping things private, Confidentiality & records]
  description: Whether what is said stays private
  categories: [conf]
- names: [cultural understanding, identity awareness, inclusivity, Culture & diversity]
  description: "Understanding of the client's culture, faith or identity"
  categories: [cult]
- names: [number of sessions, length of therapy, session allowance, Amount of counselling]
  description: Whether enough sessions were offered
  categories: [num]
- names: [waiting time, wait to start, waiting list, Time to first session]
  description: How long before counselling began
  categories: [wait]
- names: [flexibility, appointment times, phone or in-person options, Scheduling & format]
  description: Choice of time and way of meeting
  categories: [flex]
- names: [fees, affordability, cost, Sliding scale & donations]
  description: What clients are asked to pay
  categories: [fee]
- names: [room, setting, comfort of the space, Counselling environment]
  description: What the counselling room is like
  categories: [room]
- names: [relationship, therapeutic relationship, Connection with counsellor]
  description: How understood and accepted the client felt
  categories: [heard, acc, cult]
- names: [access, accessibility of the service, Getting counselling]
  description: Practical ease of getting counselling
  categories: [wait, flex, fee]
