# Passengers review an airline after an intercontinental flight
- names: [legroom, seat space, room to move, Personal space]
  description: How much room there is for legs and shoulders
  categories: [leg]
- names: [seat comfort, seats, cushioning and recline, Seat quality]
  description: How comfortable the seat itself is
  categories: [seat]
- names: [rest, being able to sleep, "cabin noise, light and temperature", Cabin environment]
  description: Whether cabin conditions allow passengers to rest
  categories: [sleep]
- names: [meals, food and drink, catering, Inflight dining]
  description: The quality and amount of food and drink
  categories: [meal]
- names: [special meals, dietary requests, pre-ordered meals, Dietary requirements]
  description: Whether special diets and allergies are handled properly
  categories: [spec]
- names: [cabin crew, flight attendants, onboard service, Crew attitude]
  description: How warm and attentive the crew are
  categories: [crew]
- names: [inflight entertainment, films and wifi, movies, Entertainment & connectivity]
  description: "The films, screens and internet on board"
  categories: [ife]
- names: [punctuality, delays, on-time performance, Timekeeping]
  description: Whether the flight leaves and arrives on time
  categories: [time]
- names: [handling of disruption, rebooking and compensation, putting things right, Service recovery]
  description: What the airline does when things go wrong
  categories: [rec]
- names: [baggage, luggage, checked bags, Baggage allowance & handling]
  description: Bag allowance and whether bags arrive safely
  categories: [bag]
- names: [cleanliness, cabin hygiene, lavatories, Cabin cleaning]
  description: How clean the cabin and toilets are
  categories: [clean]
- names: [value for money, fares and fees, ticket price, Price / extras]
  description: Whether the fare and add-ons are reasonable
  categories: [fare]
- names: [feeling safe, safety, confidence in the pilots, Flight safety]
  description: Whether passengers feel in safe hands
  categories: [safe]
- names: [airline general, overall, would fly again, Overall journey]
  description: A verdict on the flight or airline as a whole
  categories: [all]
- names: [comfort, onboard comfort, Physical comfort]
  description: How physically comfortable the flight is
  categories: [leg, seat, sleep]
- names: [food, catering in general, Food service]
  description: Anything about what is served to eat
  categories: [meal, spec]
