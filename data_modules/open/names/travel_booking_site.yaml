# Travellers review a website that books flights and hotels
- names: [search and filters, finding options, search tools, Browsing & sorting]
  description: Finding and narrowing down flights and hotels
  categories: [search]
- names: [prices, deals, value for money, Competitive rates]
  description: Whether prices are low compared with elsewhere
  categories: [deal]
- names: [price transparency, hidden fees, no surprises, Upfront pricing]
  description: Whether the price shown is the price paid
  categories: [hidden]
- names: [checkout, booking process, payment, Completing a booking]
  description: Entering details and paying
  categories: [check]
- names: [booking reliability, reservation honoured, confirmed bookings, Supplier has the booking]
  description: Whether a confirmed booking really exists on arrival
  categories: [honour]
- names: [listing accuracy, property descriptions, honest photos, Information on listings]
  description: Whether descriptions and photos match reality
  categories: [info]
- names: [flexibility, changing a booking, cancellation terms, Amendments & cancellations]
  description: How easily plans can be changed or cancelled
  categories: [flex]
- names: [refunds, money back, reimbursement, Refund delays]
  description: Getting money back when it is owed
  categories: [refund]
- names: [customer service, support, help when things go wrong, Contact centre]
  description: Help from the site's agents
  categories: [cs]
- names: [pressure selling, pushiness, upselling, Urgency tactics & add-ons]
  description: Whether the site pressures people or pushes extras
  categories: [push]
- names: [guest reviews, trustworthy ratings, review honesty, User ratings]
  description: Whether reviews on the site are useful and genuine
  categories: [rev]
- names: [loyalty scheme, rewards, member perks, Points & status]
  description: Benefits for repeat customers
  categories: [loyal]
- names: [trip updates, being kept informed, itinerary emails, Notifications & documents]
  description: Confirmations and news of changes to the trip
  categories: [alert]
- names: [overall, site in general, would recommend, Overall verdict]
  description: A verdict on the site as a whole
  categories: [all]
- names: [cost, pricing, What you pay]
  description: Anything about prices
  categories: [deal, hidden]
- names: [after booking, aftersales, Post-booking service]
  description: What happens after the booking is made
  categories: [flex, refund, cs]
