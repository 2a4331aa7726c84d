# Taxpayers comment on their dealings with the national tax office
- names: [phone waiting, getting through, Helpline access, time on hold]
  description: How long it takes to reach a person by phone
  categories: [phone]
- names: [adviser knowledge, correct advice, Staff competence, consistent answers]
  description: Whether advisers know the rules and give right answers
  categories: [know]
- names: [adviser attitude, politeness, Staff courtesy, being treated decently]
  description: How politely and patiently staff treat taxpayers
  categories: [att]
- names: [online filing, website, Digital services, e-filing system]
  description: How well the online account and filing system work
  categories: [online]
- names: [simplicity, complexity of the rules, Administrative burden, effort to comply]
  description: How complicated and laborious tax affairs are
  categories: [simple]
- names: [letters, clarity of notices, Written correspondence, understandable wording]
  description: Whether letters and notices make sense
  categories: [letter]
- names: [refunds, repayment speed, Tax rebates, getting money back]
  description: Whether and how fast overpaid tax is returned
  categories: [refund]
- names: [accuracy, mistakes by the office, Calculation & record errors, getting my tax right]
  description: "Whether the office's sums, codes and records are right"
  categories: [err]
- names: [penalties, fines and interest, Late filing charges, sanctions]
  description: Fines and interest and how they are applied
  categories: [pen]
- names: [paying, time to pay, Payment options & instalments, ways to pay]
  description: Methods and arrangements for paying what is owed
  categories: [pay]
- names: [fairness, equal treatment, Even-handed enforcement, everyone paying their share]
  description: Whether big and small taxpayers are treated alike
  categories: [fair]
- names: [stress, worry, Emotional impact, peace of mind]
  description: How anxious or at ease dealing with tax makes people
  categories: [stress]
- names: [overall, tax office in general, General satisfaction, service as a whole]
  description: A verdict on the tax office as a whole
  categories: [gen]
- names: [helpline, speaking to someone, Contact centre]
  description: Anything about ringing and talking to advisers
  categories: [phone, know, att]
- names: [money matters, payments in and out, Payments & charges]
  description: Money moving to or from the taxpayer
  categories: [refund, pen, pay]
