# Riders review a bike bought online or from a shop
- names: [comfort, ride comfort, saddle and position, Rider comfort]
  description: Whether it is comfortable to sit on and ride
  categories: [comf]
- names: [sizing, fit, frame size, Size guidance]
  description: Whether it is the right size for the rider
  categories: [fit]
- names: [gears, shifting, drivetrain, Gear range & changes]
  description: How well the gears work
  categories: [gear]
- names: [brakes, stopping power, braking, Brake performance]
  description: How well it stops
  categories: [brake]
- names: [handling, stability, feeling in control, Steering & grip]
  description: How steady and sure it feels on the move
  categories: [hand]
- names: [speed, efficiency, pace, Ease of pedalling]
  description: How fast it goes for the effort
  categories: [speed]
- names: [weight, lightness, ease of carrying, Bike mass]
  description: How heavy it is to lift
  categories: [wt]
- names: [durability, build quality, standing up to use, Wear & corrosion]
  description: Whether frame and parts last
  categories: [dur]
- names: [assembly, out-of-box setup, building it, Readiness to ride]
  description: How easy it was to get ready to ride
  categories: [asm]
- names: [practicality, carrying things, commuter features, "Racks, guards & lights"]
  description: How well equipped it is for everyday errands
  categories: [util]
- names: [looks, paint job, style, Appearance]
  description: How attractive it is
  categories: [look]
- names: [value, price, spec for the money, Cost]
  description: Whether it is worth the price
  categories: [val]
- names: [overall, bike general, would recommend, General opinion]
  description: A verdict on the bike as a whole
  categories: [all]
- names: [components, groupset, mechanical parts]
  description: The gears and brakes
  categories: [gear, brake]
- names: [ride quality, how it rides, on the road]
  description: What it is like to ride
  categories: [comf, hand, speed]
