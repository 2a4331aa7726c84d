# Customers review an online shop for sports gear and bike parts, in German
- names: [shipping speed, delivery time, punctual delivery, Lieferzeit, Versandgeschwindigkeit]
  description: How fast and punctually orders arrive
  categories: [lief]
- names: [parcel carrier, delivery to the door, tracking and handover, Zustellung, Paketdienst]
  description: How the carrier tracks and hands over the parcel
  categories: [zust]
- names: [packaging, packing, Packaging & waste, Verpackung, Transportschutz]
  description: How safely and sparingly goods are packed
  categories: [verp]
- names: [quality of goods, workmanship, durability, "Qualität", Verarbeitung]
  description: How well made and lasting the products are
  categories: [qual]
- names: [fit and description, sizing, as pictured, Passform und Beschreibung, "Größenangaben"]
  description: Whether goods fit and match their listing
  categories: [pass]
- names: [product range, selection, stock availability, Sortiment, "Verfügbarkeit"]
  description: How much is offered and actually in stock
  categories: [sort]
- names: [prices, discounts, value for money, Preise, Preis-Leistung]
  description: What goods and postage cost
  categories: [preis]
- names: [payment, billing, invoices and reminders, Bezahlung, Rechnung und Mahnung]
  description: Payment methods and how billing is handled
  categories: [zahl]
- names: [website usability, online ordering, search and checkout, Webseite, Bestellvorgang]
  description: How easy the site is to use
  categories: [shop]
- names: [expert advice, staff knowledge, competence, Beratung, Fachkompetenz]
  description: How knowledgeable the advice from staff is
  categories: [ber]
- names: [reachability, responsiveness, getting an answer, Erreichbarkeit, Reaktionszeit]
  description: How easily and quickly support responds
  categories: [err]
- names: [returns, refunds and warranty, claims, Retoure, Reklamation]
  description: "How returns, refunds and warranty claims go"
  categories: [ret]
- names: [overall, shop in general, would buy again, Gesamtbewertung, Zufriedenheit]
  description: A verdict on the shop as a whole
  categories: [ges]
- names: [delivery, shipping, dispatch, Versand, Lieferung]
  description: Anything about getting the goods to the customer
  categories: [lief, zust, verp]
- names: [customer service, support, after-sales, Kundenservice, Kundendienst]
  description: Any help before or after the purchase
  categories: [ber, err, ret]
