# Users review a meditation app
- names: [app general, app overall, application general, product overall verdict]
  description: A plain verdict on the app as a whole
  categories: [g]
- names: [app prices, app value, application cost, app subscription fee]
  description: What the app costs and whether it is worth it
  categories: [pr]
- names: [app usability, app ease of use, application navigation, app user friendliness]
  description: How easy the app is to use
  categories: [us]
- names: [app reliability, app stability, application performance, app technical faults]
  description: Whether the app crashes or fails
  categories: [re]
- names: [sessions general, sessions overall, meditations general, exercises overall verdict]
  description: A plain verdict on the sessions
  categories: [sg]
- names: [sessions length, sessions duration, meditations length, exercises time needed]
  description: How long the sessions last
  categories: [sl]
- names: [sessions variety, sessions range, meditations diversity, exercises choice]
  description: How much the sessions differ
  categories: [sv]
- names: [sessions effectiveness, sessions results, meditations impact, exercises benefit]
  description: "Whether sessions help sleep, stress or focus"
  categories: [se]
- names: [guide general, guide overall, narrator general, instructor overall verdict]
  description: A plain verdict on or thanks to the guide
  categories: [ug]
- names: [guide clarity, guide instructions, narrator clearness, instructor intelligibility]
  description: How easy the guide is to understand
  categories: [uc]
- names: [guide pace, guide speed, narrator tempo, instructor timing]
  description: Whether the guide goes too fast or slow
  categories: [up]
- names: [guide style, guide tone, narrator voice, instructor manner]
  description: The guide's voice and tone
  categories: [ut]
- names: [music general, music overall, sounds general, soundtrack overall verdict]
  description: A plain verdict on the music and sounds
  categories: [mg]
- names: [music quality, music recording, sounds fidelity, soundtrack audio quality]
  description: How cleanly the music is recorded
  categories: [mq]
- names: [music quantity, music amount, sounds number, soundtrack library size]
  description: How many tracks there are
  categories: [mn]
- names: [sessions, meditations, exercises]
  description: Anything about the sessions
  categories: [sg, sl, sv, se]
- names: [guide, narrator, instructor]
  description: Anything about the person guiding
  categories: [ug, uc, up, ut]
