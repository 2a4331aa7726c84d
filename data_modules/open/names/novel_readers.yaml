# Readers leave comments on novels they borrowed through a library app
- names: [overall, the book in general, general verdict, would recommend, Overall enjoyment]
  description: "A verdict on the whole book, recommending it or giving up"
  categories: [gen]
- names: [plot, storyline, the story, Plot & structure]
  description: What happens in the story and how it is put together
  categories: [plot]
- names: [pacing, pace, story speed, Momentum / tempo]
  description: "Whether the story moves along, drags or is rushed"
  categories: [pace]
- names: [characters, characterisation, character depth, the people in it]
  description: How well drawn and likeable the characters are
  categories: [char]
- names: [writing style, prose, language, quality of writing]
  description: "The author's sentences, descriptions and dialogue"
  categories: [prose]
- names: [ending, conclusion, how it finishes, Resolution]
  description: How satisfying the close of the book is
  categories: [end]
- names: [believability, realism, plausibility, Accuracy / credibility]
  description: Whether events and details ring true
  categories: [real]
- names: [emotional impact, being moved, feeling, Emotional response]
  description: Whether the book stirs the reader's feelings
  categories: [emo]
- names: [originality, freshness, novelty, being different]
  description: Whether it is new or repeats familiar ideas
  categories: [orig]
- names: [ease of following, clarity, comprehension, keeping track]
  description: How easily the reader can tell what is going on
  categories: [clear]
- names: [proofreading, typos, copy editing, Errors in text]
  description: "Spelling, grammar and printing mistakes in the book"
  categories: [edit]
- names: [storytelling, narrative, how the story unfolds]
  description: "Anything about the story, its speed and its close"
  categories: [plot, pace, end]
- names: [the text, wording and editing, language quality]
  description: Anything about the words on the page
  categories: [prose, edit]
