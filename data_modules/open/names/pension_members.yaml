# Members of a workplace pension scheme answer its satisfaction survey
- names: [scheme overall, general satisfaction, the pension in general, Overall opinion]
  description: "A verdict on the scheme as a whole, thanks or leaving"
  categories: [gen]
- names: [clarity, plain language, understanding my pension, Jargon & explanations]
  description: How easy letters and statements are to understand
  categories: [clar]
- names: [peace of mind, confidence in the future, feeling secure, Trust that money is safe]
  description: Whether members feel their retirement money is safe and sure
  categories: [peace]
- names: [investment returns, fund performance, growth, How my pot has done]
  description: How well the invested money has grown
  categories: [ret]
- names: [charges, fees, value for money, Costs & deductions]
  description: What the scheme takes for running the pension
  categories: [fee]
- names: [ethical investing, responsible investment, sustainability, ESG / climate]
  description: Whether money is invested in line with members' values
  categories: [eth]
- names: [choice and control, flexibility, having options, Member freedoms]
  description: "Freedom to choose funds, contributions and how to take money"
  categories: [ctrl]
- names: [speed of service, turnaround, processing time, Delays & backlogs]
  description: How long requests and transfers take
  categories: [speed]
- names: [accuracy, getting it right, errors, Record keeping]
  description: "Whether figures, payments and records are correct"
  categories: [acc]
- names: [helpline staff, staff helpfulness, customer service, Contact centre manner]
  description: How helpful and kind the people answering are
  categories: [staff]
- names: [website, online account, member portal, Digital access]
  description: Logging in to and using the site or app
  categories: [web]
- names: [administration, scheme admin, back office]
  description: How well the paperwork is processed
  categories: [speed, acc]
- names: [investments, the funds, investment approach]
  description: Anything about how the money is invested
  categories: [ret, eth]
