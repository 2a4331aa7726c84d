# Spouses and partners of service members answer a family life survey
- names: [military life overall, general satisfaction, service life in general, Stay in / get out]
  description: A verdict on life as a service family as a whole
  categories: [gen]
- names: [time apart, separation, family time, Deployments & absence]
  description: How much the serving partner is away from the family
  categories: [sep]
- names: [stability, predictability, being able to plan, Postings & notice]
  description: Whether families can settle and know what is coming
  categories: [stab]
- names: [spouse employment, my own career, partner's job prospects, Work for partners]
  description: Whether the non-serving partner can find and keep work
  categories: [job]
- names: [housing, quarters, accommodation, Homes & repairs]
  description: The state of service homes and their upkeep
  categories: [house]
- names: [childcare, daycare, nursery places, Childcare access & cost]
  description: Finding and affording care for young children
  categories: [care]
- names: [healthcare, medical care, seeing a doctor, Medical & dental]
  description: The family's access to good medical care
  categories: [health]
- names: [financial security, making ends meet, pay and allowances, Household finances]
  description: Whether the family has enough money
  categories: [fin]
- names: [belonging, support network, loneliness, Community connection]
  description: Whether families have people around them to lean on
  categories: [bel]
- names: [being kept informed, communication, information for families, Contact from the unit]
  description: Whether the unit tells families what they need to know
  categories: [info]
- names: [feeling valued, recognition of families, being appreciated, Respect for sacrifice]
  description: Whether the service treats families as if they matter
  categories: [val]
- names: [family services, provision for families, support services]
  description: Practical services provided to families
  categories: [house, care, health]
- names: [emotional support, feeling supported, morale at home]
  description: Whether families feel included and cared about
  categories: [bel, val]
