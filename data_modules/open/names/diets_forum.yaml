# People answer a stranger asking whether a particular diet is worth trying
- names: [diet in general, overall, would recommend, general verdict, Overall opinion]
  description: A verdict on the diet as a whole
  categories: [gen]
- names: [weight loss, results, effectiveness, Pounds lost]
  description: Whether weight comes off while on it
  categories: [loss]
- names: [keeping it off, lasting results, long term success, Maintenance / regain]
  description: Whether the weight stays off afterwards
  categories: [keep]
- names: [ease of sticking to it, adherence, restrictiveness, Willpower & flexibility]
  description: How bearable the rules are day after day
  categories: [stick]
- names: [hunger, feeling full, appetite, Satiety & cravings]
  description: Whether one feels hungry or satisfied
  categories: [hung]
- names: [energy levels, tiredness, vitality, Energy & alertness]
  description: How lively or drained one feels
  categories: [ener]
- names: [side effects, bodily reactions, health effects, Symptoms & health]
  description: "Effects on digestion, blood results and other health"
  categories: [side]
- names: [cost, expense, affordability, Grocery bills & fees]
  description: "Money spent on food, products and membership"
  categories: [cost]
- names: [taste, enjoyment of food, meals, Flavour & variety]
  description: How enjoyable the permitted food is
  categories: [taste]
- names: [convenience, preparation time, effort, Cooking & planning]
  description: "Work of shopping, weighing, logging and cooking"
  categories: [prep]
- names: [social life, eating with others, fitting in, Family meals & eating out]
  description: How it fits with eating in company
  categories: [soc]
- names: [evidence, scientific basis, credibility, Research support]
  description: Whether its claims are backed by good research
  categories: [sci]
- names: [weight outcomes, effect on weight, weight change]
  description: "What it does to weight, now and later"
  categories: [loss, keep]
- names: [how you feel, physical effects, bodily wellbeing]
  description: How the body feels on it
  categories: [hung, ener, side]
