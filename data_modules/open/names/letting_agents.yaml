# Tenants and landlords review a letting agency
- names: [repairs, maintenance, getting things fixed, Repairs handling]
  description: How quickly and well faults are fixed
  categories: [rep]
- names: [communication, responsiveness, getting a reply, Contact / replies]
  description: Whether calls and emails are answered
  categories: [comm]
- names: [staff attitude, courtesy, feeling respected, Staff manner]
  description: How politely the agents treat people
  categories: [man]
- names: [deposit return, deposit, deductions, Deposit & check-out]
  description: How fairly and quickly deposits are returned
  categories: [dep]
- names: [fees, charges, commission, Agency fees]
  description: What the agency itself charges
  categories: [fee]
- names: [rent level, rent increases, affordability, Rent reviews]
  description: The amount of rent and how it rises
  categories: [rent]
- names: [honesty, truthful adverts, being misled, Transparency / trust]
  description: Whether adverts and promises are true
  categories: [hon]
- names: [viewings, property viewings, being shown round, Viewing arrangements]
  description: How viewings are arranged and conducted
  categories: [view]
- names: [application process, referencing, paperwork, Referencing & contracts]
  description: How smooth applying and signing are
  categories: [app]
- names: [move-in condition, state of the property, readiness, Condition at check-in]
  description: Whether the home is clean and ready on day one
  categories: [cond]
- names: [privacy, notice before visits, inspections, Quiet enjoyment]
  description: Whether tenants get notice and are left in peace
  categories: [priv]
- names: [equal treatment, discrimination, fairness to applicants, Fair access]
  description: Whether people are treated alike whatever their background
  categories: [fair]
- names: [security of tenure, stability, being able to stay, Renewals & eviction]
  description: Whether tenants feel sure they can stay
  categories: [sec]
- names: [safety compliance, legal duties, safety checks, Certificates & alarms]
  description: Whether legal safety checks and duties are met
  categories: [law]
- names: [rent accounting, payments and statements, handling money, Accounts]
  description: Whether rent is recorded and passed on correctly
  categories: [acct]
- names: [finding tenants, tenant quality, void periods, Marketing & letting]
  description: How fast and well the agency finds landlords a tenant
  categories: [find]
- names: [agency in general, overall, would recommend, Overall opinion]
  description: A verdict on the agency as a whole
  categories: [all]
- names: [money, costs and payments, Financial matters]
  description: Anything about money paid or held
  categories: [dep, fee, rent, acct]
- names: [starting a tenancy, moving in, Pre-tenancy]
  description: Everything from viewing to moving in
  categories: [view, app, cond]
