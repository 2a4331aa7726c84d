# Franchisees rate their franchisor in an annual survey
- names: [franchise overall, general satisfaction, the franchisor in general, Would invest again]
  description: A verdict on the franchise as a whole
  categories: [gen]
- names: [profitability, making a living, return on investment, Unit economics]
  description: Whether the outlet makes enough money
  categories: [prof]
- names: [royalties, franchise fees, ongoing charges, Fees & levies]
  description: What owners pay to the franchisor
  categories: [fee]
- names: [marketing, advertising, national campaigns, Promotion & leads]
  description: How well the franchisor attracts customers
  categories: [mkt]
- names: [autonomy, freedom to run my business, local discretion, Rules & control]
  description: How far owners may make their own decisions
  categories: [auto]
- names: [honesty, transparency, being straight with us, Trust & disclosure]
  description: Whether the franchisor is open and truthful
  categories: [hon]
- names: [being listened to, franchisee voice, consultation, Involvement in decisions]
  description: Whether owners' views influence head office
  categories: [voice]
- names: [territory protection, encroachment, exclusivity, Outlet spacing]
  description: Whether an owner's area is kept free of sister outlets
  categories: [terr]
- names: [field support, area manager, business coach, Operational help]
  description: Practical help from the franchisor's staff
  categories: [field]
- names: [supplies, supply chain, stock deliveries, Approved suppliers]
  description: Price and reliability of goods owners must buy
  categories: [supp]
- names: [innovation, keeping up with the times, new products, Concept development]
  description: Whether the offer is kept fresh and competitive
  categories: [inno]
- names: [relationship with head office, partnership, mutual trust]
  description: How franchisor and owners deal with each other
  categories: [hon, voice, auto]
- names: [finances, money, financial side]
  description: Earnings and what is paid out of them
  categories: [prof, fee]
