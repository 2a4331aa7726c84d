# People who have used a food bank fill in a feedback form
- names: [overall, the food bank generally, general thanks, Overall experience]
  description: "A verdict on the whole service, thanks or vague praise or blame"
  categories: [all]
- names: [dignity, not feeling ashamed, being judged, Stigma & welcome]
  description: Whether people feel welcomed or humiliated
  categories: [dig]
- names: [privacy, discretion, not being seen, Confidentiality]
  description: Whether others can see or hear that someone needs help
  categories: [priv]
- names: [choice, picking my own items, having a say, Choice & control]
  description: Whether people can choose what they take
  categories: [choice]
- names: [suitability, dietary needs, food I can use, Cultural & practical fit]
  description: "Whether food suits diet, religion and cooking facilities"
  categories: [suit]
- names: [freshness, food condition, use by dates, Quality of produce]
  description: Whether the food is fresh and in good condition
  categories: [fresh]
- names: [quantity, parcel size, enough food, Sufficiency]
  description: Whether the parcel is enough for the household
  categories: [amt]
- names: [referral, vouchers, eligibility, Getting approved]
  description: How hard it is to qualify and get a voucher
  categories: [ref]
- names: [accessibility, opening times, getting there, Location & hours]
  description: Whether people can get there when it is open
  categories: [acc]
- names: [advice, help with benefits and debt, signposting, Wider support]
  description: Help with the problems behind the need for food
  categories: [adv]
- names: [toiletries, household items, nappies and period products, Non-food essentials]
  description: Goods other than food that are given out
  categories: [toil]
- names: [the food, food parcel, what we were given]
  description: Anything about the food itself
  categories: [suit, fresh, amt]
- names: [access, getting help, Barriers to use]
  description: Anything about getting to use the food bank
  categories: [ref, acc]
