# Customers review a web shop for garden, DIY and household goods, in Dutch
- names: [delivery time, fast delivery, keeping to the delivery date, levertijd, snelheid van levering]
  description: Hoe snel en stipt de bestelling aankomt
  categories: [snel]
- names: [delivery driver, courier, handover at the door, bezorger, bezorging aan de deur]
  description: Hoe de bezorger het pakket aflevert
  categories: [bez]
- names: [order updates, being kept informed, tracking and communication, communicatie, track en trace]
  description: Berichten over de status van de bestelling
  categories: [info]
- names: [packaging, packing material, protection in transit, verpakking, inpakken]
  description: Hoe stevig en zuinig er is ingepakt
  categories: [verp]
- names: [product quality, sturdiness, how long it lasts, productkwaliteit, degelijkheid]
  description: Hoe goed en duurzaam de artikelen zijn
  categories: [prod]
- names: [correct order, complete and as described, order accuracy, juiste levering, klopt met de omschrijving]
  description: Of het juiste artikel compleet geleverd wordt
  categories: [juist]
- names: [price, value, offers and shipping costs, prijs, aanbiedingen en verzendkosten]
  description: Wat artikelen en verzending kosten
  categories: [prijs]
- names: [website and range, finding and ordering, shopping convenience, website en assortiment, bestelgemak]
  description: "Zoeken, kiezen, bestellen en betalen op de site"
  categories: [web]
- names: [customer service, advice, reachability, klantenservice, bereikbaarheid]
  description: "Hulp en advies via telefoon, mail of chat"
  categories: [ks]
- names: [returns and warranty, refunds, guarantee, retourneren, garantie]
  description: "Terugsturen, geld terugkrijgen en garantie claimen"
  categories: [ret]
- names: [overall, general experience, would order again, algemene ervaring, tevredenheid]
  description: Een oordeel over de webwinkel als geheel
  categories: [alg]
- names: [delivery, shipping, logistics, levering, verzending]
  description: Alles rond het versturen en bezorgen
  categories: [snel, bez, info, verp]
- names: [after-sales, service, help after buying, nazorg]
  description: Alle hulp na de aankoop
  categories: [ks, ret]
