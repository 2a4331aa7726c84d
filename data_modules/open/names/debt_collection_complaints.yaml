# Consumers write to a financial regulator about debt collectors
- names: [call frequency, repeated calls, Communication tactics - volume and hours, being pestered]
  description: How often and at what hours the collector makes contact
  categories: [freq]
- names: [politeness, collector attitude, abusive language, feeling respected, Agent conduct]
  description: How courteously or rudely the agents speak to the consumer
  categories: [manner]
- names: [threats, intimidation, Threatened legal or other action, feeling pressured]
  description: "Whether arrest, lawsuits or seizure are used to frighten people"
  categories: [threat]
- names: [debt not owed, wrong debt, Liability for the debt, whose debt it is]
  description: Whether the person really owes this debt at all
  categories: [owed]
- names: [amount claimed, balance accuracy, Fees & interest added, charges]
  description: "Whether the sum demanded, with fees and interest, is right"
  categories: [amount]
- names: [validation, proof of debt, Written notification / verification, documentation]
  description: Whether papers proving and explaining the debt are supplied
  categories: [proof]
- names: [privacy, third party disclosure, Improper sharing of information, keeping it confidential]
  description: "Whether relatives, employers or others are told about the debt"
  categories: [privacy]
- names: [payment plans, repayment options, Affordability / arrangements, flexibility on payments]
  description: Willingness to agree and honour instalments or settlements
  categories: [plan]
- names: [compassion, hardship handling, Vulnerable consumers, understanding my situation]
  description: "Allowance made for illness, bereavement or loss of work"
  categories: [hard]
- names: [reachability, getting through, Access / contact, ease of contacting the agency]
  description: Whether the consumer can get hold of someone there
  categories: [reach]
- names: [overall, agency in general, general experience, Overall view of company]
  description: A verdict on the collection agency as a whole
  categories: [all]
- names: [harassment, collection tactics, how collectors behave]
  description: Any pressure or conduct used when chasing payment
  categories: [freq, manner, threat]
- names: [legitimacy of the debt, the claim itself, Debt disputes]
  description: "Anything about whether the debt is real, right and proven"
  categories: [owed, amount, proof]
