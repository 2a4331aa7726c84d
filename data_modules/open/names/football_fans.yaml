# Supporters answer their club's end-of-season survey
- names: [team performance, results, style of play, On-pitch performance]
  description: How well and how attractively the team plays
  categories: [play]
- names: [players' effort, commitment, work rate, Attitude & passion]
  description: Whether the players try hard and care
  categories: [eff]
- names: [manager, head coach, tactics, Team management]
  description: "The manager's selections, tactics and leadership"
  categories: [boss]
- names: [transfers, signings, recruitment, Squad building]
  description: "Which players are bought, sold and kept"
  categories: [sign]
- names: [youth development, academy, homegrown players, Pathway for youngsters]
  description: Whether young players are developed and given a chance
  categories: [youth]
- names: [ownership, the board, running of the club, Governance & finances]
  description: How the owners run and fund the club
  categories: [own]
- names: [being listened to, fan engagement, consultation, Supporter voice]
  description: Whether the club talks and listens to supporters
  categories: [heard]
- names: [tradition, club identity, heritage, History & values]
  description: "Respect for the club's history, colours and badge"
  categories: [trad]
- names: [ticket prices, affordability, cost of following, Pricing]
  description: "What tickets, shirts and refreshments cost"
  categories: [price]
- names: [buying tickets, ticket office, ticket availability, Ticketing system]
  description: How easy and fair it is to get tickets
  categories: [tix]
- names: [atmosphere, noise and singing, matchday buzz, Crowd atmosphere]
  description: How loud and lively the ground is
  categories: [atm]
- names: [stadium facilities, the ground, seats and toilets, Stadium condition]
  description: "Seats, views, concourses and toilets"
  categories: [ground]
- names: [food and drink, kiosks, pies and pints, Matchday catering]
  description: The quality and service of refreshments
  categories: [food]
- names: [feeling safe, abuse and disorder, safety and stewarding, Safety / discrimination]
  description: Freedom from violence and abuse at matches
  categories: [safe]
- names: [community work, charity, local involvement, Club in the community]
  description: What the club does for local people
  categories: [comm]
- names: [club in general, overall, general satisfaction, Overall feeling]
  description: A verdict on the club or season as a whole
  categories: [all]
- names: [football side, the team, Football matters]
  description: Anything about the playing side of the club
  categories: [play, eff, boss, sign, youth]
- names: [matchday experience, going to games, Matchday]
  description: What it is like to attend a match
  categories: [atm, ground, food, safe]
