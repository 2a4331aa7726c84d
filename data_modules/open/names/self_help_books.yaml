# Readers review self help books in an online bookshop
- names: [book overall, the book in general, would recommend, general verdict]
  description: A verdict on the whole book
  categories: [gen]
- names: [practicality, usable advice, actionable steps, Exercises & tools]
  description: Whether it gives things one can really do
  categories: [prac]
- names: [effectiveness, results, life change, Difference made]
  description: Whether it changed anything for the reader
  categories: [eff]
- names: [evidence, credibility, research basis, Scientific support]
  description: Whether claims are backed up
  categories: [evid]
- names: [originality, new ideas, fresh insight, Novelty]
  description: Whether it says anything not already known
  categories: [orig]
- names: [tone, author's attitude, feeling respected, Warmth / preachiness]
  description: How the author speaks to the reader
  categories: [tone]
- names: [relatability, relevance to my life, feeling understood, Real life fit]
  description: Whether it reflects ordinary readers' circumstances
  categories: [rel]
- names: [readability, clarity, ease of reading, Plain language]
  description: How easy it is to read and understand
  categories: [read]
- names: [conciseness, repetition, padding, Length]
  description: Whether it gets to the point
  categories: [conc]
- names: [self promotion, upselling, sales pitch, Marketing content]
  description: Whether it pushes the author's other products
  categories: [sell]
- names: [usefulness, helpfulness, benefit]
  description: Whether the book is of real use
  categories: [prac, eff]
- names: [writing, style, how it is written]
  description: Anything about the way it is written
  categories: [tone, read, conc]
