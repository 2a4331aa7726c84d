# Guests review restaurants and inns in Germany, Austria and Switzerland, in German
- names: [taste, food, cooking, Geschmack, Essen]
  description: Wie gut die Speisen schmecken und zubereitet sind
  categories: [essen]
- names: [portions, serving size, getting enough to eat, "Portionsgröße", Menge]
  description: Wie viel auf dem Teller liegt
  categories: [portion]
- names: [menu range, choice of dishes, dietary options, Auswahl, Speisekarte]
  description: "Vielfalt der Gerichte, auch für besondere Ernährung"
  categories: [karte]
- names: [friendliness, staff manner, attentiveness, Freundlichkeit, Bedienung]
  description: Wie herzlich und aufmerksam das Personal ist
  categories: [freund]
- names: [wait, service speed, promptness, Wartezeit, Schnelligkeit]
  description: "Wie lange Gäste auf Bestellung, Essen und Rechnung warten"
  categories: [zeit]
- names: [complaint handling, putting things right, goodwill, Kulanz, Umgang mit Reklamationen]
  description: Wie das Haus auf Fehler und Beschwerden reagiert
  categories: [kulanz]
- names: [value for money, pricing, affordability, Preis-Leistung, Preise]
  description: Ob der Besuch sein Geld wert ist
  categories: [preis]
- names: [ambience, setting, comfort of the room, Ambiente, "Gemütlichkeit"]
  description: "Einrichtung, Lautstärke und Stimmung drinnen und draußen"
  categories: [amb]
- names: [drinks, beer and wine, beverage quality, "Getränke", Bier und Wein]
  description: "Qualität und Angebot der Getränke"
  categories: [getr]
- names: [reservations, booking a table, Booking & seating, Reservierung, Tischvergabe]
  description: Ob Reservieren klappt und der Tisch bereitsteht
  categories: [res]
- names: [child friendliness, families, eating with kids, Kinderfreundlichkeit, Familientauglichkeit]
  description: Wie gut Familien mit Kindern aufgehoben sind
  categories: [kind]
- names: [overall impression, recommendation, general, Gesamteindruck, Weiterempfehlung]
  description: "Ein Urteil über das Lokal als Ganzes"
  categories: [ges]
- names: [service, staff, guest care, Service, Personal]
  description: "Alles rund um die Betreuung der Gäste"
  categories: [freund, zeit, kulanz]
- names: [cuisine, meals, the kitchen, "Küche", Speisen]
  description: Alles rund um das Speisenangebot
  categories: [essen, portion, karte]
