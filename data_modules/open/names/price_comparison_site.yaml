# Users comment after comparing insurance and energy quotes on a comparison site
- names: [savings, finding a better deal, money saved, Competitiveness of quotes]
  description: Whether the site finds cheaper deals
  categories: [save]
- names: [quote accuracy, price matching the provider's, reliable quotes, Quoted vs final price]
  description: Whether the quoted price holds on the provider's site
  categories: [acc]
- names: [market coverage, choice of providers, number of quotes, Breadth of panel]
  description: How many providers are compared
  categories: [cover]
- names: [impartiality, independence, unbiased results, Sponsored rankings & commission]
  description: Whether results are ranked without favouring those who pay
  categories: [neutral]
- names: [form, questions asked, entering details, Questionnaire length & wording]
  description: The questions that must be answered to get quotes
  categories: [form]
- names: [results page, comparing options, filters and sorting, Clarity of comparison]
  description: How easy the results are to read and compare
  categories: [res]
- names: [guidance, explanations, understanding the products, Guides & jargon help]
  description: Help in understanding what is being bought
  categories: [guide]
- names: [marketing contact, nuisance calls, spam, Follow-up emails & calls]
  description: "Calls, texts and emails after using the site"
  categories: [spam]
- names: [data privacy, sharing my details, trust with personal data, Consent & data use]
  description: What is done with personal details
  categories: [priv]
- names: [rewards, cashback, free gifts, Incentives]
  description: Gifts and cashback for buying through the site
  categories: [reward]
- names: [switching, changeover, completing the purchase, Handover to provider]
  description: How smoothly the move to the new provider goes
  categories: [switch]
- names: [overall, site in general, would recommend, Overall experience]
  description: A verdict on the site as a whole
  categories: [all]
- names: [usability, using the site, Site experience]
  description: How easy the site is to use
  categories: [form, res]
- names: [trustworthiness, honesty, Trust]
  description: Whether the site can be trusted
  categories: [neutral, priv, acc]
