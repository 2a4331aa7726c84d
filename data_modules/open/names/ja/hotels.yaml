# Guests review ryokan and business hotels on a booking site, in Japanese
- names: [room, room comfort, space and bedding, "部屋", "客室の快適さ"]
  description: "Size, view, bedding and comfort of the guest room"
  categories: [heya]
- names: [baths, hot spring, public bath and sauna, "風呂", "温泉・大浴場"]
  description: "The hot spring, shared baths and sauna"
  categories: [furo]
- names: [dinner, evening meal, kaiseki course, "夕食", "晩ごはん"]
  description: Quality and amount of the evening meal
  categories: [yu]
- names: [breakfast, morning buffet, morning meal, "朝食", "朝ごはん"]
  description: Quality and choice of breakfast
  categories: [asa]
- names: [hospitality, staff, thoughtful service, "おもてなし", "接客・サービス"]
  description: How courteous and thoughtful the staff are
  categories: [omo]
- names: [cleanliness, cleaning, hygiene, "清潔さ", "清掃"]
  description: How clean rooms and shared areas are
  categories: [sei]
- names: [quietness, noise, soundproofing, "静かさ", "防音"]
  description: Whether guests are disturbed by noise
  categories: [oto]
- names: [amenities and equipment, supplies, fittings, "設備・アメニティ", "備品"]
  description: "Toiletries, appliances, wifi and other things provided"
  categories: [ame]
- names: [location, access, convenience, "立地", "アクセス"]
  description: How convenient the place is to reach and stay in
  categories: [ritti]
- names: [accessibility, ease for elderly guests, step-free access, "バリアフリー", "高齢者への配慮"]
  description: How well it suits guests with limited mobility
  categories: [bar]
- names: [price, value for money, rates, "料金", "コストパフォーマンス"]
  description: Whether the stay is worth its price
  categories: [ryo]
- names: [overall, general satisfaction, would stay again, "総合", "全体の満足度"]
  description: A verdict on the stay as a whole
  categories: [sou]
- names: [meals, food, dining, "食事", "料理"]
  description: Any meal served at the hotel
  categories: [yu, asa]
- names: [guest room in general, accommodation, in-room experience, "客室全般", "室内環境"]
  description: Anything about staying in the room
  categories: [heya, oto, ame]
