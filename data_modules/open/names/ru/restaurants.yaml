# Guests review restaurants and cafés on a maps service, in Russian
- names: [food, taste, quality of dishes, "кухня", "вкус блюд"]
  description: "How tasty, fresh and well cooked the dishes are"
  categories: [eda]
- names: [portions, serving size, how filling, "порции", "размер порций"]
  description: How much food is served
  categories: [porc]
- names: [menu, choice, availability of dishes, "меню", "выбор блюд"]
  description: Range of dishes and whether they are available
  categories: [menu]
- names: [service, waiters' attitude, attentiveness, "обслуживание", "вежливость персонала"]
  description: "How polite, attentive and competent the staff are"
  categories: [obsl]
- names: [waiting time, speed, how fast food comes, "время ожидания", "скорость подачи"]
  description: How long guests wait for dishes or the bill
  categories: [ozh]
- names: [prices, value for money, the bill, "цены", "соотношение цены и качества"]
  description: What the meal costs and whether the bill is fair
  categories: [cena]
- names: [drinks, bar, "wine, tea and coffee", "напитки", "бар"]
  description: Quality and range of drinks
  categories: [nap]
- names: [interior, atmosphere, music and comfort, "интерьер", "атмосфера"]
  description: "Look, sound and comfort of the place"
  categories: [int]
- names: [cleanliness, hygiene, toilets, "чистота", "санитарное состояние"]
  description: "How clean the room, tableware and toilets are"
  categories: [chist]
- names: [location, parking, getting there, "расположение", "парковка"]
  description: How easy it is to reach and park
  categories: [mesto]
- names: [overall impression, would recommend, the place in general, "общее впечатление", "заведение в целом"]
  description: A verdict on the restaurant as a whole
  categories: [obsh]
- names: [the meal, food in general, what is served, "еда", "блюда"]
  description: Anything about what there is to eat
  categories: [eda, porc, menu]
- names: [service overall, staff, being served, "сервис", "работа персонала"]
  description: Anything about how guests are served
  categories: [obsl, ozh]
