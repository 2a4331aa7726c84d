# Consumers react to a described idea for a refillable cleaning-products service with a smart dispenser
- names: [relevance, usefulness, need for it, Solves a problem]
  description: Whether it meets a need the person has
  categories: [need]
- names: [uniqueness, novelty, originality, New & different]
  description: Whether it differs from what already exists
  categories: [new]
- names: [believability, credibility, trust in the claims, Scepticism]
  description: Whether people believe it will do what is said
  categories: [bel]
- names: [clarity, understanding the idea, explanation, Ease of comprehension]
  description: Whether the description is easy to understand
  categories: [clear]
- names: [convenience, effort, hassle, Time saving]
  description: Whether it would make life easier or harder
  categories: [conv]
- names: [price, affordability, expected cost, Value perception]
  description: Whether the price seems right
  categories: [price]
- names: [commitment, subscription, being tied in, Contract flexibility]
  description: Feelings about signing up to a recurring plan
  categories: [commit]
- names: [environmental benefit, sustainability, less waste, Eco-friendliness]
  description: Whether it seems good for the planet
  categories: [eco]
- names: [privacy, data collection, being tracked, Data concerns]
  description: Feelings about what the device and app record
  categories: [priv]
- names: [safety, child and pet safety, harmful chemicals, Health concerns]
  description: Whether it seems safe to have at home
  categories: [safe]
- names: [design, appearance, look of the dispenser, Visual appeal]
  description: How attractive the pictured product is
  categories: [look]
- names: [name, branding, product name, Name & slogan]
  description: Reactions to what it is called
  categories: [name]
- names: [overall appeal, purchase intent, idea in general, General reaction]
  description: A verdict on the whole idea or on buying it
  categories: [all]
- names: [payment model, cost and terms, Pricing & plan]
  description: What is paid and on what terms
  categories: [price, commit]
- names: [presentation, how it is put across, Concept execution]
  description: "How the idea is worded, named and pictured"
  categories: [clear, name, look]
