# Visitors fill in comment cards at a city museum
- names: [collection, exhibits, objects on show, Displays & artworks]
  description: The interest and quality of what is displayed
  categories: [coll]
- names: [labels, interpretation, information panels, Captions & audio guide]
  description: How clear and readable the explanations are
  categories: [label]
- names: [learning, educational value, discovering something new, Knowledge gained]
  description: Whether visitors come away knowing more
  categories: [learn]
- names: [emotional impact, being moved, inspiration, Emotional response]
  description: Whether the visit stirs feelings or inspires
  categories: [moved]
- names: [interactivity, hands-on activities, touchscreens, Interactive exhibits]
  description: "Things to touch, try and play with"
  categories: [hands]
- names: [child friendliness, families, suitability for children, Family offer]
  description: How well the museum works for children
  categories: [kids]
- names: [representation, diverse voices, whose story is told, Inclusion & balance]
  description: Whether different people's histories are told fairly
  categories: [rep]
- names: [accessibility, disabled access, rest and mobility, Physical / sensory access]
  description: "Lifts, seats and provision for disabled visitors"
  categories: [acc]
- names: [layout, wayfinding, route and signs, Orientation]
  description: How easy it is to find your way round
  categories: [way]
- names: [crowding, busyness, queues, Visitor numbers]
  description: Whether crowds and queues spoil the visit
  categories: [crowd]
- names: [staff, attendants, volunteers, Visitor welcome]
  description: How staff and volunteers treat visitors
  categories: [staff]
- names: [cafe, refreshments, catering, Food & drink]
  description: The quality and service of the cafe
  categories: [cafe]
- names: [gift shop, souvenirs, retail, Museum shop]
  description: The range and quality of things to buy
  categories: [shop]
- names: [admission price, tickets, cost, Value for money]
  description: What entry and other things cost
  categories: [price]
- names: [overall visit, museum general, general enjoyment, Overall rating]
  description: A verdict on the visit as a whole
  categories: [all]
- names: [amenities, cafe and shop, Commercial services]
  description: The places where visitors can spend money
  categories: [cafe, shop]
- names: [galleries, exhibition content, What's on display]
  description: The displays and how they are presented
  categories: [coll, label, hands]
