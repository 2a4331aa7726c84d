# Delegates give feedback on a trade conference
- names: [conference general, conference overall, event general, event overall verdict]
  description: A plain verdict on the conference as a whole
  categories: [g]
- names: [conference prices, conference value, event cost, event value for money]
  description: What attending costs and whether it is worth it
  categories: [pr]
- names: [conference organisation, conference logistics, event planning, event timekeeping]
  description: How smoothly the conference is run
  categories: [or]
- names: [talks general, talks overall, sessions general, presentations overall verdict]
  description: A plain verdict on the talks
  categories: [tg]
- names: [talks relevance, talks applicability, sessions usefulness, presentations practicality]
  description: Whether the talks bear on delegates' work
  categories: [tr]
- names: [talks depth, talks detail, sessions substance, presentations thoroughness]
  description: How deeply the talks go
  categories: [td]
- names: [talks variety, talks range, sessions diversity, presentations choice]
  description: How wide the range of talks is
  categories: [tv]
- names: [speakers general, speakers overall, presenters general, panellists overall verdict]
  description: A plain verdict on the speakers
  categories: [sg]
- names: [speakers clarity, speakers intelligibility, presenters clearness, panellists ease of understanding]
  description: How easy the speakers are to follow
  categories: [sc]
- names: [speakers availability, speakers accessibility, presenters reachability, panellists time for delegates]
  description: Whether speakers are around to talk to
  categories: [sa]
- names: [venue general, venue overall, building general, centre overall verdict]
  description: A plain verdict on the venue
  categories: [vg]
- names: [venue comfort, venue conditions, building temperature and seating, centre comfort]
  description: "Seating, temperature and space at the venue"
  categories: [vc]
- names: [venue location, venue access, building position, centre reachability]
  description: How easy the venue is to get to
  categories: [vl]
- names: [catering general, catering overall, food general, refreshments overall verdict]
  description: A plain verdict on the catering
  categories: [cg]
- names: [catering quantity, catering amount, food portions, refreshments supply]
  description: Whether there is enough to eat and drink
  categories: [cn]
- names: [catering quality, catering taste, food quality, refreshments freshness]
  description: Taste and freshness of the catering
  categories: [cq]
- names: [talks, sessions, presentations]
  description: Anything about the talks
  categories: [tg, tr, td, tv]
- names: [venue, building, centre]
  description: Anything about the venue
  categories: [vg, vc, vl]
