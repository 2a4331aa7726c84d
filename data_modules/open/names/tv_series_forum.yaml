# Viewers answer a stranger asking whether a drama series is worth starting
- names: [series overall, the show in general, worth watching, general verdict]
  description: "A verdict on the whole series, recommending or dropping it"
  categories: [gen]
- names: [story, plot, storylines, Writing & plotting]
  description: What happens and how well it is written
  categories: [story]
- names: [acting, performances, cast, Actors' work]
  description: How well the actors play their parts
  categories: [act]
- names: [pacing, pace, momentum, Speed / filler]
  description: Whether episodes move along or drag
  categories: [pace]
- names: [consistency, staying good, later seasons, Quality over time]
  description: Whether the standard holds from season to season
  categories: [cons]
- names: [ending, finale, closure, How it wraps up]
  description: Whether the series ends in a satisfying way
  categories: [end]
- names: [family suitability, age appropriateness, violence and language, Content level]
  description: Whether content suits children or sensitive viewers
  categories: [fam]
- names: [humour, funniness, jokes, Comic value]
  description: Whether it makes people laugh
  categories: [fun]
- names: [faithfulness to the books, adaptation, loyalty to source, Book vs screen]
  description: How well it follows the work it is based on
  categories: [faith]
- names: [visuals, production values, look, "Sets, costumes & effects"]
  description: How the show looks on screen
  categories: [look]
- names: [storytelling, narrative, script and structure]
  description: How the story is told and finished
  categories: [story, pace, end]
- names: [production, screen craft, how it is made]
  description: Performances and look on screen
  categories: [act, look]
