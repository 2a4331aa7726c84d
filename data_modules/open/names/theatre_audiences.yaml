# Audience members respond to a regional theatre's post-show email
- names: [acting, performances, the cast, Performers]
  description: How well the actors perform
  categories: [act]
- names: [script, the writing, story, Play / text]
  description: The quality of the story and dialogue
  categories: [script]
- names: [set and costumes, staging, design, Visual production]
  description: "The set, costumes, lighting and effects"
  categories: [design]
- names: [music and dance, songs, singing, Score & choreography]
  description: "The songs, band, singing and dancing"
  categories: [music]
- names: [audibility, sound, hearing the words, Sound / clarity]
  description: Whether the words can be heard clearly
  categories: [hear]
- names: [length, pacing, running time, Pace & duration]
  description: Whether the show drags or flies by
  categories: [len]
- names: [emotional impact, being moved, thought-provoking, Impact / resonance]
  description: Whether the show stirs feelings or thought
  categories: [feel]
- names: [sightlines, view of the stage, being able to see, Visibility]
  description: How well the stage can be seen
  categories: [view]
- names: [comfort, seats and temperature, legroom, Auditorium comfort]
  description: "Seat comfort, space and heat in the auditorium"
  categories: [comf]
- names: [audience behaviour, other patrons, distractions, Etiquette]
  description: Whether other audience members disturb the show
  categories: [aud]
- names: [front of house staff, ushers, welcome, Customer service]
  description: How ushers and box office staff treat people
  categories: [foh]
- names: [bar and interval, refreshments, interval drinks, Bar service]
  description: Getting drinks and snacks before and at the interval
  categories: [bar]
- names: [ticket prices, value for money, cost, Pricing & fees]
  description: What tickets and extras cost
  categories: [price]
- names: [accessibility, access needs, disabled provision, Access services]
  description: "Provision for disabled, deaf and blind patrons"
  categories: [acc]
- names: [show in general, overall, the evening, Overall enjoyment]
  description: A verdict on the show or evening as a whole
  categories: [all]
- names: [the production, what was on stage, Artistic quality]
  description: Any particular aspect of the work on stage
  categories: [act, script, design, music, len]
- names: [venue, the theatre building, Venue experience]
  description: The building and its services
  categories: [view, comf, foh, bar, acc]
