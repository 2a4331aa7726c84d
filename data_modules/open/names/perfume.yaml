# People review a fragrance on a retailer's site and a fan forum
- names: [scent, the smell, notes, Fragrance character]
  description: Whether the smell itself is pleasing
  categories: [smell]
- names: [longevity, staying power, how long it lasts, Wear time]
  description: How many hours it stays on
  categories: [long]
- names: [projection, strength, sillage, Intensity / trail]
  description: How strongly it carries to people nearby
  categories: [proj]
- names: [originality, uniqueness, standing out, Distinctiveness]
  description: Whether it differs from other perfumes
  categories: [orig]
- names: [versatility, wearability, suiting the occasion, When to wear]
  description: Whether it suits different seasons and settings
  categories: [vers]
- names: [how it makes me feel, mood, confidence and memories, Emotional response]
  description: The feelings it gives the wearer
  categories: [mood]
- names: [other people's reactions, compliments, social response, Feedback from others]
  description: What others say or do on smelling it
  categories: [react]
- names: [bottle, presentation, sprayer and box, Packaging design]
  description: "How the bottle, atomiser and box look and work"
  categories: [bot]
- names: [authenticity, genuine product, fakes, Counterfeit concerns]
  description: Whether what was sold is the real thing
  categories: [auth]
- names: [price, value for money, cost per ml, Affordability]
  description: Whether it is worth the price
  categories: [val]
- names: [overall, perfume general, would buy again, General verdict]
  description: A verdict on the purchase as a whole
  categories: [all]
- names: [performance, potency, Strength & lasting]
  description: How strongly and how long it can be smelled
  categories: [long, proj]
- names: [effect on people, impression made, personal impact]
  description: What it does for the wearer and those around
  categories: [mood, react]
