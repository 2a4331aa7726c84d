# Applicants review a visa application service and its centres
- names: [processing time, speed of decision, Turnaround, how long the visa took]
  description: How long the decision takes after applying
  categories: [time]
- names: [appointment availability, booking a slot, Appointment scheduling, getting a date]
  description: Whether appointments can be had when needed
  categories: [slot]
- names: [queueing, waiting at the centre, On-site wait, time in line]
  description: How long people wait at the centre on the day
  categories: [queue]
- names: [visa fees, cost, Application charges, value for money]
  description: The official price of applying
  categories: [fee]
- names: [upselling, optional extras, Value-added services, pressure to buy add-ons]
  description: "Premium lounges, couriers and other extras sold to applicants"
  categories: [upsell]
- names: [document requirements, checklist, Guidance on evidence, knowing what to submit]
  description: Whether the required papers are clear and reasonable
  categories: [docs]
- names: [online form, website, Application portal, uploading and paying online]
  description: How well the online application works
  categories: [web]
- names: [status updates, tracking, Communication during processing, being kept informed]
  description: Whether applicants can find out where their case is
  categories: [track]
- names: [staff courtesy, officer attitude, Counter & interview staff, being treated politely]
  description: How staff and interviewing officers behave
  categories: [staff]
- names: [fairness of decision, refusal reasons, Decision quality, being judged on merit]
  description: "Whether decisions are reasoned, consistent and unprejudiced"
  categories: [fair]
- names: [passport handling, return of documents, Document custody, care of my passport]
  description: Whether passports and originals come back safe and correct
  categories: [pass]
- names: [centre location, travel distance, Geographic access, getting to the centre]
  description: How far and hard it is to reach the centre
  categories: [loc]
- names: [centre facilities, waiting room comfort, Premises & amenities, seating and toilets]
  description: Comfort and amenities at the centre
  categories: [fac]
- names: [impact on my life, disrupted plans, Personal consequences, family separation]
  description: "What the process does to family, work and travel plans"
  categories: [life]
- names: [overall, general experience, Overall satisfaction, the service in general]
  description: A verdict on the visa service as a whole
  categories: [gen]
- names: [waiting, delays, Timeliness]
  description: Any kind of waiting in the visa process
  categories: [time, slot, queue]
- names: [money, what I paid, Charges]
  description: "All costs of applying, official or optional"
  categories: [fee, upsell]
