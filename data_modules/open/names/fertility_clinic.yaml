# Patients review a fertility clinic after treatment
- names: [general, clinic overall, would recommend, Overall impression]
  description: "A verdict on the whole clinic, thanks, recommending or leaving"
  categories: [all]
- names: [honesty, realistic expectations, straight talking, Candour about chances]
  description: Whether the clinic is truthful about the odds and risks
  categories: [hon]
- names: [sensitivity, empathy, compassion, Emotional care]
  description: "How gently staff handle loss, bad news and distress"
  categories: [emp]
- names: [individual treatment, personalised care, not being a number, Tailoring of protocol]
  description: Whether treatment is fitted to the person or one size for all
  categories: [ind]
- names: [price, affordability, treatment cost, Value for money]
  description: How expensive the treatment and drugs are
  categories: [cost]
- names: [cost transparency, hidden fees, clear billing, Quotes & invoices]
  description: Whether charges are clear up front and bills are right
  categories: [bill]
- names: [sales pressure, upselling, pushing add-ons, Commercial motives]
  description: Whether patients feel pushed to buy extras or more cycles
  categories: [sell]
- names: [organisation, admin, paperwork and records, Administrative reliability]
  description: "Whether forms, prescriptions and bookings are handled without errors"
  categories: [org]
- names: [communication, updates, returning calls, Keeping in touch]
  description: "Getting results, replies and updates from the clinic"
  categories: [comm]
- names: [procedures, physical comfort, egg collection and transfer, Pain management]
  description: "How scans, collections and transfers went physically"
  categories: [proc]
- names: [privacy, discretion, confidentiality, Being overheard or seen]
  description: Whether personal matters are kept private
  categories: [priv]
- names: [partner inclusion, including both of us, partners, Support for the other half]
  description: Whether the partner is acknowledged and involved
  categories: [part]
- names: [money matters, finances, Fees & selling]
  description: Anything about paying and being sold to
  categories: [cost, bill, sell]
- names: [back office, coordination, Admin & contact]
  description: Anything about running the cycle and keeping patients informed
  categories: [org, comm]
