# Members of the public write to an advertising standards body about adverts
- names: [truthfulness, misleading claims, Substantiation / exaggeration, honest advertising]
  description: Whether what the advert says the product does is true
  categories: [claim]
- names: [price claims, advertised price, Pricing & hidden costs, real cost]
  description: Whether the price or discount shown is what people pay
  categories: [price]
- names: [small print, terms and conditions, Qualifications / disclaimers, footnote legibility]
  description: Whether conditions are shown so that people can read them
  categories: [print]
- names: [availability, bait offers, Stock of advertised items, getting the offer]
  description: Whether the advertised item or deal can really be had
  categories: [avail]
- names: [decency, offensiveness, Taste & decency, sexual or crude content]
  description: "Whether the advert is crude, sexual or in bad taste"
  categories: [decent]
- names: [stereotyping, representation, Portrayal of groups, sexism and racism]
  description: "How women, men, ages, races or disabled people are shown"
  categories: [stereo]
- names: [children's exposure, suitability for children, Scheduling & placement, protecting kids]
  description: Whether children see or are targeted by unsuitable adverts
  categories: [kids]
- names: [social responsibility, harmful behaviour, Irresponsible advertising, setting a bad example]
  description: "Whether it encourages gambling, drinking, debt or dangerous acts"
  categories: [resp]
- names: [body image, appearance pressure, Body confidence / weight, beauty ideals]
  description: How the advert makes people feel about their bodies
  categories: [body]
- names: [ad disclosure, hidden advertising, Recognition of marketing, sponsored post labelling]
  description: Whether paid content is plainly marked as an advert
  categories: [label]
- names: [intrusiveness, repetition and volume, Nuisance, being bombarded]
  description: "Whether adverts are too loud, frequent or hard to escape"
  categories: [annoy]
- names: [complaint handling, the regulator's response, Case outcome & process, action taken]
  description: How the standards body deals with the complaint
  categories: [handle]
- names: [misleading advertising, deception, Consumer protection]
  description: Any way an advert may give a false impression
  categories: [claim, price, print, avail, label]
- names: [harm and offence, social impact, Harmful content]
  description: Any way an advert may upset or harm people
  categories: [decent, stereo, kids, resp, body]
