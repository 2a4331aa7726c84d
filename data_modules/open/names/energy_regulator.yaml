# Households respond to an energy regulator's survey about their supplier
- names: [affordability, energy prices, Cost of gas & electricity, being able to pay]
  description: What energy costs and whether the household can manage it
  categories: [afford]
- names: [billing accuracy, wrong bills, Billing errors / estimates, correct charges]
  description: Whether bills reflect what was really used
  categories: [billacc]
- names: [bill clarity, understanding my bill, Bill layout & explanation, transparency]
  description: Whether bills and tariff details are easy to understand
  categories: [billclear]
- names: [direct debit, monthly payments, Payment level changes, control over payments]
  description: "How the regular payment is set, changed and taken"
  categories: [dd]
- names: [refunds, credit balance, Return of customer credit, getting my money back]
  description: Whether money owed to the customer is paid back
  categories: [refund]
- names: [smart meter, metering, Meter & in-home display, meter performance]
  description: Whether the meter and its display work and help
  categories: [smart]
- names: [switching, changing supplier, Transfers / exit, freedom to move]
  description: How easy it is to move to another supplier
  categories: [switch]
- names: [call waiting, getting through, Ease of contact, response time]
  description: How quickly the supplier can be reached or replies
  categories: [wait]
- names: [problem resolution, getting things fixed, Complaint handling, ownership of issues]
  description: Whether a reported problem is actually put right
  categories: [resolve]
- names: [support for vulnerable people, extra help, Priority services / hardship, being looked after]
  description: "Care for customers who are old, ill or struggling"
  categories: [vuln]
- names: [honesty, trust, Sales conduct / mis-selling, keeping promises]
  description: Whether the supplier tells the truth and keeps its word
  categories: [trust]
- names: [environment, green energy, Renewables & sustainability, climate impact]
  description: How clean the energy is and help to go greener
  categories: [green]
- names: [overall, supplier in general, would recommend, Overall satisfaction]
  description: A verdict on the supplier as a whole
  categories: [gen]
- names: [billing, bills and payments, Account & billing]
  description: "Anything about bills, payments and credit"
  categories: [billacc, billclear, dd, refund]
- names: [customer service, customer care, Help & support]
  description: Contacting the supplier and the help received
  categories: [wait, resolve, vuln]
