# Suppliers rate a large customer they sell to
- names: [customer overall, general satisfaction, the relationship in general, Overall rating]
  description: A verdict on doing business with the company
  categories: [gen]
- names: [prompt payment, being paid on time, payment terms, Invoices & settlement]
  description: Whether invoices are paid promptly
  categories: [pay]
- names: [pricing, margins, price negotiation, Cost pressure]
  description: Whether the prices agreed let suppliers earn enough
  categories: [price]
- names: [predictability, forecast accuracy, order stability, Demand planning]
  description: Whether orders match forecasts and come with notice
  categories: [fore]
- names: [fair competition, tender fairness, level playing field, Sourcing integrity]
  description: Whether contracts are awarded on merit
  categories: [fair]
- names: [respect, being treated as a partner, courtesy, Buyer behaviour]
  description: How decently buyers treat suppliers
  categories: [resp]
- names: [responsiveness, getting an answer, access to contacts, Communication]
  description: Whether people can be reached and reply
  categories: [reach]
- names: [openness to ideas, innovation, joint development, Supplier suggestions]
  description: Whether suppliers' proposals are welcomed and used
  categories: [idea]
- names: [administrative burden, ease of doing business, paperwork, Portal & onboarding]
  description: "The effort of forms, portals and compliance"
  categories: [adm]
- names: [loyalty, long-term commitment, security of business, Contract length]
  description: Whether the customer sticks with its suppliers
  categories: [loy]
- names: [commercial terms, money, financial terms]
  description: Prices and how they are paid
  categories: [pay, price]
- names: [buyers, purchasing team, people we deal with]
  description: Dealings with the customer's staff
  categories: [resp, reach]
