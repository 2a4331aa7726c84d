# Members review a dating app in the app store
- names: [match quality, compatibility, suitable people, Relevance of suggestions]
  description: Whether the people suggested suit the member
  categories: [match]
- names: [number of users, people nearby, size of the pool, Local membership]
  description: Whether there are enough active people to meet
  categories: [pool]
- names: [authenticity, fake profiles, real people, Bots & scammers]
  description: Whether profiles belong to genuine people
  categories: [fake]
- names: [safety, feeling safe, harassment, Abuse & protection]
  description: Whether members are safe from abuse and threats
  categories: [safe]
- names: [privacy, discretion, control of my data, Visibility & personal data]
  description: Who can see a member's profile and data
  categories: [priv]
- names: [subscription cost, paywall, value for money, Premium pricing]
  description: What must be paid for and whether it is worth it
  categories: [pay]
- names: [messaging, chat features, conversations tool, Inbox & calls]
  description: The tools for messaging and calling matches
  categories: [chat]
- names: [profile setup, profile options, presenting myself, "Bios, prompts & photos"]
  description: Tools for building one's own profile
  categories: [prof]
- names: [inclusivity, diversity, feeling represented, Identity & inclusion]
  description: Whether people of all identities and ages are catered for
  categories: [incl]
- names: [self-esteem, emotional impact, how it makes me feel, Wellbeing / confidence]
  description: The effect of using the app on mood and confidence
  categories: [mood]
- names: [account bans, fair moderation, appeals, Suspensions & due process]
  description: Whether bans and appeals are handled fairly
  categories: [ban]
- names: [overall, app in general, would recommend, General verdict]
  description: A verdict on the app as a whole
  categories: [all]
- names: [the people on it, other members, Who you meet]
  description: Anything about the other members
  categories: [match, pool, fake]
- names: [trust and safety, member protection, "Safety, privacy & moderation"]
  description: How members are protected and policed
  categories: [safe, priv, ban]
