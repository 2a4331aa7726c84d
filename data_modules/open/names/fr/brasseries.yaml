# Customers review brasseries, bistros and cafés, in French
- names: [food quality, dishes, cooking, "qualité de la cuisine", plats]
  description: "Le goût, la fraîcheur et la cuisson des plats"
  categories: [plat]
- names: [menu and portions, food options, choice and helpings, carte et portions, choix des plats]
  description: "L'étendue de la carte, les formules et les quantités"
  categories: [carte]
- names: [food prices, cost of the meal, value for money, prix des plats, addition]
  description: "Ce que coûte le repas"
  categories: [pplat]
- names: [drinks quality, "beer, wine and coffee", beverages, "qualité des boissons", "bières, vins et café"]
  description: "Le goût et le choix des boissons"
  categories: [bois]
- names: [drinks prices, cost of drinks, price of a coffee or beer, prix des boissons, prix des consommations]
  description: "Ce que coûtent les consommations"
  categories: [pbois]
- names: [waiters, service manner, courtesy, serveurs, "amabilité du service"]
  description: L'attitude et le savoir-faire du personnel
  categories: [serv]
- names: [speed, quick service, waiting time, "rapidité", temps d'attente]
  description: "Le temps mis à placer, servir et encaisser"
  categories: [vite]
- names: [decor and atmosphere, character, comfort, "décor", "atmosphère"]
  description: "Le style, le bruit et le confort de la salle"
  categories: [decor]
- names: [terrace and location, view, where it is, terrasse et emplacement, situation]
  description: "La terrasse, la vue et la commodité de l'adresse"
  categories: [terr]
- names: [opening hours, all-day service, availability, horaires, service continu]
  description: Les heures auxquelles on peut manger ou boire
  categories: [hor]
- names: [the brasserie overall, general opinion, would return, "l'établissement en général", avis d'ensemble]
  description: Un jugement sur la maison dans son ensemble
  categories: [gen]
- names: [prices, value, cost, prix, tarifs]
  description: "Tout ce qui touche à ce que l'on paie"
  categories: [pplat, pbois]
- names: [service, staff, being served, personnel]
  description: "Tout ce qui touche à la façon d'être servi"
  categories: [serv, vite]
