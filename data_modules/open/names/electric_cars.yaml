# Owners answer a survey a year after buying an electric car
- names: [range, distance per charge, battery range, Real-world mileage]
  description: How far it goes on a charge
  categories: [range]
- names: [charging speed, charge time, rapid charging rate, Time plugged in]
  description: How quickly the car takes a charge
  categories: [cspeed]
- names: [public chargers, charging network, finding a charger, Infrastructure availability]
  description: Whether public charge points are there and working
  categories: [net]
- names: [running costs, cost per mile, fuel savings, Ownership expenses]
  description: "Electricity, insurance, tax and servicing costs"
  categories: [run]
- names: [purchase price, car price, resale value, Price & depreciation]
  description: What it costs to buy and what it keeps
  categories: [buy]
- names: [performance, driving enjoyment, acceleration and handling, Driving dynamics]
  description: "How it accelerates, steers and stops"
  categories: [drive]
- names: [comfort, ride quality, seats and quietness, Cabin refinement]
  description: How comfortable and calm it is inside
  categories: [comf]
- names: [space, practicality, roominess, Passenger & luggage room]
  description: Room for people and their things
  categories: [space]
- names: [software, infotainment, touchscreen and app, In-car technology]
  description: "How the screen, app and updates work"
  categories: [soft]
- names: [safety, feeling safe, driver assistance, Safety systems]
  description: Whether it protects occupants and its aids behave
  categories: [safe]
- names: [reliability, faults, build quality, Dependability]
  description: Whether it is well built and free of breakdowns
  categories: [rel]
- names: [dealer, aftersales, service centre, Retailer experience]
  description: How the dealer sells and looks after it
  categories: [deal]
- names: [styling, looks, design, Exterior appearance]
  description: How attractive the car is
  categories: [look]
- names: [environmental impact, being green, emissions, Eco credentials]
  description: Whether it is good for the planet and air
  categories: [green]
- names: [overall, car general, would buy again, Ownership satisfaction]
  description: A verdict on the car as a whole
  categories: [all]
- names: [charging, plugging in, Recharging experience]
  description: Anything about charging the car
  categories: [cspeed, net]
- names: [cost, money, finances]
  description: Anything it costs to buy or keep
  categories: [run, buy]
