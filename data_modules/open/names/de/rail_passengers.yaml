# Passengers comment on regional and long-distance train journeys, in German
- names: [punctuality, delays, running on time, "Pünktlichkeit", "Verspätungen"]
  description: Whether trains leave and arrive on time
  categories: [puenkt]
- names: [cancellations and connections, reliability, getting there as planned, "Zugausfälle und Anschlüsse", "Zuverlässigkeit"]
  description: Whether trains run and connections are kept
  categories: [ausfall]
- names: [timetable, frequency, routes and journey time, Fahrplan, Taktung]
  description: "How often, how late and how directly trains run"
  categories: [takt]
- names: [passenger information, announcements, being kept informed, Fahrgastinformation, Durchsagen und Anzeigen]
  description: "Announcements, displays and app messages"
  categories: [info]
- names: [crowding, getting a seat, capacity, Platzangebot, Auslastung]
  description: "Whether there is room for people, bikes and luggage"
  categories: [platz]
- names: [on-board comfort, "seats, climate and wifi", ride quality, Komfort, Ausstattung im Zug]
  description: "Seats, temperature, quiet, sockets and internet"
  categories: [komf]
- names: [cleanliness, toilets, hygiene, Sauberkeit, Zustand der Toiletten]
  description: How clean trains and stations are
  categories: [saub]
- names: [train staff, conductors, staff helpfulness, Zugpersonal, Freundlichkeit der Mitarbeiter]
  description: How staff treat and help passengers
  categories: [pers]
- names: [fares, ticket prices, value for money, Fahrpreise, Preis-Leistung]
  description: What travelling costs
  categories: [preis]
- names: [ticketing and refunds, buying a ticket, booking, Ticketkauf, Buchung und Erstattung]
  description: Buying tickets and claiming money back
  categories: [ticket]
- names: [feeling safe, personal security, safety, "Sicherheitsgefühl", Sicherheit]
  description: Whether passengers feel safe from other people
  categories: [sich]
- names: [accessibility, step-free travel, lifts and ramps, Barrierefreiheit, "Zugänglichkeit"]
  description: "Travelling with a wheelchair, pram or limited mobility"
  categories: [barr]
- names: [overall, the journey in general, general satisfaction, Gesamtzufriedenheit, Reise insgesamt]
  description: A verdict on the journey or railway as a whole
  categories: [ges]
- names: [train service, operations, running of trains, Betrieb, Zugverkehr]
  description: Anything about when and whether trains run
  categories: [puenkt, ausfall, takt]
- names: [on-board experience, the train itself, travelling conditions, Reisekomfort, Aufenthalt im Zug]
  description: Anything about conditions in the carriage
  categories: [platz, komf, saub]
