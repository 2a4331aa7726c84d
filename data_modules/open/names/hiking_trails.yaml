# Walkers leave notes on trails in a route finding app
- names: [overall, the hike in general, would recommend, general verdict, Overall experience]
  description: "A verdict on the whole hike, recommending it or returning"
  categories: [gen]
- names: [trail condition, path surface, footing, Maintenance / upkeep]
  description: "State of the path, mud, erosion, overgrowth and fallen trees"
  categories: [surf]
- names: [trail marking, signage, wayfinding, finding the way]
  description: How easy it is to stay on the route
  categories: [mark]
- names: [trail difficulty, effort, steepness, Physical challenge]
  description: Whether the effort needed suits the walker
  categories: [diff]
- names: [trail crowding, solitude, busyness, Peace & quiet]
  description: How many people are about and how peaceful it is
  categories: [crowd]
- names: [trail safety, feeling safe, danger, Hazards & risk]
  description: Risk of injury or harm while walking
  categories: [safe]
- names: [trail scenery, views, landscape, Natural beauty]
  description: What there is to look at along the way
  categories: [view]
- names: [trailhead parking, parking, car park, leaving the car]
  description: Space and charges for cars at the start
  categories: [park]
- names: [trailhead access, getting there, access road, Transport to start]
  description: Reaching the start by road or bus
  categories: [road]
- names: [trail cleanliness, litter, trash, Rubbish & dog waste]
  description: Litter and waste left along the route
  categories: [clean]
- names: [wildlife, animals and insects, fauna, "Birds, bugs & animals"]
  description: Creatures seen or suffered on the walk
  categories: [wild]
- names: [trailhead, arriving, start point logistics]
  description: Anything about getting to the start and stopping there
  categories: [park, road]
- names: [nature, natural surroundings, the outdoors]
  description: Scenery and living things
  categories: [view, wild]
