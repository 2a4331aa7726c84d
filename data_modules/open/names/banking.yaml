# One concept for each label id
- names: [overall, general, overall experience, bank, the company, would recommend, provider]
  description: The bank or insurer as a whole, with no aspect singled out
  categories: [overall]
- names: [staff, employees, helpfulness, agents and advisers, staff attitude, personnel, staff knowledge]
  description: How helpful, polite and knowledgeable the staff are
  categories: [staff]
- names: [waiting time, hold time, queues, reachability, getting through, ease of contact, wait]
  description: How long it takes to get through or be served
  categories: [waiting]
- names: [app, mobile app, online banking, app and website, digital experience, online account access]
  description: The mobile app and online access to the account
  categories: [app]
- names: [fees, charges, fees and penalties, hidden costs, account fees, commission]
  description: The fees, charges and penalties that customers pay
  categories: [fees]
- names: [interest rates, interest, rates, APR, savings and loan rates, yield]
  description: The interest paid on savings or charged on loans
  categories: [interest]
- names: [transfers, payments, sending money, payments and deposits, transactions, moving money]
  description: Sending, receiving and depositing money, and how smoothly it goes
  categories: [transfers]
- names: [card, cards, debit and credit cards, bank card, card use and delivery]
  description: Debit and credit cards, their delivery and their use
  categories: [card]
- names: [security, fraud protection, account safety, fraud handling, scams and disputes, security checks]
  description: Protection from fraud and how fraud is dealt with
  categories: [security]
- names: [sign-up, onboarding, account opening, joining, getting set up, registration and switching]
  description: Opening an account or joining as a new customer
  categories: [signup]
- names: [lending, loans, borrowing, loans and credit, credit decisions, credit approval]
  description: Loans and credit, and how applications are decided
  categories: [lending]
- names: [branch, branches, branches and ATMs, physical locations, in-person access, branch network]
  description: The branches and cash machines that customers can visit
  categories: [branch]
- names: [rewards, perks, benefits, loyalty programme, cashback and points, incentives]
  description: Cashback, points and other perks for customers
  categories: [rewards]
- names: [claims, claim handling, insurance claims, making a claim, payouts, claim settlement]
  description: How insurance claims are handled and paid out
  categories: [claims]
- names: [coverage, cover, policy coverage, what is covered, level of protection, exclusions and limits]
  description: What the insurance policy covers and what it excludes
  categories: [coverage]
- names: [premium, premiums, insurance price, cost of insurance, renewal price, quotes]
  description: What the insurance costs, at first and on renewal
  categories: [premium]
- names: [communication, transparency, clarity of information, keeping me informed, letters and updates, correspondence]
  description: How clearly and openly customers are kept informed
  categories: [communication]
- names: [cancellation, closing an account, leaving, cancelling, account closure, termination]
  description: Closing an account or cancelling a policy
  categories: [cancellation]
# Broader concepts
- names: [customer service, support, service, customer care, help desk]
  description: The staff and how quickly they can be reached
  categories: [staff, waiting]
- names: [price, cost, pricing, value for money, rates and fees, value]
  description: What customers pay in fees, interest and premiums
  categories: [fees, interest, premium]
- names: [insurance, insurance policy, insurance product, cover and claims]
  description: The insurance policy, its price, cover and claims
  categories: [claims, coverage, premium]
- names: [everyday banking, day-to-day banking, cards and payments, spending and paying]
  description: Making payments and using cards from day to day
  categories: [transfers, card]
- names: [account administration, opening and closing, joining and leaving, account lifecycle]
  description: Opening and closing an account or policy
  categories: [signup, cancellation]
- names: [channels, ways to bank, online and branch access, banking channels]
  description: The ways to bank, through the app or a branch
  categories: [app, branch]
# Narrower concepts, by their targets
- names: [ATM, cash machines, cashpoint, ATMs]
  targets: [atm, cashpoint, machine]
- names: [mortgage, home loan, mortgages, home financing]
  targets: [mortgage, remortgage]
- names: [overdraft, overdrafts, going overdrawn, overdraft facility]
  targets: [overdraft]
- names: [website, web portal, site, desktop site]
  targets: [website, site, portal]
- names: [login, signing in, authentication, passwords and codes]
  targets: [login, password, passcode, code]
- names: [tellers, cashiers, counter staff, bank clerks]
  targets: [teller, cashier, clerk]
- names: [statements, documents, paperwork, forms and statements]
  targets: [statement, document, paperwork, form, letter]
- names: [notifications, alerts, text alerts, push messages]
  targets: [notification, alert, text]
- names: [deductible, excess, out-of-pocket amount, policy excess]
  targets: [deductible, excess]
- names: [cashback, cash back, money back on spending, cash rewards]
  targets: [cashback]
- names: [adjuster, claims handler, assessor, loss adjuster]
  targets: [adjuster, handler, assessor]
