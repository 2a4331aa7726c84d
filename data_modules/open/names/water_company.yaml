# Customers of a water and sewerage company leave survey comments
- names: [taste, taste and smell, Drinking water flavour, how the water tastes]
  description: What the tap water tastes and smells like
  categories: [taste]
- names: [water appearance, discolouration, Clarity / colour of water, cloudy or brown water]
  description: Whether tap water runs clear and free of bits
  categories: [look]
- names: [hardness, limescale, Hard or soft water, scale build-up]
  description: How hard the water is and the scale it leaves
  categories: [hard]
- names: [pressure, water flow, Supply pressure, strength of flow]
  description: How strongly water comes out of taps and showers
  categories: [press]
- names: [reliability, supply interruptions, Continuity of supply, outages]
  description: Whether the water stays on without cuts
  categories: [rely]
- names: [leaks, leak repair, Leakage / burst mains, wasted water]
  description: How the company finds and mends leaking pipes
  categories: [leak]
- names: [drains, sewer flooding, Wastewater & blockages, sewerage service]
  description: "Blocked, smelly or overflowing sewers near homes"
  categories: [sewer]
- names: [environment, river pollution, Environmental stewardship, protecting rivers and beaches]
  description: "The company's effect on rivers, sea and wildlife"
  categories: [env]
- names: [charges, water bills, Value for money, affordability]
  description: What the service costs the household
  categories: [bill]
- names: [communication, being kept informed, Notices & updates, advance warning]
  description: Whether customers are told about works and incidents
  categories: [info]
- names: [field staff, engineers, Crew conduct & workmanship, the workmen]
  description: How the people who come out behave and work
  categories: [crew]
- names: [roadworks, disruption from works, Street works / reinstatement, digging]
  description: "Traffic, noise and mess caused by the company's works"
  categories: [road]
- names: [corporate greed, bonuses and dividends, Governance / use of profits, where the money goes]
  description: Whether money goes to investment or to bosses and owners
  categories: [greed]
- names: [health, safe to drink, Water safety, confidence in tap water]
  description: Whether people believe the water will not harm them
  categories: [health]
- names: [overall, company in general, general satisfaction, Overall service]
  description: A verdict on the water company as a whole
  categories: [gen]
- names: [water quality, tap water, Drinking water]
  description: Anything about the water that comes from the tap
  categories: [taste, look, hard, health]
- names: [network, pipes and works, Infrastructure & maintenance]
  description: The state of pipes and the work done on them
  categories: [leak, sewer, road]
