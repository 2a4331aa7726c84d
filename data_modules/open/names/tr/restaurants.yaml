# Diners review restaurants, kebab houses and meyhanes, in Turkish
- names: [taste, food quality, cooking, lezzet, yemek kalitesi]
  description: "Yemeklerin tadı, tazeliği ve pişirilmesi"
  categories: [lez]
- names: [portions, serving size, how filling, porsiyon, doyuruculuk]
  description: "Tabakta gelen yemeğin miktarı"
  categories: [por]
- names: [menu variety, choice, range of dishes, "çeşitlilik", "menü"]
  description: "Seçeneklerin ne kadar geniş olduğu"
  categories: [ces]
- names: [complimentary extras, free starters and tea, treats on the house, ikramlar, "ücretsiz ikram"]
  description: "Ücret alınmadan sunulan meze, çay ve tatlılar"
  categories: [ikr]
- names: [staff attentiveness, friendliness, waiters, ilgi ve alaka, "güler yüz"]
  description: "Çalışanların müşteriye nasıl davrandığı"
  categories: [ilg]
- names: [service speed, waiting time, promptness, "servis hızı", "bekleme süresi"]
  description: "Sipariş, masa ve hesap için beklenen süre"
  categories: [hiz]
- names: [prices, value for money, the bill, fiyat, fiyat performans]
  description: "Ödenen paranın karşılığı ve hesabın doğruluğu"
  categories: [fiy]
- names: [drinks, beverages, "tea, ayran and rakı", "içecekler", "içki"]
  description: "İçeceklerin kalitesi ve seçenekleri"
  categories: [ice]
- names: [ambience, view and decor, comfort, ortam, manzara ve dekor]
  description: "Mekanın görünüşü, gürültüsü ve rahatlığı"
  categories: [ort]
- names: [cleanliness, hygiene, toilets, temizlik, hijyen]
  description: "Masa, mutfak ve tuvaletlerin temizliği"
  categories: [tem]
- names: [location, parking, access, konum, "otopark ve ulaşım"]
  description: "Mekana ulaşmanın ve park etmenin kolaylığı"
  categories: [kon]
- names: [overall, would recommend, general experience, "genel değerlendirme", genel memnuniyet]
  description: "Mekanın bütünü hakkında bir yargı"
  categories: [gen]
- names: [food, the meal, dishes, yemekler, mutfak]
  description: "Yemeklerle ilgili her şey"
  categories: [lez, por, ces]
- names: [service, staff, being served, servis, hizmet]
  description: "Servisle ilgili her şey"
  categories: [ilg, hiz]
