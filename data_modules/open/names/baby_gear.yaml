# Parents review pushchairs, car seats and carriers
- names: [safety, child security, peace of mind, Safety & restraint]
  description: Whether the child is protected from harm
  categories: [safe]
- names: [baby's comfort, child comfort, padding and recline, Comfort for the child]
  description: Whether the child is comfortable in it
  categories: [bcomf]
- names: [parent comfort, strain on the adult, ergonomics, Carer's posture]
  description: Whether using it is easy on the adult's body
  categories: [pcomf]
- names: [folding, ease of collapsing, fold mechanism, Opening & closing]
  description: How easily it folds and unfolds
  categories: [fold]
- names: [fitting, installation, straps and buckles, Ease of fastening]
  description: How easy it is to install and strap in
  categories: [fit]
- names: [steering, manoeuvrability, ease of pushing, Handling / terrain]
  description: How it rolls and turns on different ground
  categories: [steer]
- names: [portability, weight and bulk, travel friendliness, Lifting & stowing]
  description: How easy it is to lift and fit in places
  categories: [port]
- names: [washability, cleaning, keeping it clean, Fabric care]
  description: How easily mess comes off
  categories: [wash]
- names: [durability, build quality, wear, Holding up to use]
  description: Whether it lasts without breaking
  categories: [dur]
- names: [growing with the child, usable age range, adaptability, Years of use]
  description: Whether it still suits as the child gets bigger
  categories: [grow]
- names: [storage, basket, pockets, Carrying space]
  description: Room for shopping and baby things
  categories: [stor]
- names: [style, looks, colours, Appearance]
  description: How attractive it is
  categories: [look]
- names: [value for money, price, cost, Affordability]
  description: Whether it is worth the price
  categories: [val]
- names: [overall, product general, would recommend, General view]
  description: A verdict on the whole item
  categories: [all]
- names: [comfort, comfort for all, how comfortable it is]
  description: Comfort of the child or the adult
  categories: [bcomf, pcomf]
- names: [ease of use, practicality, everyday convenience]
  description: How easy it is to live with daily
  categories: [fold, fit, steer, port]
