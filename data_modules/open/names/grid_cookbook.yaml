# Readers review a cookbook
- names: [book general, book overall, cookbook general, title overall verdict]
  description: A plain verdict on the book as a whole
  categories: [g]
- names: [book prices, book value, cookbook cost, book value for money]
  description: What the book costs and whether it is worth it
  categories: [pr]
- names: [book structure, book organisation, cookbook arrangement, book navigation]
  description: How the book is ordered and indexed
  categories: [st]
- names: [book durability, book sturdiness, cookbook binding, book build quality]
  description: How well the physical book holds together
  categories: [bd]
- names: [recipes general, recipes overall, dishes general, recipe overall verdict]
  description: A plain verdict on the recipes
  categories: [rg]
- names: [recipes difficulty, recipes ease, dishes complexity, recipe skill level]
  description: How hard the recipes are to make
  categories: [rd]
- names: [recipes variety, recipes range, dishes diversity, recipe choice]
  description: How different the recipes are from each other
  categories: [rv]
- names: [recipes accuracy, recipes correctness, dishes reliability, recipe precision]
  description: Whether amounts and timings are right
  categories: [ra]
- names: [recipes practicality, recipes usefulness, dishes everyday fit, recipe feasibility]
  description: Whether recipes suit daily life and ordinary shops
  categories: [rp]
- names: [photos general, photos overall, pictures general, images overall verdict]
  description: A plain verdict on the photos
  categories: [pg]
- names: [photos quantity, photos number, pictures amount, images coverage]
  description: How many photos there are
  categories: [pn]
- names: [photos quality, photos sharpness, pictures print quality, images definition]
  description: "Sharpness, light and colour of the photos"
  categories: [pq]
- names: [author general, author overall, writer general, author overall verdict]
  description: A plain verdict on or thanks to the author
  categories: [ag]
- names: [author clarity, author explanations, writer clearness, author intelligibility]
  description: How clearly the author explains
  categories: [ac]
- names: [author style, author tone, writer voice, author manner]
  description: The author's tone and way of writing
  categories: [as]
- names: [recipes, dishes, the recipes]
  description: Anything about the recipes
  categories: [rg, rd, rv, ra, rp]
- names: [photos, pictures, images]
  description: Anything about the photographs
  categories: [pg, pn, pq]
