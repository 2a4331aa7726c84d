# Visitors review a museum
- names: [museum general, museum overall, attraction general, visit overall verdict]
  description: A plain verdict on the museum as a whole
  categories: [g]
- names: [museum prices, museum value, attraction cost, visit value for money]
  description: What entry costs and whether it is worth it
  categories: [pr]
- names: [museum layout, museum navigation, attraction design, museum wayfinding]
  description: How easy the building is to find your way round
  categories: [la]
- names: [exhibits general, exhibits overall, displays general, collection overall verdict]
  description: A plain verdict on the exhibits
  categories: [eg]
- names: [exhibits quantity, exhibits amount, displays number, collection size]
  description: How much there is to see
  categories: [eq]
- names: [exhibits variety, exhibits range, displays diversity, collection breadth]
  description: How different the exhibits are from each other
  categories: [ev]
- names: [exhibits condition, exhibits upkeep, displays maintenance, collection preservation]
  description: Whether exhibits are well kept and working
  categories: [ec]
- names: [guide general, guide overall, tour guide general, docent overall verdict]
  description: A plain verdict on or thanks to the guide
  categories: [ug]
- names: [guide clarity, guide intelligibility, tour guide clearness, docent ease of understanding]
  description: How easy the guide is to understand
  categories: [uc]
- names: [guide depth, guide knowledge, tour guide expertise, docent level of detail]
  description: How much the guide knows and goes into
  categories: [ud]
- names: [guide pace, guide speed, tour guide timing, docent tempo]
  description: Whether the guide goes too fast or slow
  categories: [up]
- names: [cafe general, cafe overall, coffee shop general, tearoom overall verdict]
  description: A plain verdict on the museum cafe
  categories: [cg]
- names: [cafe prices, cafe value, coffee shop cost, tearoom affordability]
  description: What the cafe charges
  categories: [cp]
- names: [cafe quality, cafe food quality, coffee shop taste, tearoom freshness]
  description: Taste and freshness of what the cafe serves
  categories: [cq]
- names: [exhibits, displays, the collection]
  description: Anything about what is on show
  categories: [eg, eq, ev, ec]
- names: [guide, tour guide, docent]
  description: Anything about the person leading the tour
  categories: [ug, uc, ud, up]
