# Listeners rate and comment on albums in a music store
- names: [album overall, the album in general, would recommend, general verdict]
  description: A verdict on the whole album
  categories: [gen]
- names: [vocals, singing, voice, Vocal performance]
  description: How good the singing is
  categories: [voc]
- names: [lyrics, words, lyric writing, Themes & message]
  description: The words of the songs
  categories: [lyr]
- names: [catchiness, melodies, tunes, Memorability]
  description: Whether the tunes are good and stay in the head
  categories: [tune]
- names: [production, sound quality, mix, Recording & mastering]
  description: How the recording sounds technically
  categories: [prod]
- names: [musicianship, playing, instrumental skill, Band performance]
  description: How well the instruments are played
  categories: [play]
- names: [originality, freshness, creativity, New ideas]
  description: Whether it does something new or copies others
  categories: [orig]
- names: [variety, range, diversity of songs, Contrast between tracks]
  description: Whether the tracks differ from one another
  categories: [var]
- names: [emotional impact, feeling, sincerity, Heart & soul]
  description: Whether it moves the listener
  categories: [emo]
- names: [length, running time, number of tracks, Amount of music]
  description: Whether it is too long or too short
  categories: [len]
- names: [performance, performers, singing and playing]
  description: How well the artists perform
  categories: [voc, play]
- names: [songwriting, songs, composition]
  description: Words and tunes of the songs
  categories: [lyr, tune]
