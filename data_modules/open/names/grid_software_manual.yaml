# Users review a software manual and the program it covers
- names: [manual general, manual overall, documentation general, handbook overall verdict]
  description: A plain verdict on the manual as a whole
  categories: [g]
- names: [manual clarity, manual readability, documentation clearness, handbook wording]
  description: How easy the manual is to understand
  categories: [cl]
- names: [manual depth, manual completeness, documentation detail, handbook coverage]
  description: How fully the manual covers things
  categories: [de]
- names: [manual structure, manual organisation, documentation navigation, handbook layout]
  description: How well the manual is ordered
  categories: [st]
- names: [manual length, manual size, documentation length, handbook conciseness]
  description: Whether the manual is too long or short
  categories: [le]
- names: [examples general, examples overall, samples general, worked examples overall verdict]
  description: A plain verdict on the examples
  categories: [eg]
- names: [examples quantity, examples number, samples amount, worked examples count]
  description: How many examples there are
  categories: [en]
- names: [examples relevance, examples practicality, samples realism, worked examples applicability]
  description: Whether examples match real tasks
  categories: [er]
- names: [examples accuracy, examples correctness, samples reliability, worked examples errors]
  description: Whether the examples are right and run
  categories: [ea]
- names: [software general, software overall, program general, application overall verdict]
  description: A plain verdict on the software itself
  categories: [sg]
- names: [software usability, software ease of use, program intuitiveness, application user friendliness]
  description: How easy the software is to use
  categories: [su]
- names: [software performance, software speed, program stability, application responsiveness]
  description: How fast and stable the software is
  categories: [sp]
- names: [diagrams general, diagrams overall, screenshots general, figures overall verdict]
  description: A plain verdict on diagrams and screenshots
  categories: [dg]
- names: [diagrams quality, diagrams legibility, screenshots resolution, figures sharpness]
  description: How sharp and legible the figures are
  categories: [dq]
- names: [examples, samples, worked examples]
  description: Anything about the examples
  categories: [eg, en, er, ea]
- names: [software, program, application]
  description: Anything about the software itself
  categories: [sg, su, sp]
