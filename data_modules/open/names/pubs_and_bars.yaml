# Drinkers review pubs and bars run by a regional pub company
- names: [beer quality, how the beer is kept, the pint, Draught condition]
  description: Whether beer and other drinks taste right and are well made
  categories: [beer]
- names: [drinks range, choice of drinks, selection, Range / variety]
  description: How much choice there is behind the bar
  categories: [range]
- names: [food, pub grub, meals, Kitchen & snacks]
  description: The meals and snacks that are served
  categories: [food]
- names: [getting served, wait at the bar, bar queues, Speed of service]
  description: How long it takes to get a drink
  categories: [serve]
- names: [bar staff attitude, friendliness, hospitality, Staff manner]
  description: How the landlord and bar staff treat customers
  categories: [staff]
- names: [door staff, bouncers, entry policy, Door & admission]
  description: How people are treated and admitted at the door
  categories: [door]
- names: [feeling safe, safety, trouble and harassment, Personal security]
  description: "Whether customers feel safe from fights, spiking or harassment"
  categories: [safe]
- names: [atmosphere, vibe, character, Ambience & noise]
  description: "The mood, look and noise level of the place"
  categories: [atm]
- names: [entertainment, "live music, quiz and sport", events, What's on]
  description: "Bands, quizzes, games and televised sport"
  categories: [ent]
- names: [toilets, loos, restrooms, Washroom condition]
  description: The state of the toilets
  categories: [loo]
- names: [prices, drinks prices, value, Cost of a night out]
  description: What drinks and food cost
  categories: [price]
- names: [family and dog friendliness, children and pets, bringing kids or dogs, Family suitability]
  description: How well children and dogs are catered for
  categories: [fam]
- names: [pub general, overall, would recommend, General opinion]
  description: A verdict on the pub as a whole
  categories: [gen]
- names: [drinks, the bar offer, Wet sales]
  description: Anything about the drinks on sale
  categories: [beer, range]
- names: [service, staff, the team]
  description: Anything about staff and being served
  categories: [staff, door, serve]
