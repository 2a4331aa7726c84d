# Families review holiday parks and their bungalows, in Dutch
- names: [accommodation, bungalow comfort, cottage and its equipment, huisje, comfort van de bungalow]
  description: "Ruimte, inrichting, bedden en inventaris van het verblijf"
  categories: [huis]
- names: [cleanliness, cleaning, hygiene, schoonmaak, "hygiëne"]
  description: Hoe schoon het huisje en de voorzieningen zijn
  categories: [schoon]
- names: [upkeep, repairs, Maintenance & defects, onderhoud, technische dienst]
  description: Of alles heel is en mankementen worden verholpen
  categories: [onder]
- names: [swimming pool, water park, swimming, zwembad, zwemmen]
  description: "Het zwembad, de glijbanen en de toegang ertoe"
  categories: [zwem]
- names: [children's entertainment, fun for kids, play and activities, kindervermaak, animatie]
  description: "Speeltuinen, animatie en activiteiten voor kinderen en tieners"
  categories: [kind]
- names: [peace and privacy, quiet, not being disturbed, rust, privacy]
  description: Of gasten ongestoord kunnen zitten en slapen
  categories: [rust]
- names: [surroundings, nature and location, things nearby, omgeving, ligging]
  description: De natuur en uitstapjes rond het park
  categories: [omg]
- names: [restaurants and shop, catering, food on site, horeca, eten op het park]
  description: "Restaurant, snackbar en winkel op het park"
  categories: [horeca]
- names: [staff, reception, helpfulness, personeel, receptie]
  description: Hoe vriendelijk en behulpzaam medewerkers zijn
  categories: [pers]
- names: [costs, value for money, extra fees, kosten, prijs-kwaliteitverhouding]
  description: De huurprijs en alles wat erbij komt
  categories: [kost]
- names: [holiday overall, the park in general, would book again, algemeen oordeel, vakantie als geheel]
  description: Een oordeel over het hele verblijf
  categories: [alg]
- names: [the holiday home, state of the lodging, lodging, verblijf, accommodatie]
  description: Alles over het huisje en de staat ervan
  categories: [huis, schoon, onder]
- names: [facilities, amenities, things on the park, voorzieningen, faciliteiten]
  description: Alles wat het park zelf te bieden heeft
  categories: [zwem, kind, horeca]
