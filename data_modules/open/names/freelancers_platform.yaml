# Freelancers review an online marketplace where they find work
- names: [platform overall, general satisfaction, the site in general, Would recommend]
  description: "A verdict on the whole platform, staying or leaving"
  categories: [gen]
- names: [job availability, amount of work, finding work, Demand & competition]
  description: Whether there is enough work to be won
  categories: [jqty]
- names: [job rates, earning potential, what clients pay, Budgets & income]
  description: How well the jobs on offer pay
  categories: [jrate]
- names: [job legitimacy, scams, genuine clients, Fake postings & vetting]
  description: Whether postings and clients are real and honest
  categories: [jleg]
- names: [payment speed, time to get paid, withdrawal time, Clearing period]
  description: How long earnings take to reach the freelancer
  categories: [pspeed]
- names: [payment security, being sure of getting paid, escrow, Non-payment protection]
  description: Whether finished work is sure to be paid for
  categories: [psec]
- names: [platform fees, commission, service charges, Cost of bidding]
  description: What the platform takes or charges
  categories: [fee]
- names: [fairness, even-handedness, being treated justly, "Disputes, ratings & bans"]
  description: Whether decisions and ratings treat freelancers justly
  categories: [fair]
- names: [freedom, independence, being my own boss, Autonomy & monitoring]
  description: "Control over when, how and for whom to work"
  categories: [free]
- names: [support, customer service, help desk, Getting assistance]
  description: How well the platform's staff help
  categories: [sup]
- names: [ease of use, interface, site design, Usability]
  description: How simple the site and its tools are
  categories: [use]
- names: [payments, getting paid, payouts]
  description: Anything about receiving earnings
  categories: [pspeed, psec]
- names: [jobs, work on offer, listings]
  description: Anything about the jobs posted
  categories: [jqty, jrate, jleg]
