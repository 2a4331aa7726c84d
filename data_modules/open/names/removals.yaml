# Customers review a removals firm after moving house
- names: [care of belongings, damage, careful handling, Breakages]
  description: Whether possessions arrive undamaged
  categories: [care]
- names: [missing items, everything arriving, lost boxes, Loss / inventory]
  description: Whether everything that left arrives
  categories: [lost]
- names: [care of the property, walls and floors, damage to the house, Property protection]
  description: Whether the homes themselves are protected
  categories: [prop]
- names: [punctuality, arriving on time, timekeeping, Arrival & delivery times]
  description: Whether crew and goods arrive when promised
  categories: [time]
- names: [efficiency, hard work, work rate, Speed & effort]
  description: How hard and fast the crew work
  categories: [eff]
- names: [crew attitude, friendliness, politeness, Crew manner]
  description: How pleasantly the crew behave
  categories: [man]
- names: [packing, packing service, boxes and labelling, Packing & materials]
  description: How well things are packed and labelled
  categories: [pack]
- names: [preparedness, right van and crew, planning, Resources for the job]
  description: "Whether they bring enough people, space and tools"
  categories: [prep]
- names: [price, cost, value for money, Quote & charges]
  description: "What the move costs, including extras"
  categories: [cost]
- names: [office communication, booking, admin, Contact with the office]
  description: "How well the office books, confirms and replies"
  categories: [office]
- names: [claims, insurance, complaint handling, Compensation]
  description: How losses and complaints are dealt with
  categories: [claim]
- names: [peace of mind, stress, reassurance, Ease of the move]
  description: Whether the firm makes moving less stressful
  categories: [stress]
- names: [overall, company general, would recommend, Overall service]
  description: A verdict on the firm as a whole
  categories: [all]
- names: [loss and damage, looking after our things, Safekeeping]
  description: Whether goods and homes come through unharmed
  categories: [care, lost, prop]
- names: [the crew, movers, Removal team]
  description: Anything about the people who do the move
  categories: [eff, man]
