# Delegates fill in the feedback form after an industry conference
- names: [speakers, presenters' delivery, speaker quality, Presenters]
  description: How well speakers presented
  categories: [spk]
- names: [relevance, usefulness, practical takeaways, Content & applicability]
  description: Whether the content was useful for delegates' work
  categories: [rel]
- names: [level, depth, technical detail, Pitch of content]
  description: Whether talks were too basic or too advanced
  categories: [depth]
- names: [sales pitches, commercialism, sponsor influence, Independence of content]
  description: Whether sessions and sponsors pushed products
  categories: [sell]
- names: [networking, meeting people, making contacts, Networking opportunities]
  description: Chances to meet other delegates
  categories: [net]
- names: [schedule, timing, agenda, Programme & timekeeping]
  description: "Clashes, breaks and running to time"
  categories: [sched]
- names: [interaction, Q&A, audience participation, Workshops & discussion]
  description: Chances to ask and take part
  categories: [inter]
- names: [venue, rooms, seating and comfort, Venue & facilities]
  description: The building and its rooms
  categories: [venue]
- names: [signage, finding your way, directions, Wayfinding]
  description: How easily rooms could be found
  categories: [way]
- names: [audio-visual, sound and screens, microphones, AV / technical]
  description: "Sound, slides and streaming"
  categories: [av]
- names: [catering, lunch, refreshments, Food & drink]
  description: Meals and coffee
  categories: [food]
- names: [registration, check-in, badge pickup, Booking & arrival]
  description: Booking and checking in
  categories: [reg]
- names: [value for money, ticket price, cost, Price / value]
  description: Whether it was worth the fee
  categories: [val]
- names: [overall, event in general, would attend again, General satisfaction]
  description: A verdict on the whole event
  categories: [all]
- names: [talks, sessions, programme content]
  description: Everything about what was presented
  categories: [spk, rel, depth, sell]
- names: [logistics, event organisation, practical arrangements]
  description: The practical running of the event
  categories: [venue, way, av, food, reg]
