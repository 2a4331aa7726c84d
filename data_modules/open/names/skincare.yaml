# Shoppers review a face cream or serum
- names: [hydration, moisturising, dryness relief, Moisture]
  description: Whether it keeps skin from feeling dry
  categories: [hyd]
- names: [visible results, effectiveness, skin improvement, Efficacy]
  description: "Whether lines, spots, marks or tone visibly improve"
  categories: [eff]
- names: [gentleness, irritation, skin reactions, Tolerance / sensitivity]
  description: "Whether it stings, reddens or causes breakouts"
  categories: [gent]
- names: [texture, absorption, feel on the skin, Consistency & finish]
  description: "How it spreads, sinks in and sits"
  categories: [tex]
- names: [scent, smell, fragrance, Product aroma]
  description: How it smells
  categories: [scent]
- names: [packaging, dispenser, bottle design, Container & pump]
  description: How well the container works
  categories: [pack]
- names: [how long a pot lasts, quantity, amount needed, Size / economy in use]
  description: How far one container goes
  categories: [last]
- names: [ingredients, formula, what's in it, Formulation]
  description: What it contains or leaves out
  categories: [ingr]
- names: [ethics, sustainability, cruelty free, Environmental & animal welfare]
  description: Its effect on animals and the planet
  categories: [eth]
- names: [honest marketing, claims, trust in the brand, Advertising truthfulness]
  description: Whether the brand tells the truth about it
  categories: [hon]
- names: [price, value, affordability, Cost]
  description: Whether it is worth the money
  categories: [val]
- names: [overall, would repurchase, product general, General satisfaction]
  description: A verdict on the product as a whole
  categories: [all]
- names: [effect on skin, what it does, Skin outcomes]
  description: "Anything it does to the skin, good or bad"
  categories: [hyd, eff, gent]
- names: [sensory experience, pleasantness, feel and smell]
  description: What it is like to apply
  categories: [tex, scent]
