# Retail investors review a share trading app
- names: [fees, commissions, trading costs, Charges & spreads]
  description: What it costs to trade and hold investments
  categories: [fees]
- names: [order execution, fills, trade speed, Slippage & execution]
  description: Whether orders go through promptly at the expected price
  categories: [exec]
- names: [reliability, outages, app stability, Availability at busy times]
  description: Whether the app works when it is needed
  categories: [up]
- names: [withdrawals, getting my money out, deposits and payouts, Moving funds]
  description: Moving money in and out of the account
  categories: [with]
- names: [account opening, verification, ID checks, Sign-up & KYC]
  description: Opening an account and proving identity
  categories: [kyc]
- names: [charts, research tools, market data, Analysis & quotes]
  description: "Charts, prices and research for making decisions"
  categories: [chart]
- names: [range of investments, markets offered, product choice, "Stocks, funds & assets"]
  description: What can be bought and sold
  categories: [range]
- names: [beginner friendliness, ease of use, simplicity, Approachability for novices]
  description: Whether newcomers can understand and use it
  categories: [begin]
- names: [account security, money feeling safe, fraud protection, Safety of funds]
  description: Whether the account is safe from theft
  categories: [sec]
- names: [honesty, integrity, being on the customer's side, Transparency & conflicts of interest]
  description: Whether the firm deals openly and in good faith
  categories: [trust]
- names: [responsible investing, gambling feel, risk warnings, Duty of care]
  description: Whether the app encourages or curbs reckless trading
  categories: [risk]
- names: [statements, tax documents, record keeping, Reports & tax forms]
  description: Statements and paperwork for tax
  categories: [tax]
- names: [customer service, support, help desk, Contacting the firm]
  description: Help from the firm's staff
  categories: [supp]
- names: [overall, broker in general, would recommend, Overall opinion]
  description: A verdict on the app as a whole
  categories: [all]
- names: [trading performance, platform quality, Execution & uptime]
  description: Whether trades can be made properly
  categories: [exec, up]
- names: [trustworthiness, customer protection, Trust & care]
  description: Whether customers are protected and treated honestly
  categories: [sec, trust, risk]
