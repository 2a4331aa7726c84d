# Subscribers and former subscribers answer a newspaper's reader survey
- names: [accuracy, trustworthiness, getting facts right, Trust / reliability]
  description: Whether reports are correct and can be trusted
  categories: [acc]
- names: [impartiality, bias, fairness, Political balance]
  description: Whether coverage is even-handed
  categories: [bias]
- names: [depth, investigations and analysis, in-depth reporting, Context & insight]
  description: Whether stories dig deep and explain
  categories: [depth]
- names: [sensationalism, clickbait, headlines, Tone of headlines]
  description: Whether stories are hyped to get attention
  categories: [sens]
- names: [effect on mood, negativity, hopefulness, News fatigue]
  description: How the news leaves the reader feeling
  categories: [mood]
- names: [local coverage, local news, relevance to my area, Regional reporting]
  description: How well the reader's own region is covered
  categories: [local]
- names: [timeliness, breaking news, being up to date, Speed of reporting]
  description: How quickly news is reported and updated
  categories: [fast]
- names: [writing quality, spelling and grammar, style, Editing & proofreading]
  description: How well articles are written and checked
  categories: [write]
- names: [columnists, opinion pages, commentary, Comment writers]
  description: The quality of the opinion writers
  categories: [col]
- names: [sport, sports coverage, match reports, Sports section]
  description: How well sport is covered
  categories: [sport]
- names: [puzzles, crosswords, games, Puzzles & quizzes]
  description: The crosswords and other games
  categories: [puz]
- names: [advertising, ads, pop-ups, Ad intrusion]
  description: How much adverts get in the way
  categories: [ads]
- names: [app and website, digital experience, usability, Site performance]
  description: How well the app and site work
  categories: [app]
- names: [subscription price, cost, value for money, Price & paywall]
  description: What reading costs and what is locked away
  categories: [price]
- names: [cancelling, account management, customer service, Subscription admin]
  description: "Changing, cancelling or getting help with a subscription"
  categories: [canc]
- names: [delivery, paper delivery, home delivery, Print distribution]
  description: Whether the printed paper arrives on time and intact
  categories: [del]
- names: [paper in general, overall, general satisfaction, Overall opinion]
  description: A verdict on the publication as a whole
  categories: [all]
- names: [journalism, editorial standards, Quality of reporting]
  description: The standards of the news reporting
  categories: [acc, bias, depth, sens]
- names: [subscription, being a subscriber, Subscriber services]
  description: "Paying for, receiving and managing the subscription"
  categories: [price, canc, del]
