# Tradespeople and DIYers review cordless drills, saws and sanders
- names: [power, torque, motor strength, Performance under load]
  description: Whether it has the force for the job
  categories: [pow]
- names: [battery life, runtime, battery endurance, Time per charge]
  description: How long it works on one charge
  categories: [bat]
- names: [charging, charger, recharge time, Charger performance]
  description: How quickly and surely the packs recharge
  categories: [chg]
- names: [comfort, ergonomics, handling, Weight & balance, user fatigue]
  description: How it feels to hold and work with
  categories: [erg]
- names: [accuracy, precision, control, Cut / hole quality]
  description: Whether it cuts and drills true and clean
  categories: [acc]
- names: [toughness, durability, reliability, Build & lifespan]
  description: "Whether it survives use, knocks and time"
  categories: [dur]
- names: [safety, kickback protection, risk of injury, Guards & brakes]
  description: Whether the user is protected from getting hurt
  categories: [safe]
- names: [dust collection, mess, extraction, Dust control]
  description: How well it captures dust and chips
  categories: [dust]
- names: [accessories, case and bits, what's included, Supplied kit]
  description: "The case, blades and extras that come with it"
  categories: [kit]
- names: [warranty, repairs, after-sales service, Guarantee claims]
  description: How the maker handles faults and repairs
  categories: [war]
- names: [value, tool price, bang for the buck, Cost]
  description: Whether the price is right
  categories: [val]
- names: [overall, tool general, recommendation, General satisfaction]
  description: A verdict on the tool as a whole
  categories: [all]
- names: [batteries, cordless system, Battery & charger]
  description: Anything about the packs and recharging them
  categories: [bat, chg]
- names: [performance, how it works, results on the job]
  description: How well it does the work
  categories: [pow, acc]
