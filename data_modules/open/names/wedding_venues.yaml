# Couples and their guests review wedding venues
- names: [setting, venue appearance, grounds and rooms, Look & character]
  description: How beautiful the building and grounds are
  categories: [look]
- names: [communication, responsiveness before the day, replies to emails, Pre-wedding contact]
  description: How well the venue keeps in touch during planning
  categories: [plan]
- names: [coordination on the day, smooth running, organisation, Event management]
  description: Whether the day runs to plan and on time
  categories: [day]
- names: [staff attitude, waiting staff, hospitality, Service & courtesy]
  description: How warmly staff treat the couple and guests
  categories: [staff]
- names: [food, catering, wedding breakfast, Menu & meals]
  description: The quality and amount of the food
  categories: [food]
- names: [bar, drinks service, drinks, Bar & wine]
  description: The stock and speed of the bar
  categories: [bar]
- names: [flexibility, making it our own, freedom of choice, Personalisation / restrictions]
  description: Whether couples may do things their own way
  categories: [flex]
- names: [exclusivity, privacy, having the place to ourselves, Sole use]
  description: Whether outsiders or other events intrude
  categories: [excl]
- names: [peace of mind, reassurance, stress, Feeling in safe hands]
  description: Whether the venue eases or adds to the couple's worry
  categories: [calm]
- names: [value for money, price, package cost, Affordability]
  description: Whether the package is worth its price
  categories: [val]
- names: [hidden costs, price transparency, surprise charges, Extras & small print]
  description: Whether all charges are clear from the start
  categories: [hid]
- names: [accommodation, bedrooms, bridal suite, Overnight stay]
  description: The rooms for the couple and guests
  categories: [room]
- names: [evening party, dancing and music, reception disco, Evening entertainment]
  description: "The dance floor, sound and evening celebration"
  categories: [party]
- names: [overall, venue general, would recommend, The day as a whole]
  description: A verdict on the venue or day as a whole
  categories: [all]
- names: [food and drink, catering and bar, Refreshments]
  description: Everything eaten and drunk
  categories: [food, bar]
- names: [cost, money, Pricing]
  description: Anything about what is paid
  categories: [val, hid]
