# Customers of an online shop answer a survey after ordering
- names: [shop overall, general satisfaction, overall experience, Would shop again]
  description: "A verdict on the shop as a whole, thanks or leaving"
  categories: [gen]
- names: [ease of finding things, search, navigation, Browsing & filters]
  description: How easy it is to find products on the site
  categories: [find]
- names: [checkout ease, paying, placing the order, Basket & payment]
  description: How smoothly the order can be placed
  categories: [chk]
- names: [accuracy of descriptions, as pictured, matching expectations, Product information]
  description: Whether goods match the photos and details
  categories: [desc]
- names: [choice, product range, selection, Variety & stock]
  description: Whether the shop has what people want
  categories: [range]
- names: [value for money, prices, affordability, Price & postage cost]
  description: Whether what is paid is reasonable
  categories: [val]
- names: [delivery, shipping time, arrival, Dispatch & delivery]
  description: How quickly and reliably orders arrive
  categories: [del]
- names: [returns, refunds, sending things back, Returns & exchanges]
  description: How easy it is to return goods and get money back
  categories: [ret]
- names: [sales pressure, being pestered, marketing emails, Pop-ups & nudges]
  description: Whether the shop pushes and nags customers
  categories: [press]
- names: [eco-friendliness, packaging waste, sustainability, Environmental impact]
  description: How wasteful or green the shop's practices are
  categories: [eco]
- names: [website, using the site, online experience]
  description: Anything about using the website
  categories: [find, chk]
- names: [after ordering, fulfilment, logistics]
  description: Getting goods and sending them back
  categories: [del, ret]
