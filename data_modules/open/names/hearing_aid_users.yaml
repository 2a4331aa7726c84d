# Wearers answer a survey about their hearing aids and the audiology service
- names: [overall, general satisfaction, the aids in general, Overall opinion]
  description: "A verdict on the aids or service as a whole, or thanks"
  categories: [all]
- names: [speech clarity, sound quality, hearing clearly, Listening in quiet]
  description: How clear and natural voices and sounds are
  categories: [clar]
- names: [background noise, hearing in crowds, noisy places, Performance in noise]
  description: "Coping in restaurants, groups, wind and traffic"
  categories: [noise]
- names: [comfort, fit, wearing all day, Physical fit & feel]
  description: How the aids feel and stay in the ear
  categories: [comf]
- names: [discreetness, appearance, visibility, Self-consciousness]
  description: How noticeable the aids are and how that feels
  categories: [look]
- names: [reliability, durability, breakdowns, Build quality]
  description: Whether the aids keep working and last
  categories: [rel]
- names: [ease of use, handling, fiddliness, Controls & cleaning]
  description: "How easy they are to put in, adjust and clean"
  categories: [ease]
- names: [battery life, batteries, charging, Power]
  description: How long a battery or charge lasts
  categories: [batt]
- names: [social life, joining in, confidence with people, Participation]
  description: Whether the wearer can take part in life with others
  categories: [soc]
- names: [audiologist, fitting appointment, clinic staff, Professional care]
  description: "How well staff test, explain and adjust"
  categories: [aud]
- names: [repairs service, getting help, follow-up access, Aftersales support]
  description: How easily repairs and adjustments can be had
  categories: [fix]
- names: [phone connection, streaming, wireless pairing, App & connectivity]
  description: Linking the aids to phones and apps
  categories: [conn]
- names: [hearing performance, how well I hear, sound]
  description: Anything about what the wearer hears
  categories: [clar, noise]
- names: [service, the hearing centre, Customer care]
  description: Anything about the people who supply and maintain the aids
  categories: [aud, fix]
