# Diners review restaurants, ramen shops and izakaya, in Japanese
- names: [food, taste, quality of cooking, "料理・味", "おいしさ"]
  description: "料理の味、鮮度、仕上がりについての評価"
  categories: [aji]
- names: [volume, portion size, how filling it is, "ボリューム", "量"]
  description: "一皿の量や満腹になれるかどうか"
  categories: [ryo]
- names: [customer service, staff manner, hospitality, "接客", "店員の対応"]
  description: "店員の態度、気配り、説明の良し悪し"
  categories: [sek]
- names: [waiting, queue and serving time, speed, "待ち時間", "提供スピード"]
  description: "入店や料理が出るまでにかかる時間"
  categories: [mati]
- names: [cost performance, price, value, "コスパ", "値段"]
  description: "支払う金額に見合っているかどうか"
  categories: [cp]
- names: [atmosphere, comfort, interior, "雰囲気", "居心地"]
  description: "内装、席、音など店内での過ごしやすさ"
  categories: [fun]
- names: [drinks, sake and alcohol, drink selection, "酒・ドリンク", "飲み物"]
  description: "飲み物の味と品ぞろえ"
  categories: [sake]
- names: [cleanliness, hygiene, tidy premises, "清潔感", "衛生面"]
  description: "店内や食器、トイレがきれいかどうか"
  categories: [sei]
- names: [access, location, parking, "アクセス", "立地"]
  description: "店への行きやすさや駐車のしやすさ"
  categories: [acc]
- names: [overall, would revisit, general satisfaction, "総合評価", "再訪意向"]
  description: "店全体への評価やまた行きたいかどうか"
  categories: [sou]
- names: [food and drink, what is served, menu items, "飲食物", "メニュー全般"]
  description: "出される料理と飲み物に関すること全般"
  categories: [aji, ryo, sake]
- names: [premises, the place, facilities, "店舗", "お店の環境"]
  description: "店の場所や空間に関すること全般"
  categories: [fun, sei, acc]
