# Train passengers post comments to a rail operator and its watchdog
- names: [punctuality, delays, Train running times, arriving on time]
  description: Whether trains leave and arrive on time
  categories: [delay]
- names: [cancellations, cancelled trains, Service withdrawals / strikes, trains actually running]
  description: Whether advertised trains run at all
  categories: [canc]
- names: [handling of disruption, help when things go wrong, Alternative transport & recovery, being looked after]
  description: What the operator does for people when service breaks down
  categories: [disr]
- names: [announcements, passenger information, Information provision, being told what's happening]
  description: "Screens, announcements and apps telling people about trains"
  categories: [info]
- names: [ticket price, fares, Value for money, cost of the journey]
  description: How much tickets cost
  categories: [price]
- names: [buying tickets, ticketing simplicity, Retail & ticket rules, booking]
  description: How easy tickets are to buy and understand
  categories: [buy]
- names: [compensation, refunds, Delay repayment, claiming money back]
  description: Getting money back after a bad journey
  categories: [comp]
- names: [overcrowding, seat availability, Capacity & reservations, room to sit]
  description: Whether there is room and reserved seats are honoured
  categories: [crowd]
- names: [seat comfort, legroom, Comfort of seating, comfy ride]
  description: How comfortable the seats are
  categories: [seat]
- names: [toilets, on-board toilets, Toilet facilities, loos]
  description: Whether train toilets work and are clean
  categories: [wc]
- names: [carriage cleanliness, litter, Train upkeep, clean trains]
  description: "How clean the carriages are, apart from toilets"
  categories: [clean]
- names: [being able to work, wifi and sockets, Connectivity / productive time, staying connected]
  description: Whether people can get online and work on board
  categories: [work]
- names: [catering, food and drink, Buffet & trolley, refreshments]
  description: Food and drink sold on the train
  categories: [cater]
- names: [staff attitude, conductors, Staff helpfulness, train and platform crew]
  description: How staff treat passengers
  categories: [staff]
- names: [personal safety, feeling secure, Security & rowdy behaviour, feeling safe travelling]
  description: Whether people feel safe from others
  categories: [safe]
- names: [accessibility, assisted travel, Step-free access, disabled passengers' needs]
  description: Whether disabled and less mobile people can travel
  categories: [access]
- names: [overall, journey in general, Overall satisfaction, the operator]
  description: A verdict on the whole journey or company
  categories: [gen]
- names: [performance, reliability, Service disruption]
  description: Whether trains run as planned and what happens otherwise
  categories: [delay, canc, disr]
- names: [on-board facilities, the train itself, On-train experience]
  description: Amenities and comfort inside the train
  categories: [seat, wc, clean, work, cater]
