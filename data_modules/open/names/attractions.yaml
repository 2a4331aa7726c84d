- names: [overall, general, overall experience, the visit, attraction, recommendation, would go again]
  description: The visit as a whole, with no particular aspect singled out
  categories: [overall]
- names: [exhibits, displays, collection, things to see, exhibitions, sights and exhibits]
  description: The exhibits, collections and displays there are to see
  categories: [exhibits]
- names: [rides, activities, things to do, rides and activities, amusements]
  description: The rides and activities that visitors can take part in
  categories: [activities]
- names: [show, performance, entertainment, programme, shows and films, what was on]
  description: The show or performance and those who perform it
  categories: [show]
- names: [guide, instructor, guides and instructors, guiding, tuition and commentary, quality of instruction]
  description: The guide or instructor who leads the visitors
  categories: [guide]
- names: [staff, customer service, employees, service, staff attitude, personnel]
  description: How friendly and helpful the staff are to visitors
  categories: [staff]
- names: [price, value for money, cost, fees, pricing, affordability, what it costs]
  description: What the visit costs and whether it is worth it
  categories: [price]
- names: [waiting time, queues, lines, wait, queueing, delays]
  description: How long visitors have to queue or wait
  categories: [waiting]
- names: [crowds, crowding, how busy it is, overcrowding, visitor numbers, busyness]
  description: How busy or crowded the place gets
  categories: [crowding]
- names: [cleanliness, hygiene, tidiness, how clean it is, dirt and litter]
  description: How clean and tidy the place is kept
  categories: [cleanliness]
- names: [food and drink, food, catering, refreshments, snacks and drinks, concessions]
  description: The food and drink that are sold there
  categories: [food]
- names: [booking, ticketing, reservations, booking and cancellation, sign-up and admin, booking process]
  description: Booking a visit and getting the tickets
  categories: [booking]
- names: [location, getting there, transport and parking, travel to the venue, ease of getting there]
  description: Where it is and how easy it is to reach
  categories: [location]
- names: [accessibility, disabled access, wheelchair access, step-free access, provision for disabilities]
  description: How well it caters for visitors with disabilities
  categories: [accessibility]
- names: [facilities, amenities, equipment and facilities, on-site facilities, infrastructure]
  description: Toilets, shops and other amenities provided for visitors
  categories: [facilities]
- names: [atmosphere, ambience, vibe, setting, surroundings, mood and scenery]
  description: The mood and general feel of the place
  categories: [atmosphere]
- names: [seating, seats, seat comfort, seats and sightlines, where you sit]
  description: The seats and how comfortable and well placed they are
  categories: [seating]
- names: [sound and picture, audio visual, AV quality, technical quality, sound and screen]
  description: The quality of the sound and the picture
  categories: [sound_picture]
- names: [family friendliness, kids, suitability for children, child friendly, good for families]
  description: How well it suits children and families
  categories: [family]
- names: [safety, security, health and safety, feeling safe, safety measures]
  description: How safe and secure visitors are there
  categories: [safety]
- names: [people who work there, staff and guides, the team, all employees]
  description: The staff, guides and instructors who work there
  categories: [staff, guide]
- names: [content, what is on offer, things to see and do, main offering]
  description: The exhibits, activities and shows that are on offer
  categories: [exhibits, activities, show]
- names: [queues and crowds, congestion, visitor flow, crowd management]
  description: How crowded it is and how long the queues are
  categories: [waiting, crowding]
- names: [tickets, admission, prices and booking, tickets and membership]
  description: What tickets cost and how they are booked
  categories: [price, booking]
- names: [auditorium, viewing experience, viewing conditions, seats and sound]
  description: The seats, sound and picture when watching a show
  categories: [seating, sound_picture]
- names: [premises, venue condition, facilities and cleanliness, upkeep]
  description: The facilities and how clean they are kept
  categories: [facilities, cleanliness]
- names: [inclusivity, suitable for everyone, families and disabled visitors, inclusiveness]
  description: How well it suits families and disabled visitors
  categories: [accessibility, family]
- names: [toilets, restrooms, bathrooms, washrooms]
  targets: [toilet, restroom, bathroom, loo, washroom]
- names: [parking, car park, parking lot, car parking]
  targets: [parking, carpark, garage]
- names: [gym equipment, machines, weights and machines, fitness equipment]
  targets: [equipment, machine, treadmill, weight, dumbbell, rack, rower, kit]
- names: [animals, wildlife, creatures, animals and enclosures]
  targets: [animal, enclosure, penguin, lion, elephant, otter, shark, giraffe, dolphin, whale, jellyfish, tiger]
- names: [drinks, beverages, coffee and drinks, hot and cold drinks]
  targets: [drink, coffee, beer, wine, tea, cocktail, soda, water, smoothie]
- names: [snacks, popcorn, sweets and snacks, treats]
  targets: [popcorn, snack, nacho, nachos, sweet, candy, cake, scone]
- names: [website, app, online system, website and app]
  targets: [website, app, portal]
- names: [classes, lessons, workshops, classes and courses]
  targets: [class, lesson, workshop, course]
- names: [sound, audio, acoustics, sound system]
  targets: [sound, audio, acoustics, speaker, bass, volume, mic, microphone]
- names: [showers and lockers, showers, lockers, changing facilities]
  targets: [shower, locker, cubicle]
- names: [roller coasters, thrill rides, coasters, coasters and slides]
  targets: [coaster, rollercoaster, slide, flume]
