# Customers comment on self-assembly wardrobes, desks and shelves
- names: [assembly, ease of building, putting it together, Build effort]
  description: How easy and quick it is to put together
  categories: [asm]
- names: [instructions, manual, diagram clarity, Guidance & documentation]
  description: Whether the leaflet or video explains the steps
  categories: [ins]
- names: [missing parts, completeness, everything in the box, Contents / fixings supplied]
  description: Whether all the pieces and fixings were supplied
  categories: [miss]
- names: [condition on arrival, transit damage, packaging protection, Damaged goods]
  description: Whether it came out of the box unharmed
  categories: [dmg]
- names: [sturdiness, stability, wobble, Strength / rigidity]
  description: Whether it stands firm and bears weight
  categories: [stab]
- names: [durability, wear and tear, ageing, Long-term condition]
  description: How it stands up to months of use
  categories: [wear]
- names: [appearance, looks, style, Design & finish]
  description: How attractive it is in the room
  categories: [look]
- names: [as described, matching the photos, listing accuracy, Expectation vs reality]
  description: "Whether colour, size and material match the listing"
  categories: [desc]
- names: [storage space, capacity, roominess, Practical storage]
  description: How much it holds and how usefully
  categories: [stor]
- names: [price, value for money, affordability, Cost / value]
  description: Whether it is worth the money
  categories: [val]
- names: [customer service, after-sales help, helpline, Support response]
  description: How the seller deals with questions and problems
  categories: [cs]
- names: [delivery, courier, shipping time, Delivery experience]
  description: When and how the boxes were brought
  categories: [del]
- names: [overall, general opinion, would recommend, furniture general]
  description: A verdict on the whole item
  categories: [all]
- names: [setting up, the build, self-assembly experience]
  description: Everything involved in getting it built
  categories: [asm, ins, miss]
- names: [build quality, construction, robustness]
  description: How well made it is
  categories: [stab, wear]
