# Parents and players answer a junior sports club's end-of-season survey
- names: [coaching quality, coaches' knowledge, training sessions, Standard of instruction]
  description: How well coaches plan and teach the sport
  categories: [skill]
- names: [coach behaviour, encouragement, how coaches treat children, Coaches' attitude]
  description: Whether coaches are kind and positive with players
  categories: [manner]
- names: [fairness, playing time, team selection, Equal opportunity]
  description: Whether every child gets a fair chance to play
  categories: [fair]
- names: [enjoyment, fun, wanting to go, Love of the game]
  description: Whether the child enjoys taking part
  categories: [fun]
- names: [progress, skill development, improvement, Player development]
  description: Whether the child is getting better at the sport
  categories: [prog]
- names: [confidence, self-esteem, character, Personal growth]
  description: How the club affects the child's belief in themselves
  categories: [conf]
- names: [team spirit, friendships, fitting in, Bullying / peer relations]
  description: How the children get on with each other
  categories: [team]
- names: [safety, safeguarding, child welfare, Supervision & injuries]
  description: Whether children are supervised and protected from harm
  categories: [safe]
- names: [parent behaviour, sideline conduct, spectators, Touchline culture]
  description: How watching adults behave
  categories: [side]
- names: [communication, notice of changes, information for parents, Club messages]
  description: Whether families are told things clearly and in time
  categories: [comm]
- names: [schedule, training times, fixtures and travel, Time commitment]
  description: When and where sessions and games take place
  categories: [sched]
- names: [facilities, pitches, changing rooms, Grounds & equipment]
  description: "The state of the grounds, buildings and equipment"
  categories: [fac]
- names: [fees, cost, value for money, Subs & extras]
  description: What families have to pay
  categories: [fees]
- names: [kit, uniform, team strip, Clothing supply]
  description: The quality and supply of playing kit
  categories: [kit]
- names: [overall, club in general, would recommend, General satisfaction]
  description: A verdict on the club as a whole
  categories: [all]
- names: [coaches, coaching, the coaching staff]
  description: Anything about the coaches
  categories: [skill, manner]
- names: [organisation, admin, Running of the club]
  description: How well the club is organised
  categories: [comm, sched]
- names: [benefit to my child, what the child gets out of it, Player outcomes]
  description: What taking part does for the child
  categories: [fun, prog, conf]
