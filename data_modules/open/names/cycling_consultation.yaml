# People respond to a city's consultation on a proposed protected cycle route
- names: [cyclist safety, feeling safe on a bike, Protection from traffic, safer cycling]
  description: Whether people cycling would be protected from motor traffic
  categories: [csafe]
- names: [pedestrian safety, people on foot, Walking & crossings, conflict with walkers]
  description: How the scheme affects people walking
  categories: [ped]
- names: [congestion, traffic flow, Motor journey times, traffic jams]
  description: Effect on queues and driving times
  categories: [cong]
- names: [parking, loading and parking spaces, Kerbside access, somewhere to leave the car]
  description: Loss or provision of car parking and loading
  categories: [park]
- names: [local business, trade, Economic impact, effect on shops]
  description: Effect on shops and their takings
  categories: [biz]
- names: [air quality, pollution, Environment & emissions, climate benefit]
  description: "Effect on fumes, carbon and trees"
  categories: [air]
- names: [health, exercise, Physical activity & wellbeing, keeping fit]
  description: Effect on people's activity and fitness
  categories: [health]
- names: [connectivity, continuous route, Network links, joining up]
  description: Whether the route is unbroken and reaches useful places
  categories: [link]
- names: [disabled access, inclusion, Equality impact, older and disabled people]
  description: Effect on disabled and elderly people
  categories: [dis]
- names: [cost, use of public money, Value for money, scheme budget]
  description: Whether the scheme is worth its price
  categories: [cost]
- names: [consultation process, being consulted, Engagement & transparency, having a say]
  description: "Whether the consultation is honest, clear and open"
  categories: [proc]
- names: [overall support, scheme in general, General view of proposal, for or against]
  description: Support for or opposition to the whole scheme
  categories: [gen]
- names: [road safety, risk of injury, Safety of road users]
  description: Danger or protection for anyone using the street
  categories: [csafe, ped]
- names: [impact on drivers, motorists, Car use]
  description: Anything about the effect on driving and parking
  categories: [cong, park]
