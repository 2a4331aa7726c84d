# Passengers leave a comment after a trip booked by app
- names: [feeling safe, personal safety, passenger security, Safety & harassment]
  description: Whether the passenger feels safe from the driver or others
  categories: [safe]
- names: [driving, driving standard, road manners, Speed & care at the wheel]
  description: How well and lawfully the car is driven
  categories: [drive]
- names: [driver attitude, courtesy, friendliness, Driver conduct]
  description: How polite and helpful the driver is
  categories: [manner]
- names: [cleanliness, car hygiene, smell, Vehicle cleanliness]
  description: Whether the car is clean and smells fine
  categories: [clean]
- names: [comfort, ride comfort, space and temperature, "Seats, air and noise"]
  description: How comfortable it is inside the car
  categories: [comf]
- names: [pickup time, waiting, arrival speed, Wait for a car]
  description: How long it takes for a car to come
  categories: [wait]
- names: [driver cancellations, no-shows, being stood up, Dropped bookings]
  description: Drivers cancelling or not turning up
  categories: [cancel]
- names: [route, navigation, knowing the way, Directions & drop-off]
  description: The route taken and finding the right place
  categories: [route]
- names: [fare, price, trip cost, Fares & surge]
  description: How much the trip costs
  categories: [fare]
- names: [accessibility, disabled passengers, inclusion, Access needs]
  description: How passengers with disabilities are served
  categories: [access]
- names: [app, booking, app usability, Booking & payment screens]
  description: Booking and paying in the app
  categories: [app]
- names: [customer support, complaint handling, help centre, Aftercare & lost property]
  description: Help from the company after a trip
  categories: [help]
- names: [overall, trip in general, general satisfaction, Overall ride]
  description: A verdict on the trip or service as a whole
  categories: [all]
- names: [driver, the person driving, Driver performance]
  description: Anything the driver does
  categories: [drive, manner, route]
- names: [car, vehicle, Vehicle condition]
  description: The state of the car
  categories: [clean, comf]
