# Drinkers check in a small brewery's beers and its taproom
- names: [flavour, taste, beer flavour, Palate & balance]
  description: How the beer tastes
  categories: [flav]
- names: [aroma, nose, smell, Bouquet]
  description: How the beer smells
  categories: [aroma]
- names: [mouthfeel, body, carbonation, Texture & fizz]
  description: How it feels in the mouth
  categories: [body]
- names: [appearance, colour and head, the pour, Look in the glass]
  description: How the beer looks when poured
  categories: [pour]
- names: [drinkability, refreshment, sessionability, Easy drinking]
  description: Whether it goes down easily and invites another
  categories: [drink]
- names: [strength, alcohol level, ABV, Booziness]
  description: Whether the alcohol content is right
  categories: [abv]
- names: [freshness, condition, age of stock, Shelf life]
  description: Whether it is fresh rather than old or spoiled
  categories: [fresh]
- names: [consistency, batch variation, same every time, Quality control]
  description: Whether it is the same from batch to batch
  categories: [cons]
- names: [range, choice of beers, variety, Tap list & innovation]
  description: How wide and interesting the selection is
  categories: [range]
- names: [can design, label art, branding, Packaging look]
  description: How the cans and labels look
  categories: [can]
- names: [availability, finding it, distribution, Stockists / supply]
  description: How easy it is to get hold of
  categories: [avail]
- names: [price, beer prices, value, Cost per pint]
  description: Whether it is worth what it costs
  categories: [val]
- names: [bar staff, service, taproom team, Hospitality]
  description: How the people serving treat customers
  categories: [staff]
- names: [atmosphere, taproom vibe, ambience, Venue & setting]
  description: What it is like to sit in the taproom
  categories: [atm]
- names: [overall, brewery general, general rating, Would recommend]
  description: A verdict on the beer or brewery as a whole
  categories: [all]
- names: [the beer itself, sensory qualities, tasting notes]
  description: What the beer is like to the senses
  categories: [flav, aroma, body, pour]
- names: [taproom, the visit, on-site experience]
  description: Anything about drinking at the brewery
  categories: [staff, atm]
