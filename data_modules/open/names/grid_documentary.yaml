# Viewers review a documentary
- names: [film general, film overall, documentary general, series overall verdict]
  description: A plain verdict on the documentary as a whole
  categories: [g]
- names: [film length, film duration, documentary running time, series length]
  description: Whether it runs too long or short
  categories: [le]
- names: [film pace, film tempo, documentary pacing, series speed]
  description: Whether it moves too slowly or quickly
  categories: [pa]
- names: [film depth, film thoroughness, documentary detail, series level of insight]
  description: How deeply it goes into its subject
  categories: [de]
- names: [film accuracy, film correctness, documentary factual reliability, series truthfulness]
  description: Whether its facts are right
  categories: [ac]
- names: [narrator general, narrator overall, presenter general, host overall verdict]
  description: A plain verdict on the narrator
  categories: [ng]
- names: [narrator clarity, narrator intelligibility, presenter clearness, host ease of understanding]
  description: How easy the narrator is to understand
  categories: [nc]
- names: [narrator style, narrator tone, presenter manner, host delivery]
  description: The narrator's tone and manner
  categories: [ns]
- names: [interviews general, interviews overall, contributors general, interviewees overall verdict]
  description: A plain verdict on the interviews
  categories: [ig]
- names: [interviews relevance, interviews pertinence, contributors relevance, interviewees fit to topic]
  description: Whether interviews bear on the subject
  categories: [ir]
- names: [interviews variety, interviews range, contributors diversity, interviewees mix]
  description: How wide a range of people speak
  categories: [iv]
- names: [footage general, footage overall, visuals general, images overall verdict]
  description: A plain verdict on the footage
  categories: [fg]
- names: [footage quality, footage sharpness, visuals definition, images technical quality]
  description: Sharpness and steadiness of the footage
  categories: [fq]
- names: [footage originality, footage novelty, visuals freshness, images rarity]
  description: Whether the footage is new or recycled
  categories: [fo]
- names: [narrator, presenter, host]
  description: Anything about the narrator
  categories: [ng, nc, ns]
- names: [footage, visuals, images]
  description: Anything about the pictures
  categories: [fg, fq, fo]
