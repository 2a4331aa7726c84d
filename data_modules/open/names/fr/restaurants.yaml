# Diners review restaurants in France, Belgium and Quebec, in French
- names: [food, taste and cooking, dish quality, cuisine, "qualité des plats"]
  description: "Le goût, la cuisson et la présentation des plats"
  categories: [gout]
- names: [freshness, home-made, Produce & sourcing, fait maison, "fraîcheur des produits"]
  description: "Produits frais et cuisinés sur place, ou industriels et surgelés"
  categories: [frais]
- names: [welcome, staff friendliness, courtesy, accueil, "amabilité"]
  description: La chaleur et la politesse envers les clients
  categories: [accueil]
- names: [staff competence, professionalism, Advice & order accuracy, professionnalisme, "compétence des serveurs"]
  description: "Conseils, organisation et exactitude des commandes en salle"
  categories: [pro]
- names: [waiting, speed, pace of the meal, attente, "rapidité du service"]
  description: "Le temps passé à attendre table, plats ou addition"
  categories: [attente]
- names: [prices, value, bill size, "rapport qualité-prix", tarifs]
  description: "Si le repas vaut ce qu'il coûte"
  categories: [prix]
- names: [atmosphere, surroundings, Decor / noise, cadre, ambiance]
  description: "Le décor, le bruit et le confort des lieux"
  categories: [cadre]
- names: [drinks, wine list, beverages, boissons, vins]
  description: "Le choix et la qualité des vins et autres boissons"
  categories: [vin]
- names: [portions, generosity, helping size, "quantités", copieux]
  description: "La quantité servie dans les assiettes"
  categories: [qte]
- names: [cleanliness, hygiene, clean premises, "propreté", "hygiène"]
  description: "La propreté de la salle, de la vaisselle et des toilettes"
  categories: [hyg]
- names: [general verdict, recommendation, the restaurant overall, "avis général", impression d'ensemble]
  description: Un jugement sur le restaurant dans son ensemble
  categories: [gen]
- names: [service, staff, front of house, personnel, service en salle]
  description: Tout ce qui touche au service
  categories: [accueil, pro, attente]
- names: [the meal, food in general, what is on the plate, nourriture, repas]
  description: Tout ce qui concerne le contenu des assiettes
  categories: [gout, frais, qte]
