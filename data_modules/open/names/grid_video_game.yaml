# Players review a video game
- names: [game general, game overall, title general, game overall verdict]
  description: A plain verdict on the game as a whole
  categories: [g]
- names: [game prices, game value, title cost, game value for money]
  description: What the game costs and whether it is worth it
  categories: [pr]
- names: [game length, game duration, title playtime, game hours of content]
  description: How long the game lasts
  categories: [le]
- names: [game performance, game stability, title technical state, game smoothness]
  description: "Crashes, bugs and frame rate"
  categories: [pe]
- names: [levels general, levels overall, missions general, stages overall verdict]
  description: A plain verdict on the levels
  categories: [lg]
- names: [levels difficulty, levels challenge, missions hardness, stages balance]
  description: How hard the levels are
  categories: [ld]
- names: [levels variety, levels diversity, missions range, stages variation]
  description: How much the levels differ
  categories: [lv]
- names: [levels design, levels layout, missions structure, stages construction]
  description: How the levels are laid out
  categories: [ls]
- names: [story general, story overall, plot general, narrative overall verdict]
  description: A plain verdict on the story
  categories: [sg]
- names: [story pace, story tempo, plot pacing, narrative speed]
  description: Whether the story drags or rushes
  categories: [sp]
- names: [story clarity, story coherence, plot clearness, narrative comprehensibility]
  description: Whether the story makes sense
  categories: [sc]
- names: [story originality, story novelty, plot freshness, narrative inventiveness]
  description: Whether the story is new or cliched
  categories: [so]
- names: [developers general, developers overall, studio general, devs overall verdict]
  description: A plain verdict on or thanks to the developers
  categories: [dg]
- names: [developers responsiveness, developers reaction speed, studio support, devs attentiveness]
  description: Whether developers respond to players and fix things
  categories: [dr]
- names: [developers honesty, developers transparency, studio trustworthiness, devs openness]
  description: Whether developers tell the truth and keep promises
  categories: [dh]
- names: [levels, missions, stages]
  description: Anything about the levels
  categories: [lg, ld, lv, ls]
- names: [story, plot, narrative]
  description: Anything about the story
  categories: [sg, sp, sc, so]
