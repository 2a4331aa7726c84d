# Hobbyists and families comment on a board game they have played
- names: [rulebook, rules clarity, written instructions, Rules reference]
  description: How well the written rules explain the game
  categories: [rules]
- names: [ease of learning, accessibility, complexity, Teaching new players]
  description: How readily people pick the game up
  categories: [learn]
- names: [strategy, depth, meaningful decisions, Skill versus luck]
  description: Whether choices matter more than chance
  categories: [depth]
- names: [balance, fairness, equal chances, Faction / seat balance]
  description: Whether all sides and seats can win
  categories: [fair]
- names: [replayability, variety, staying fresh, Long-term interest]
  description: Whether it stays interesting over many plays
  categories: [replay]
- names: [pacing, game length, downtime, Play time & flow]
  description: How long it takes and how much waiting there is
  categories: [pace]
- names: [player interaction, social side, table talk, Playing together]
  description: How much players affect and engage with each other
  categories: [inter]
- names: [theme, immersion, story, Setting & atmosphere]
  description: Whether the setting comes alive in play
  categories: [theme]
- names: [artwork, illustrations, visual appeal, Art & table presence]
  description: How attractive it looks
  categories: [art]
- names: [components, piece quality, materials, Production quality]
  description: "How well made cards, boards and pieces are"
  categories: [comp]
- names: [setup, packing away, box organisation, Set-up / teardown]
  description: The work of getting it out and putting it back
  categories: [setup]
- names: [price, value, cost, Value for money]
  description: Whether the box is worth its price
  categories: [val]
- names: [overall, fun, game general, would recommend]
  description: A verdict on the game as a whole
  categories: [all]
- names: [gameplay, game design, mechanics]
  description: How the game plays
  categories: [depth, fair, replay, pace, inter]
- names: [presentation, physical product, look and feel]
  description: What is in the box and how it looks
  categories: [art, comp]
