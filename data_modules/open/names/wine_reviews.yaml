# Ordinary buyers review bottles on a wine shop's site
- names: [overall, the wine in general, would buy again, general verdict]
  description: "A verdict on the whole wine, rebuying or recommending"
  categories: [gen]
- names: [flavour, taste, palate, Fruit & flavour]
  description: What the wine tastes of and how good that is
  categories: [taste]
- names: [aroma, smell, nose, Bouquet]
  description: How the wine smells
  categories: [nose]
- names: [sweetness, dryness, sugar level, Sweet / dry]
  description: Whether it is as sweet or dry as wanted
  categories: [sweet]
- names: [body, weight, richness, Fullness / depth]
  description: Whether it feels full or thin
  categories: [body]
- names: [smoothness, drinkability, harshness, Tannin & acidity]
  description: How softly or roughly it goes down
  categories: [smooth]
- names: [value for money, price, affordability, Price vs quality]
  description: Whether it is worth what it costs
  categories: [value]
- names: [food pairing, going with meals, versatility at table, Food match]
  description: How well it goes with food
  categories: [food]
- names: [consistency, reliability, same every time, Bottle & vintage variation]
  description: Whether bottles and years are alike
  categories: [cons]
- names: [after effects, hangover, next morning, How you feel afterwards]
  description: Headaches or other effects after drinking
  categories: [after]
- names: [packaging, bottle and cork, presentation, Closure & label]
  description: "The bottle, label and closure"
  categories: [pack]
- names: [taste and smell, sensory character, flavour and aroma]
  description: What it tastes and smells of
  categories: [taste, nose]
- names: [mouthfeel, texture, structure]
  description: How it feels in the mouth
  categories: [body, smooth]
