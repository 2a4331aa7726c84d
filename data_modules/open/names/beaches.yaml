# Visitors review beaches on a travel site
- names: [overall, the beach in general, would recommend, general verdict]
  description: A verdict on the whole beach or going back
  categories: [gen]
- names: [water cleanliness, water quality, clear sea, Pollution]
  description: How clean and clear the sea is
  categories: [wclean]
- names: [water safety, safe swimming, currents and lifeguards, Bathing risk]
  description: How safe it is to go in the sea
  categories: [wsafe]
- names: [beach cleanliness, litter, rubbish, Tidiness of the shore]
  description: Litter and waste on the shore
  categories: [bclean]
- names: [beach crowding, space, busyness, Peace & quiet]
  description: How packed or peaceful the beach is
  categories: [crowd]
- names: [beach access, getting down to it, accessibility, "Steps, paths & parking"]
  description: How easy it is to reach the beach
  categories: [access]
- names: [sand quality, sand, comfort underfoot, Shore surface]
  description: What the shore is like to walk and lie on
  categories: [sand]
- names: [facilities, toilets and showers, amenities, Visitor services]
  description: "Provision and state of toilets, showers and kiosks"
  categories: [fac]
- names: [prices, cost, value for money, Charges]
  description: "What is charged for loungers, parking and refreshments"
  categories: [price]
- names: [being left in peace, hassle, vendors, Touts & pestering]
  description: Whether visitors are bothered by sellers or others
  categories: [hassle]
- names: [scenery, views, setting, Natural beauty]
  description: How attractive the surroundings are
  categories: [view]
- names: [the sea, water, swimming conditions]
  description: Anything about the water
  categories: [wclean, wsafe]
- names: [cleanliness, hygiene, environmental condition]
  description: How clean the sea and shore are
  categories: [wclean, bclean]
