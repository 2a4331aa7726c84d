# Customers review an online clothing and homeware shop, in French
- names: [delivery speed, delivery time, on-time arrival, "délai de livraison", "rapidité d'expédition"]
  description: How quickly and punctually the order arrives
  categories: [delai]
- names: [courier, handover of the parcel, Carrier & pick-up point, livreur, transporteur]
  description: How the driver or pick-up point hands the parcel over
  categories: [livreur]
- names: [packaging, packing, parcel protection, emballage, conditionnement]
  description: How well and how sensibly goods are packed
  categories: [emb]
- names: [product quality, durability, materials and finish, "qualité des articles", "solidité"]
  description: How well made and lasting the goods are
  categories: [qual]
- names: [as described, right item and size, order accuracy, "conformité", "fidélité à la description"]
  description: Whether what arrives matches the listing and the order
  categories: [conf]
- names: [prices, promotions, value and shipping costs, prix, tarifs et promos]
  description: What goods and postage cost
  categories: [prix]
- names: [website, ordering process, ease of shopping, site internet, "facilité de commande"]
  description: "How easy it is to browse, order and pay"
  categories: [site]
- names: [range, choice and stock, availability, choix, "disponibilité"]
  description: Breadth of the range and whether items are in stock
  categories: [choix]
- names: [customer service, support, being helped, service client, SAV]
  description: How reachable and helpful the support team is
  categories: [sav]
- names: [returns and refunds, getting money back, exchanges, retours, remboursement]
  description: "How returns, exchanges and refunds go"
  categories: [retour]
- names: [trustworthiness, honest practices, transparency, confiance, "honnêteté"]
  description: Whether the shop deals honestly and without tricks
  categories: [hon]
- names: [overall, the shop in general, would order again, "satisfaction générale", avis global]
  description: A verdict on the shop as a whole
  categories: [gen]
- names: [delivery, shipping, getting the parcel, livraison, "expédition"]
  description: Anything about getting the order to the customer
  categories: [delai, livreur, emb]
- names: [products, goods, merchandise, produits, articles]
  description: Anything about the goods on sale
  categories: [qual, conf, choix]
