# Clients give feedback to a high-street law firm when their matter closes
- names: [legal expertise, quality of advice, competence, Knowledge of the law]
  description: Whether the lawyer knows the law and advises well
  categories: [exp]
- names: [clear explanations, plain English, understanding the process, Clarity / jargon]
  description: Whether things are explained so the client understands
  categories: [plain]
- names: [being kept informed, updates, progress reports, Proactive communication]
  description: Whether the firm tells clients what is happening unasked
  categories: [upd]
- names: [responsiveness, returning calls, getting hold of someone, Availability / contact]
  description: Whether calls and emails are answered
  categories: [reach]
- names: [speed, delays, time taken, Timeliness of the matter]
  description: How quickly the work is moved along
  categories: [speed]
- names: [attention to detail, accuracy, mistakes in paperwork, Document accuracy]
  description: Whether documents are correct and nothing is missed
  categories: [det]
- names: [empathy, compassion, being listened to, Sensitivity & respect]
  description: Whether clients are heard and treated kindly
  categories: [emp]
- names: [being on my side, fighting my corner, advocacy, Commitment to the client]
  description: Whether the lawyer pushes for the client's interests
  categories: [side]
- names: [continuity, same solicitor throughout, handovers, Consistency of case handler]
  description: Whether one person sees the matter through
  categories: [cont]
- names: [fees, cost, value for money, Level of charges]
  description: Whether the fees are reasonable
  categories: [fee]
- names: [cost transparency, clear billing, no surprises, Estimates & invoices]
  description: Whether costs are made clear in advance
  categories: [open]
- names: [confidentiality, privacy, discretion, Data protection]
  description: Whether private information is kept private
  categories: [conf]
- names: [outcome, result, settlement, Case result]
  description: How the matter turned out
  categories: [out]
- names: [reception and offices, front desk, premises, Office visit]
  description: The reception staff and the offices
  categories: [rec]
- names: [overall service, firm in general, would recommend, General satisfaction]
  description: A verdict on the firm as a whole
  categories: [all]
- names: [communication, contact with the firm, Client communication]
  description: Anything about how the firm communicates
  categories: [plain, upd, reach]
- names: [costs, billing, Money matters]
  description: Anything about fees and bills
  categories: [fee, open]
