# Tourists review day trips and walking tours
- names: [guide's knowledge, expertise, depth of information, Subject knowledge]
  description: How much the guide knows about the places
  categories: [know]
- names: [storytelling, guide's enthusiasm, humour and energy, Engagement / delivery]
  description: How lively and engaging the commentary is
  categories: [fun]
- names: [guide in general, the guide, tour leader, Guide overall]
  description: "A general verdict on the guide, with no specific reason"
  categories: [guide]
- names: [audibility, understanding the guide, language and clarity, Hearing the commentary]
  description: Whether people can hear and follow what is said
  categories: [hear]
- names: [pace, time at each stop, feeling rushed, Timing & schedule]
  description: Whether there is the right time for each part
  categories: [pace]
- names: [group size, number of people, small groups, Party numbers]
  description: Whether the group is too big or just right
  categories: [size]
- names: [organisation, pick-up and meeting point, logistics, Planning / admin]
  description: "Meeting, tickets and whether things run as arranged"
  categories: [org]
- names: [transport, coach quality, the vehicle, Vehicle comfort]
  description: The comfort and condition of the bus or boat
  categories: [bus]
- names: [authenticity, local experience, off the beaten track, Genuine vs touristy]
  description: Whether it feels real or like a tourist trap
  categories: [real]
- names: [safety, feeling safe, risk, Care & safety]
  description: Whether people are kept from harm on the trip
  categories: [safe]
- names: [lunch, food and tastings, refreshments, Meals included]
  description: The food and drink provided
  categories: [eat]
- names: [value for money, price, cost, "Price, tips & extras"]
  description: "Whether it is worth the money, including extras"
  categories: [val]
- names: [tour in general, overall, would recommend, Overall enjoyment]
  description: A verdict on the tour as a whole
  categories: [all]
- names: [guiding, the guide and commentary, Tour leading]
  description: Anything about the guide and what they say
  categories: [know, fun, guide, hear]
- names: [arrangements, how the day was run, Operations]
  description: How the day is planned and run
  categories: [pace, size, org]
