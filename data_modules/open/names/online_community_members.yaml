# Members of a hobby forum answer its yearly member survey
- names: [overall, the community in general, general satisfaction, would recommend]
  description: "A verdict on the whole community, thanks, staying or leaving"
  categories: [gen]
- names: [moderator fairness, even handedness, consistent rules, Impartial moderation]
  description: Whether rules are applied equally and reasonably
  categories: [mfair]
- names: [moderator speed, response to reports, responsiveness, Time to act]
  description: How quickly moderators deal with reports
  categories: [mspeed]
- names: [member manner, civility, friendliness, Tone & respect]
  description: How politely members treat one another
  categories: [manner]
- names: [member knowledge, quality of advice, expertise, Useful answers]
  description: How accurate and useful members' answers are
  categories: [know]
- names: [member activity, liveliness, amount of posting, Participation levels]
  description: How much is posted and how many take part
  categories: [act]
- names: [belonging, feeling included, sense of community, Inclusion / cliques]
  description: Whether one feels part of the group
  categories: [belong]
- names: [site speed, performance, reliability, Loading & uptime]
  description: Whether pages load quickly and the site stays up
  categories: [sspeed]
- names: [site navigation, finding things, search, Layout & organisation]
  description: How easy it is to find threads and sections
  categories: [nav]
- names: [advertising, ads and spam, commercial clutter, Promotions]
  description: "Adverts, spam and selling posts"
  categories: [ads]
- names: [privacy, anonymity, account security, Personal data]
  description: Whether members' details and identity are protected
  categories: [priv]
- names: [moderation, moderators, the mod team]
  description: Anything about how the forum is policed
  categories: [mfair, mspeed]
- names: [the website, platform, technical side]
  description: How the site itself works
  categories: [sspeed, nav]
