# Guests review hotels and guest houses after a stay, in French
- names: [bed comfort, bedding, mattress and pillows, literie, confort du lit]
  description: "How comfortable the bed, pillows and covers are"
  categories: [lit]
- names: [noise, quiet, soundproofing, calme, insonorisation]
  description: Whether guests are disturbed by sound
  categories: [bruit]
- names: [room, room size and decor, in-room amenities, chambre, "aménagement de la chambre"]
  description: "Space, look, view, temperature and equipment of the room"
  categories: [ch]
- names: [bathroom, shower, washing facilities, salle de bain, sanitaires]
  description: "Layout and working order of shower, bath and toilet"
  categories: [sdb]
- names: [cleanliness, housekeeping, hygiene, "propreté", "ménage"]
  description: How clean the room and shared areas are
  categories: [prop]
- names: [staff, welcome, helpfulness, personnel, accueil]
  description: How kind and helpful the team or hosts are
  categories: [pers]
- names: [breakfast, morning buffet, Breakfast & catering, "petit déjeuner", buffet du matin]
  description: Quality and choice of breakfast
  categories: [pdj]
- names: [location, situation, convenience for visits, emplacement, "situation géographique"]
  description: How well placed the hotel is
  categories: [emp]
- names: [as advertised, honesty of the listing, matching expectations, "conformité à l'annonce", "fidélité aux photos"]
  description: Whether the hotel delivers what was shown or promised
  categories: [conf]
- names: [feeling safe, security, safety of belongings, "sécurité", "sentiment de sécurité"]
  description: Whether guests and their belongings feel safe
  categories: [secu]
- names: [price, value for money, charges, prix, "rapport qualité-prix"]
  description: Whether the stay and extras are worth their cost
  categories: [prix]
- names: [overall stay, general satisfaction, would stay again, "séjour en général", satisfaction globale]
  description: A verdict on the whole stay
  categories: [gen]
- names: [sleep, a good night's rest, night comfort, sommeil, "qualité de la nuit"]
  description: Anything that affects how well guests sleep
  categories: [lit, bruit]
- names: [accommodation, private quarters, room and bathroom, "hébergement", logement]
  description: Anything about the room and its fittings
  categories: [ch, sdb, lit]
