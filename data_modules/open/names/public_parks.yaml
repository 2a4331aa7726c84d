# Visitors answer a council survey about a public park
- names: [overall, the park in general, general satisfaction, would recommend]
  description: "A verdict on the whole park, thanks or staying away"
  categories: [gen]
- names: [feeling safe, safety, personal security, Crime & antisocial behaviour]
  description: Whether visitors feel safe from others
  categories: [safe]
- names: [cleanliness, litter, tidiness, Litter & dog fouling]
  description: Rubbish and dog mess in the park
  categories: [clean]
- names: [upkeep, maintenance, state of repair, Repairs & care]
  description: "Whether benches, paths and fittings are kept in repair"
  categories: [upkeep]
- names: [play area, playground, children's equipment, Play provision]
  description: What there is for children to play on
  categories: [play]
- names: [planting, trees and flowers, greenery, Gardens & nature]
  description: "Flowers, trees and natural areas"
  categories: [green]
- names: [peacefulness, quiet, relaxation, Tranquillity]
  description: Whether it is a calm place to be
  categories: [calm]
- names: [accessibility, disabled access, getting around, Inclusive access]
  description: "How usable it is with wheelchairs, prams or poor mobility"
  categories: [access]
- names: [toilets, restrooms, public conveniences, Toilet provision]
  description: "Whether toilets are there, open and clean"
  categories: [wc]
- names: [sense of community, meeting people, events, Social life]
  description: Whether the park brings people together
  categories: [comm]
- names: [condition, how well kept, standard of care]
  description: How well the park is looked after
  categories: [clean, upkeep]
- names: [facilities, amenities, provision]
  description: Things provided for visitors to use
  categories: [play, wc]
