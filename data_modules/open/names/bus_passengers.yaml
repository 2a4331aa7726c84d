# Local bus passengers comment in a transport authority survey
- names: [punctuality, running on time, Timekeeping, late buses]
  description: Whether buses come at the timetabled time
  categories: [punct]
- names: [cancellations, buses not turning up, Reliability / missed journeys, no-shows]
  description: Whether scheduled buses run at all
  categories: [cancel]
- names: [frequency, how often buses run, Timetable & hours of service, evening and Sunday buses]
  description: How often and how late buses are scheduled
  categories: [freq]
- names: [routes, coverage, Network & connections, getting where I need]
  description: Whether buses go to the places people need
  categories: [route]
- names: [journey time, speed, Time on board, length of the trip]
  description: How long the ride takes once aboard
  categories: [jtime]
- names: [fares, ticket prices, Value for money, cost of travel]
  description: What it costs to ride
  categories: [fare]
- names: [paying, ticketing, Payment methods, tapping on]
  description: How easy it is to buy or use tickets
  categories: [pay]
- names: [driver attitude, driver courtesy, Helpfulness of driver, friendly drivers]
  description: How drivers speak to and help passengers
  categories: [datt]
- names: [driving standard, smoothness, Driver's driving, safe driving]
  description: How smoothly and carefully the bus is driven
  categories: [drive]
- names: [crowding, getting a seat, Capacity, room on board]
  description: Whether there is room to board and sit
  categories: [crowd]
- names: [cleanliness, bus interior, Vehicle cleanliness, litter and smell]
  description: How clean the bus is inside
  categories: [clean]
- names: [temperature, heating and air con, On-board climate, ventilation]
  description: "Whether the bus is too hot, cold or stuffy"
  categories: [temp]
- names: [personal security, feeling safe, Antisocial behaviour, other passengers' behaviour]
  description: Whether people feel safe from others on buses and at stops
  categories: [safe]
- names: [accessibility, wheelchair and buggy access, Disabled access, getting on and off]
  description: Use by disabled people and those with prams
  categories: [access]
- names: [bus stops, shelters, Stop facilities, somewhere to wait]
  description: "Shelter, seats and upkeep at stops"
  categories: [stop]
- names: [information, live times, Real-time info & app, knowing when it's coming]
  description: "Displays, apps, timetables and announcements"
  categories: [info]
- names: [independence, freedom, Social inclusion, being able to get out]
  description: Whether the bus lets people lead their own lives
  categories: [indep]
- names: [overall, bus service in general, Overall journey satisfaction, would recommend]
  description: A verdict on the bus service as a whole
  categories: [gen]
- names: [dependability, service running, Service delivery]
  description: Whether a bus is there when needed
  categories: [punct, cancel, freq]
- names: [the driver, bus drivers, Driver performance]
  description: Anything about the person driving
  categories: [datt, drive]
- names: [comfort, on-board conditions, Vehicle environment]
  description: What it is like inside the bus
  categories: [crowd, clean, temp]
