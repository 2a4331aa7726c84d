# Guests review hotels, B&Bs and farm stays, in Italian
- names: [room, room comfort, size and furnishings, camera, comfort della stanza]
  description: "Spazio, arredi, vista e dotazioni della camera"
  categories: [cam]
- names: [bathroom, shower, hot water, bagno, doccia]
  description: Dimensioni e funzionamento di bagno e doccia
  categories: [bagno]
- names: [sleep quality, quiet and beds, rest, riposo, "silenziosità e letti"]
  description: Se letti e silenzio permettono di dormire bene
  categories: [riposo]
- names: [cleanliness, housekeeping, hygiene, pulizia, igiene]
  description: Quanto sono puliti camera e spazi comuni
  categories: [pul]
- names: [staff, helpfulness, welcome, personale, "disponibilità"]
  description: Gentilezza e aiuto di chi lavora nella struttura
  categories: [staff]
- names: [breakfast, morning buffet, breakfast choice, colazione, buffet del mattino]
  description: "Qualità e varietà della colazione"
  categories: [col]
- names: [restaurant, dinner, full board meals, ristorante, cucina dell'hotel]
  description: Pranzi e cene serviti in albergo
  categories: [rist]
- names: [location, position, convenience, posizione, vicinanza]
  description: "Quanto è comoda la posizione"
  categories: [pos]
- names: ["pool, beach and spa", leisure facilities, amenities, piscina e spiaggia, servizi per lo svago]
  description: "Piscina, spiaggia, centro benessere e animazione"
  categories: [serv]
- names: [pet friendliness, travelling with a dog, pets, animali ammessi, accoglienza dei cani]
  description: Come sono accolti gli ospiti con animali
  categories: [pet]
- names: [value for money, price, surcharges, prezzo, "rapporto qualità-prezzo"]
  description: Se il soggiorno vale la spesa
  categories: [prezzo]
- names: [overall stay, general verdict, would return, soggiorno in generale, giudizio complessivo]
  description: Un giudizio sull'intero soggiorno
  categories: [tot]
- names: [accommodation, lodging, room and bathroom, alloggio, sistemazione]
  description: "Tutto ciò che riguarda la stanza"
  categories: [cam, bagno, riposo]
- names: [food, meals, catering, ristorazione, pasti]
  description: "Tutto ciò che si mangia in albergo"
  categories: [col, rist]
