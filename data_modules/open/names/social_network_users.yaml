# Users answer an open question in a social network's feedback panel
- names: [feed relevance, algorithm, what I get shown, Timeline ranking]
  description: Whether the feed shows what the user wants to see
  categories: [feed]
- names: [advertising, ads, sponsored posts, Ad load & targeting]
  description: The amount and kind of advertising
  categories: [ads]
- names: [civility, toxicity, how people treat each other, Bullying & abuse]
  description: Whether people are kind or abusive to each other
  categories: [civil]
- names: [misinformation, trustworthy information, fake news, Accuracy of content]
  description: Whether what circulates is true
  categories: [truth]
- names: [moderation fairness, rule enforcement, censorship, Takedowns & appeals]
  description: Whether rules are applied fairly and consistently
  categories: [mod]
- names: [privacy, data use, being tracked, Control of personal information]
  description: What is collected and who can see it
  categories: [priv]
- names: [connection, belonging, keeping in touch, Friendship & community]
  description: Whether it brings the user closer to other people
  categories: [conn]
- names: [wellbeing, mental health, time well spent, Addictiveness & mood]
  description: "The effect on mood, sleep and time"
  categories: [well]
- names: [reach, visibility of my posts, audience growth, Creator exposure]
  description: Whether a user's own posts get seen
  categories: [reach]
- names: [posting tools, editor, creating posts, Photo & video tools]
  description: Tools for making and editing posts
  categories: [tools]
- names: [spam, bots, scam accounts, Fake accounts]
  description: Junk messages and fake accounts
  categories: [spam]
- names: [overall, platform in general, general sentiment, Overall feeling]
  description: A verdict on the network as a whole
  categories: [all]
- names: [harmful content, bad behaviour, Content problems]
  description: "Abuse, falsehoods and junk from other accounts"
  categories: [civil, truth, spam]
- names: [effect on my life, personal impact, Social & emotional effects]
  description: What using it does for the person
  categories: [conn, well]
