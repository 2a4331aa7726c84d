# Mentees and mentors evaluate a professional mentoring programme
- names: [matching, fit, pairing, Mentor-mentee match]
  description: Whether the two people suited each other
  categories: [match]
- names: [commitment, reliability, keeping appointments, Partner's engagement]
  description: Whether the other person showed up and made an effort
  categories: [commit]
- names: [advice, guidance, mentor's insight, Quality of advice]
  description: How useful the mentor's input was
  categories: [adv]
- names: [trust, confidentiality, feeling able to open up, Psychological safety]
  description: Whether it was safe to speak frankly
  categories: [trust]
- names: [being listened to, listening, being understood, Attentiveness]
  description: Whether the mentor heard what the mentee wanted
  categories: [listen]
- names: [confidence, self-belief, personal growth, Confidence gained]
  description: Change in how people feel about their abilities
  categories: [conf]
- names: [career impact, career outcomes, job progress, Effect on career]
  description: Concrete effects on jobs and promotion
  categories: [career]
- names: [contacts, introductions, widening my network, Networking]
  description: New people met through the scheme
  categories: [net]
- names: [structure, goals and materials, programme framework, Guidance & templates]
  description: "The framework, briefing and materials given"
  categories: [struct]
- names: [duration, programme length, number of sessions, Length & frequency]
  description: How long the scheme ran and how often pairs met
  categories: [len]
- names: [organisers, programme team, coordinator support, Scheme administration]
  description: Help from those who run the scheme
  categories: [org]
- names: [overall, scheme in general, would recommend, General satisfaction]
  description: A verdict on the programme as a whole
  categories: [all]
- names: [outcomes, benefits, what I gained]
  description: What people got from taking part
  categories: [conf, career, net]
- names: [programme design, how it was run, set-up]
  description: How the scheme was designed and managed
  categories: [struct, len, org]
