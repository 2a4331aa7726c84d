# Festival-goers answer a survey after a summer music festival
- names: [line-up, artists, the acts, Programming & performances]
  description: Who played and how well they performed
  categories: [line]
- names: [sound quality, audio, volume and mix, Sound & production]
  description: How good the stages sound
  categories: [sound]
- names: [scheduling, clashes, set times, Timetable]
  description: How sets are timed and whether they run to time
  categories: [sched]
- names: [atmosphere, community spirit, the crowd's mood, Vibe / belonging]
  description: How friendly and joyful the crowd feels
  categories: [vibe]
- names: [crowd management, overcrowding, crushes, Capacity & flow]
  description: Whether crowds are kept moving and not crushed
  categories: [crush]
- names: [personal safety, feeling safe, theft and harassment, Welfare & medical]
  description: "Protection from crime and harm, and care when unwell"
  categories: [safe]
- names: [stewards and security staff, staff attitude, security's manner, Stewarding]
  description: How stewards and guards treat people
  categories: [stew]
- names: [toilets, toilets and showers, sanitation, Hygiene facilities]
  description: The number and state of toilets and showers
  categories: [loo]
- names: [drinking water, water points, staying hydrated, Free water]
  description: How easily free drinking water is had
  categories: [water]
- names: [food and drink, food stalls, bars, Traders & catering]
  description: The choice and quality of stalls and bars
  categories: [food]
- names: [prices, value for money, ticket and bar prices, Affordability]
  description: What tickets and things on site cost
  categories: [cost]
- names: [camping, campsite, tent space, Camping fields]
  description: The space and conditions for camping
  categories: [camp]
- names: [getting in and out, travel and entry, shuttles and parking, Arrival / exit]
  description: "Transport, gates and car parks"
  categories: [trav]
- names: [sustainability, litter and recycling, environmental impact, Green measures]
  description: Waste and the festival's effect on the environment
  categories: [green]
- names: [festival overall, overall, would come again, General verdict]
  description: A verdict on the whole festival
  categories: [all]
- names: [music, the stages, Musical programme]
  description: Anything about the music and how it is put on
  categories: [line, sound, sched]
- names: [facilities, site infrastructure, Basic amenities]
  description: The basic services on site
  categories: [loo, water, camp]
