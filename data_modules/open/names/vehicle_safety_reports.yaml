# Owners file reports with a national vehicle safety agency
- names: [brakes, braking, Service brakes / ABS, stopping power]
  description: How well the vehicle slows and stops
  categories: [brake]
- names: [steering, directional control, Power steering system, steering feel]
  description: Whether the vehicle goes where the wheel is turned
  categories: [steer]
- names: [stalling, engine power loss, Engine / propulsion, engine running]
  description: Whether the engine keeps running and delivering power
  categories: [stall]
- names: [unintended acceleration, surging, Vehicle speed control, throttle behaviour]
  description: Whether the vehicle speeds up only when asked
  categories: [accel]
- names: [transmission, gearbox, Power train - shifting, gear changes]
  description: "How gears engage, change and hold in park"
  categories: [trans]
- names: [airbags, air bag deployment, Supplemental restraints, airbag system]
  description: "Whether airbags fire when, and only when, they should"
  categories: [bag]
- names: [seat belts, belts and buckles, Occupant restraints, belt function]
  description: "Whether belts latch, lock and hold people"
  categories: [belt]
- names: [fire risk, smoke and burning, Thermal event, overheating hazard]
  description: "Smoke, melting, fuel smells or flames from the vehicle"
  categories: [fire]
- names: [visibility, seeing the road, "Lights, glass & wipers", driver's view]
  description: "How well the driver can see out, day or night"
  categories: [vis]
- names: [driver assistance, collision avoidance, ADAS / lane keeping, automatic safety features]
  description: "Automatic braking, lane keeping and warning aids"
  categories: [assist]
- names: [durability, premature wear, Corrosion & component life, how long parts last]
  description: Whether parts rust or wear out before their time
  categories: [dur]
- names: [recall handling, recall repair, Remedy / parts availability, getting the recall done]
  description: Notice of recalls and how promptly they are carried out
  categories: [recall]
- names: [dealer service, dealership, Dealer diagnosis & response, service department]
  description: How the dealer treats the owner and finds faults
  categories: [dealer]
- names: [manufacturer's response, corporate accountability, Manufacturer assistance, taking responsibility]
  description: Whether the maker admits the problem and helps
  categories: [maker]
- names: [repair cost, expense, Out-of-pocket costs, paying for the fix]
  description: What the owner must pay for repairs
  categories: [cost]
- names: [feeling safe, peace of mind, Driver confidence, fear of driving it]
  description: Whether the owner feels safe using the vehicle
  categories: [fear]
- names: [vehicle in general, overall, Overall opinion of vehicle, would buy again]
  description: A verdict on the vehicle as a whole
  categories: [gen]
- names: [powertrain, engine and gearbox, Drivetrain]
  description: Anything about how the vehicle makes and delivers power
  categories: [stall, accel, trans]
- names: [crash protection, restraints, Occupant protection]
  description: Equipment that protects people in a crash
  categories: [bag, belt]
- names: [aftersales, getting it fixed, Support & remedy]
  description: How the problem is handled once reported
  categories: [recall, dealer, maker, cost]
