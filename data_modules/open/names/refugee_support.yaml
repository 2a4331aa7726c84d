# Refugees and asylum seekers give feedback on a support centre
- names: [overall, the centre in general, general thanks, Overall satisfaction]
  description: "A verdict on the whole centre, thanks or vague praise or blame"
  categories: [all]
- names: [feeling welcome, respect, kindness, Warmth & dignity]
  description: Whether people are received warmly and with respect
  categories: [wel]
- names: [interpreting, language support, being understood, Translation]
  description: Whether people can communicate in their own language
  categories: [int]
- names: [legal advice, help with my case, asylum claim support, Immigration casework]
  description: "Help with claims, papers and solicitors"
  categories: [leg]
- names: [housing help, accommodation support, finding somewhere to live, Homelessness prevention]
  description: Help to get or fix a place to live
  categories: [hou]
- names: [follow-through, keeping promises, calling back, Reliability]
  description: Whether staff do what they said they would
  categories: [fol]
- names: [fairness, equal treatment, favouritism, Equity between groups]
  description: Whether all nationalities and cases are treated alike
  categories: [fair]
- names: [confidentiality, trust, keeping my story private, Data protection]
  description: Whether personal information is kept safe
  categories: [conf]
- names: [friendship, belonging, less lonely, Social connection]
  description: Whether people meet others and feel part of a community
  categories: [soc]
- names: [independence, managing by myself, finding my way, Self-reliance]
  description: Whether people become able to handle life and work alone
  categories: [ind]
- names: [waiting time, queue, getting an appointment, Access]
  description: How long it takes to be seen
  categories: [wait]
- names: [casework, practical advice, Advice services]
  description: Help given with legal and housing problems
  categories: [leg, hou]
