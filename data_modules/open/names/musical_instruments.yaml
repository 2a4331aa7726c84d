# Players review guitars, violins, ukuleles and wind instruments
- names: [tone, sound, sound quality, Voice & resonance]
  description: How good the instrument sounds
  categories: [tone]
- names: [volume, projection, loudness, Carrying power]
  description: Whether it is loud or quiet enough
  categories: [vol]
- names: [playability, ease of playing, action and feel, Player comfort]
  description: How easy it is under the fingers and on the body
  categories: [play]
- names: [tuning, staying in tune, intonation, Pitch stability]
  description: Whether it plays and stays at the right pitch
  categories: [tune]
- names: [workmanship, build quality, fit and finish, Quality control]
  description: How carefully it was made
  categories: [craft]
- names: [durability, sturdiness, holding up over time, Roadworthiness]
  description: Whether it survives use and travel
  categories: [dur]
- names: [looks, appearance, visual appeal, Colour & styling]
  description: How attractive it is
  categories: [look]
- names: [beginner friendliness, suitability for learners, starter instrument, Good for students]
  description: Whether it suits someone starting out
  categories: [beg]
- names: [inspiration, motivation to play, joy of playing, Wanting to practise]
  description: Whether it makes the owner want to play
  categories: [insp]
- names: [accessories, case and extras, included kit, Bundle contents]
  description: "The case, bow, strap and other things supplied"
  categories: [acc]
- names: [price, value, value for money, Cost]
  description: Whether it is worth the price
  categories: [val]
- names: [overall, instrument general, would recommend, General verdict]
  description: A verdict on the whole instrument
  categories: [all]
- names: [how it sounds, acoustic performance, sonic qualities]
  description: Anything about the sound it makes
  categories: [tone, vol, tune]
- names: [construction, quality, how it is built]
  description: How well it is made and lasts
  categories: [craft, dur]
