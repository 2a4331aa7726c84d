# Model-written names for the categories of SentiHood.
- names: [overall, general, neighbourhood]
  description: The area as a whole, with no particular aspect singled out
  categories: [general]
- names: [transport and location, transit, commute]
  description: Where the area is and how good its transport links are
  categories: [transit-location]
- names: [price, rent, cost]
  description: How expensive it is to rent or buy there
  categories: [price]
- names: [safety, crime, security]
  description: How safe the area is and how much crime there is
  categories: [safety]
- names: [living there, place to live, liveability]
  description: What the area is like as a place to live
  categories: [live]
- names: [shopping, shops, markets]
  description: The shops and markets in the area
  categories: [shopping]
- names: [nightlife, bars, clubs]
  description: The bars, pubs and clubs for going out at night
  categories: [nightlife]
- names: [green space, parks, nature]
  description: The parks, trees and open spaces in the area
  categories: [green-nature]
- names: [multicultural, diversity, mix of cultures]
  description: The mix of cultures and communities in the area
  categories: [multicultural]
- names: [dining, restaurants, food]
  description: The restaurants and other places to eat in the area
  categories: [dining]
- names: [tourism, tourists, sights]
  description: How much the area draws tourists and sightseers
  categories: [touristy]
- names: [quiet, noise, peace]
  description: How quiet and peaceful or how noisy the area is
  categories: [quiet]
