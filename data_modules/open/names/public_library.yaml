# Visitors fill in comment cards at a public library
- names: [book selection, range of books, Stock / collection, finding something to read]
  description: The choice of books and other items on the shelves
  categories: [stock]
- names: [reservations, holds, Request service & wait lists, ordering books in]
  description: Reserving items and how long they take to come
  categories: [hold]
- names: [e-books, digital lending, Online resources & app, audiobook downloads]
  description: Borrowing and reading through the library's app or site
  categories: [digi]
- names: [computers, public internet, "IT, wifi & printing", computer access]
  description: "Public computers, wifi and printers in the building"
  categories: [pc]
- names: [staff helpfulness, librarians, Staff assistance, help at the desk]
  description: How helpful and knowledgeable library workers are
  categories: [staff]
- names: [staffing levels, enough staff, Unstaffed hours / self-service, someone on duty]
  description: Whether there are people on duty at all
  categories: [level]
- names: [opening hours, when it's open, Access times, evening and weekend opening]
  description: The days and times the library is open
  categories: [hours]
- names: [quiet, noise, Study atmosphere, being able to concentrate]
  description: Whether it is calm enough to read or work
  categories: [quiet]
- names: [seating, comfort, Building & furniture, places to sit]
  description: "Seats, desks, temperature and state of the building"
  categories: [space]
- names: [children's activities, story time, Children's & family offer, things for kids]
  description: Sessions and provision for children
  categories: [kids]
- names: [belonging, feeling welcome, Community & inclusion, company]
  description: Whether people feel included and less alone there
  categories: [belong]
- names: [fines, charges, Overdue fees & costs, being free]
  description: "Late fees, other charges and what is free"
  categories: [fine]
- names: [overall, library in general, General satisfaction, would recommend]
  description: A verdict on the library as a whole
  categories: [gen]
- names: [borrowing, lending service, Collections & loans]
  description: Anything about what can be borrowed and how
  categories: [stock, hold, digi]
- names: [staff, library workers, Staffing]
  description: Anything about the people who work there
  categories: [staff, level]
