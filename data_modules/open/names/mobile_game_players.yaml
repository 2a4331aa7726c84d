# Players review a free-to-play mobile game
- names: [fun, gameplay, enjoyment, Core play experience]
  description: Whether playing it is enjoyable or boring
  categories: [fun]
- names: [difficulty, challenge, level balance, Difficulty curve]
  description: "Whether levels are too hard, too easy or right"
  categories: [diff]
- names: [fairness, pay to win, level playing field, Paying vs free players]
  description: Whether non-paying players can compete
  categories: ["p2w"]
- names: [in-app prices, cost of gems, store value, Purchases & bundles]
  description: What things cost in the game's shop
  categories: [shop]
- names: [ads, adverts, ad frequency, Advertising]
  description: Adverts shown in the game
  categories: [ads]
- names: [progression, grind, sense of progress, "Timers, energy & rewards"]
  description: How quickly play is rewarded with progress
  categories: [grind]
- names: [graphics, art style, visuals, Look & animation]
  description: How the game looks
  categories: [art]
- names: [music, sound, audio, Soundtrack & effects]
  description: How the game sounds
  categories: [sound]
- names: [story, characters, writing, Plot & dialogue]
  description: The story and its characters
  categories: [story]
- names: [controls, touch input, handling, Control scheme]
  description: How well the controls respond
  categories: [ctrl]
- names: [stability, bugs, crashes, Technical problems]
  description: "Crashes, lag and lost saves"
  categories: [bug]
- names: [matchmaking, opponents, fair matches, Player pairing]
  description: Who players are put up against
  categories: [match]
- names: [community, guilds, other players, Chat & clans]
  description: How players treat and help each other
  categories: [comm]
- names: [new content, updates, events, Fresh things to do]
  description: Whether new levels and events keep coming
  categories: [new]
- names: [developers listening, being heard, studio communication, Response to feedback]
  description: Whether the makers listen to players
  categories: [dev]
- names: [relaxation, stress relief, calming, Effect on mood]
  description: Whether playing calms or stresses the player
  categories: [relax]
- names: [overall, game in general, would recommend, Overall rating]
  description: A verdict on the game as a whole
  categories: [all]
- names: [monetisation, money making, Ads & purchases]
  description: How the game makes money
  categories: ["p2w", shop, ads]
- names: [presentation, atmosphere, "Art, audio & story"]
  description: "The game's look, sound and narrative"
  categories: [art, sound, story]
