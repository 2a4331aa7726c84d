# Cafes and shops answer their wholesale supplier's trade customer survey
- names: [stock availability, fill rate, shortages, Lines in stock]
  description: Whether ordered lines are available in full
  categories: [fill]
- names: [order accuracy, picking errors, right goods, Correct picks]
  description: Whether the goods sent are those ordered
  categories: [acc]
- names: [delivery reliability, on-time delivery, delivery windows, Drop times]
  description: Whether deliveries come when they are needed
  categories: [time]
- names: [product quality, consistency of goods, condition, Quality & freshness]
  description: The standard and condition of the goods
  categories: [qual]
- names: [range, product selection, variety, Breadth of catalogue]
  description: How wide the choice of products is
  categories: [range]
- names: [pricing, competitiveness, margins, Trade prices]
  description: How prices compare and what margin they leave
  categories: [price]
- names: [minimum order, case sizes, order thresholds, MOQ & pack sizes]
  description: The smallest amounts that can be bought
  categories: [moq]
- names: [credit terms, payment terms, time to pay, Trade account terms]
  description: How long clients have to pay and their credit limit
  categories: [credit]
- names: [invoicing, paperwork, credit notes, Invoice accuracy]
  description: Whether invoices and credit notes are right and prompt
  categories: [inv]
- names: [account manager, sales rep, our contact, Account management]
  description: The person who looks after the account
  categories: [rep]
- names: [online ordering, trade portal, ordering system, Web shop]
  description: The system used to place orders
  categories: [portal]
- names: [flexibility, going the extra mile, accommodating us, Urgent & special requests]
  description: Willingness to bend for urgent or unusual needs
  categories: [flex]
- names: [feeling valued, partnership, importance as a customer, Relationship & respect]
  description: Whether the client feels their business matters
  categories: [part]
- names: [overall, supplier in general, would recommend, Overall satisfaction]
  description: A verdict on the supplier as a whole
  categories: [all]
- names: [fulfilment, supply, Orders & delivery]
  description: Getting the right goods at the right time
  categories: [fill, acc, time]
- names: [commercial terms, terms of trade, Prices & terms]
  description: The financial conditions of buying
  categories: [price, moq, credit]
