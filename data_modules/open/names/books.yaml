# Model-written names for the categories and targets of MEMD-ABSA (Books).

# Source categories
- names: [book general, overall, general, book, overall impression, overall verdict, the book as a whole, reading experience]
  description: The book as a whole, with no particular aspect singled out
  categories: ["book#general"]
- names: [book author, author, writer, the author, novelist, author's talent, opinion of the author]
  description: The author and their talent as a writer
  categories: ["book#author"]
- names: [book quality, writing quality, quality, writing, how well it is written, craft, writing and editing, execution]
  description: How well the book is written and edited
  categories: ["book#quality"]
- names: [content characters, characters, characterization, cast, people in the story, character portrayal, the characters]
  description: The characters and how well they are portrayed
  categories: ["content#characters"]
- names: [content plot, plot, story, storyline, what happens, plot and subject matter, the story told]
  description: The story and how its events unfold
  categories: ["content#plot"]
- names: [derivatives general, derivatives, adaptations and editions, other formats, spin-offs, related media, other versions]
  description: Adaptations, editions and other versions of the book
  categories: ["derivatives#general"]

# Entities, attributes and other unions
- names: [content, book content, contents, what is in the book, substance]
  description: What is in the book, such as its plot and characters
  categories: ["content#*"]
- names: [plot and characters, story and characters, story elements, characters and storyline]
  description: The story and the people who are in it
  categories: ["content#plot", "content#characters"]
- names: [author and writing, authorship, writer and style, the author's craft]
  description: The author and the quality of their writing
  categories: ["book#author", "book#quality"]
- names: [genre, type of book, kind of story, literary genre]
  description: The kind of book it is, such as romance or mystery
  categories: ["content#genre"]
- names: [length, book length, page count, how long it is]
  description: Whether the book is too long or too short
  categories: ["book#length"]
- names: [price, cost, book price, value for money]
  description: What the book costs and whether it is worth it
  categories: ["*#prices"]
- names: [service, seller service, delivery and service, ordering and shipping]
  description: The seller's service in handling and delivering the order
  categories: ["service#*"]

# By target
- names: [ending, the end, conclusion, finale, how it ends, resolution]
  targets: [ending, end, conclusion, finale, denouement, climax, resolution, epilogue, finish, solution, cliffhanger, outcome]
- names: [beginning, opening, start, how it starts]
  targets: [beginning, opening, start, prologue, introduction, intro, preface, outset]
- names: [twists, plot twists, surprises, twists and turns, reveals]
  targets: [twist, turn, surprise, reveal, revelation, shock, shocker]
- names: [suspense, mystery, tension, thrills, mystery and suspense]
  targets: [suspense, mystery, tension, thriller, thrill, intrigue, whodunit, clue, puzzle]
- names: [pace, pacing, tempo, flow]
  targets: [pace, pacing, tempo, flow, momentum, rhythm, speed]
- names: [editing, proofreading, typos, errors, spelling and grammar, copy editing]
  targets: [editing, editor, edit, proofreading, proofreader, typo, error, mistake, grammar, spelling, punctuation, misspelling, misprint]
- names: [prose, style, writing style, language, wording]
  targets: [prose, style, writing, language, word, wording, sentence, vocabulary, phrasing, phrase, tone, voice]
- names: [dialogue, conversations, dialog, banter]
  targets: [dialogue, dialog, conversation, banter, speech]
- names: [descriptions, detail, imagery, level of detail]
  targets: [description, detail, imagery, depiction, picture]
- names: [series, trilogy, saga, sequels, book series]
  targets: [series, trilogy, saga, sequel, prequel, installment, instalment, volume]
- names: [villains, antagonist, bad guys, culprit]
  targets: [villain, antagonist, culprit, killer, murderer, criminal, enemy, baddie]
- names: [family, parents and children, family members, relatives]
  targets: [family, parent, mother, father, mom, dad, child, children, kid, daughter, son, sister, brother, girl, boy, wife, husband]
- names: [police, detectives, investigators, cops]
  targets: [police, cop, detective, investigator, inspector, officer, policeman, sleuth, superior]
- names: [world building, setting, fictional world, fantasy world]
  targets: [world, worldbuilding, setting, universe, realm, landscape, land, kingdom, magic, locale]
- names: [subject, topic, themes, subject matter]
  targets: [subject, topic, theme, matter, premise, issue, message, idea, concept]
- names: [research, facts, information, scholarship]
  targets: [research, fact, information, info, study, science, data, scholarship, source, evidence, insight, observation]
- names: [history, historical account, biography, true account]
  targets: [history, account, biography, memoir, autobiography, chronicle]
- names: [medicine, illness, medical topics, disease and treatment]
  targets: [cancer, disease, illness, medicine, treatment, therapy, chemotherapy, surgery, mastectomy, doctor, patient, oncologist, researcher]
- names: [chapters, sections, pages, parts of the book]
  targets: [chapter, section, page, part, passage, paragraph, half, middle]
- names: [narration, narrative, storytelling, point of view]
  targets: [narration, narrative, storytelling, narrator, storyteller, perspective, viewpoint, view]
- names: [action, adventure, action scenes, battles]
  targets: [action, adventure, battle, fight, war, combat, quest, chase]
- names: [documentary, film, screen version, tv adaptation, movie]
  targets: [documentary, film, movie, dvd, video, tv, television, pbs, adaptation]
- names: [edition, ebook, format, kindle version]
  targets: [edition, ebook, kindle, format, formatting, version, paperback, hardcover, hardback, audiobook, copy]
