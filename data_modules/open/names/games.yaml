- names: [overall, general, overall experience, game, verdict, would recommend]
  description: The game as a whole, with no particular aspect singled out
  categories: [overall]
- names: [gameplay, mechanics, game mechanics, core loop, how it plays, gameplay systems]
  description: How the game plays and how fun its mechanics are
  categories: [gameplay]
- names: [story, plot, narrative, storyline, storytelling, story and writing]
  description: The story that the game tells and how it unfolds
  categories: [story]
- names: [characters, cast, character writing, characterization, heroes and villains]
  description: The characters and how well they are written
  categories: [characters]
- names: [graphics, visuals, art style, art and animation, visual quality, how it looks]
  description: How the game looks, including its art and animation
  categories: [graphics]
- names: [audio, sound, sound and music, audio quality, how it sounds]
  description: The music, sound effects and voice acting
  categories: [audio]
- names: [controls, handling, input, controls and camera, control scheme, control responsiveness]
  description: How responsive and natural the controls are
  categories: [controls]
- names: [performance, optimization, frame rate and loading, smoothness, how it runs]
  description: How smoothly the game runs, including frame rate and loading
  categories: [performance]
- names: [bugs, glitches, stability, crashes, bugs and crashes, technical problems]
  description: Bugs, glitches and crashes met while playing
  categories: [bugs]
- names: [difficulty, challenge, difficulty and balance, difficulty curve, fairness, how hard it is]
  description: How hard or easy the game is
  categories: [difficulty]
- names: [content, amount of content, length, replay value, longevity, things to do]
  description: How much there is to do and how long it lasts
  categories: [content]
- names: [price, value for money, cost, pricing, worth the money]
  description: What the game costs and whether it is worth it
  categories: [price]
- names: [microtransactions, monetization, in-game purchases, pay to win, in-game store, paid extras]
  description: In-game purchases and how hard they are pushed
  categories: [microtransactions]
- names: [multiplayer, online play, online, servers and matchmaking, playing with others, online modes]
  description: Playing online or together with other people
  categories: [multiplayer]
- names: [community, player base, other players, player behaviour, toxicity and cheating]
  description: The other players and how they behave
  categories: [community]
- names: [level design, world, game world, levels and maps, exploration, world design]
  description: The design of the levels, maps and game world
  categories: [world]
- names: [interface, UI, user interface, menus and HUD, usability, quality of life]
  description: The menus and on-screen displays of the game
  categories: [interface]
- names: [developer support, developers, updates, patches, post-launch support, studio]
  description: How the developers update the game and listen to players
  categories: [dev_support]
- names: [progression, grind, levelling, rewards, unlocks and upgrades, loot and rewards]
  description: Levelling up, unlocking things and the grind involved
  categories: [progression]
- names: [AI, enemy AI, NPC behaviour, computer opponents, artificial intelligence]
  description: How intelligently computer-controlled enemies and allies behave
  categories: [ai]

- names: [presentation, audiovisuals, production values, sight and sound]
  description: How the game looks and how it sounds
  categories: [graphics, audio]
- names: [technical state, polish, technical quality, performance and bugs]
  description: How smoothly the game runs and how buggy it is
  categories: [performance, bugs]
- names: [writing, story and characters, script, fiction]
  description: The story and the characters who are in it
  categories: [story, characters]
- names: [money, business model, price and purchases, spending]
  description: The price of the game and its in-game purchases
  categories: [price, microtransactions]
- names: [social experience, multiplayer and community, social side, online experience]
  description: Playing with others and how those players behave
  categories: [multiplayer, community]
- names: [game design, design and systems, mechanics and levels, play design]
  description: The mechanics, difficulty, progression and levels of the game
  categories: [gameplay, difficulty, progression, world]
- names: [ease of use, controls and interface, user experience, UX]
  description: How easy the controls and menus are to use
  categories: [controls, interface]

- names: [music, soundtrack, score, OST, songs]
  targets: [music, soundtrack, score, ost, song]
- names: [voice acting, voices, voice work, dubbing]
  targets: [acting, voice, actor, dub, voiceover]
- names: [combat, fighting, battles, gunplay]
  targets: [combat, gunplay, battle, shooting, melee, swordplay]
- names: [bosses, boss fights, boss battles, boss encounters]
  targets: [boss]
- names: [puzzles, puzzle design, riddles, brain teasers]
  targets: [puzzle, riddle]
- names: [servers, netcode, connection quality, server reliability]
  targets: [server, netcode, ping, connection]
- names: [matchmaking, queue times, lobbies, finding a match]
  targets: [matchmaking, queue, lobby]
- names: [camera, camera work, camera angles, viewpoint]
  targets: [camera]
- names: [ending, finale, conclusion, how it ends]
  targets: [ending, finale]
- names: [cheaters, cheating, hackers, anti-cheat]
  targets: [cheater, hacker, anticheat, aimbot]
