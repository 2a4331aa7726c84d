# Model-written names for the categories and targets of OATS-ABSA (Coursera).

# Source categories. "Comprehensiveness" is used mostly for how easy a thing is to understand.
- names: [assignments comprehensiveness, assignment clarity, assignment difficulty, how understandable the assignments are, clarity of exercises]
  description: How clear the assignments are and how hard to understand
  categories: ["assignments comprehensiveness"]
- names: [assignments quality, assignment quality, quality of the exercises, usefulness of assignments, how good the homework is]
  description: How good and useful the assignments and exercises are
  categories: ["assignments quality"]
- names: [assignments quantity, number of assignments, amount of practice, enough exercises, how many assignments]
  description: Whether there are enough assignments, or too many
  categories: ["assignments quantity"]
- names: [assignments relatability, assignment relevance, match between assignments and lectures, practicality of exercises, relevance of the homework]
  description: How well assignments relate to the lectures and to practice
  categories: ["assignments relatability"]
- names: [assignments workload, homework load, time spent on assignments, assignment effort, how long assignments take]
  description: How much time and effort the assignments take
  categories: ["assignments workload"]
- names: [course comprehensiveness, course clarity, course difficulty, how easy the course is to follow, course coverage and level]
  description: How clear, thorough and easy to follow the course is
  categories: ["course comprehensiveness"]
- names: [course general, overall, general, course, overall experience, the class, general impression, overall verdict]
  description: The course as a whole, with no particular aspect singled out
  categories: ["course general"]
- names: [course quality, quality of the course, course structure and usefulness, how informative the course is, course design]
  description: How well structured, informative and useful the course is
  categories: ["course quality"]
- names: [course relatability, course relevance, practicality of the course, real-world use of the course, course applicability]
  description: How well the course applies to real life and work
  categories: ["course relatability"]
- names: [course value, worth, value for money, price, worth the time and money, cost]
  description: Whether the course is worth the time and money
  categories: ["course value"]
- names: [course workload, course length and pace, time needed for the course, hours per week, course effort]
  description: The length and pace of the course and the effort needed
  categories: ["course workload"]
- names: [faculty comprehensiveness, instructor clarity, teacher's explanations, how well the instructor explains, teaching clarity]
  description: How clearly the instructor explains the subject
  categories: ["faculty comprehensiveness"]
- names: [faculty general, instructor overall, teachers in general, verdict on the instructor, opinion of the teacher]
  description: The instructor or teaching team judged as a whole
  categories: ["faculty general"]
- names: [faculty relatability, instructor's examples, teacher's real-life examples, how relatable the instructor is, practical teaching]
  description: How well the instructor connects the subject to real life
  categories: ["faculty relatability"]
- names: [faculty response, instructor responsiveness, support, help from staff, answers to questions, student support, interaction with staff]
  description: How well staff answer questions and help students
  categories: ["faculty response"]
- names: [grades, grades general, grading, marking, scoring, grading system, fairness of grades]
  description: How work is graded and whether the marks are fair
  categories: ["grades general"]
- names: [material comprehensiveness, clarity of the materials, material difficulty, how understandable the material is, thoroughness of the materials]
  description: How clear and thorough the course materials are
  categories: ["material comprehensiveness"]
- names: [material quality, quality of the materials, content quality, usefulness of the resources, how good the material is]
  description: How good and useful the course materials are
  categories: ["material quality"]
- names: [material quantity, amount of material, number of resources, enough material, volume of content]
  description: Whether there is enough course material, or too much
  categories: ["material quantity"]
- names: [material relatability, relevance of the material, practicality of the materials, content relevance, applicability of the readings]
  description: How relevant and practical the course materials are
  categories: ["material relatability"]
- names: [presentation comprehensiveness, lecture clarity, clarity of the videos, how easy the lectures are to follow, understandable presentation]
  description: How clear and easy to follow the lectures are
  categories: ["presentation comprehensiveness"]
- names: [presentation quality, lecture quality, video quality, production quality, how engaging the lectures are]
  description: How engaging and well produced the lectures and videos are
  categories: ["presentation quality"]
- names: [presentation relatability, lecture relevance, examples in the lectures, practicality of the videos, relevance of the presentation]
  description: How relevant and practical the lectures and their examples are
  categories: ["presentation relatability"]

# Entities
- names: [assignments, coursework, assignments and quizzes, assessments, set work]
  description: Anything about the assignments, quizzes and other set work
  categories: ["assignments *"]
- names: [faculty, instructor, teacher, teaching staff, instructors, professor, lecturer]
  description: Anything about the instructors who teach the course
  categories: ["faculty *"]
- names: [material, materials, course materials, content, learning resources, study material]
  description: Anything about the readings and other learning materials
  categories: ["material *"]
- names: [presentation, delivery, lectures and videos, how it is presented, lecture delivery]
  description: Anything about the lectures, videos and how they are delivered
  categories: ["presentation *"]

# Attributes and other unions
- names: [comprehensiveness, clarity, ease of understanding, understandability, easy to follow, clarity and depth]
  description: How clear and understandable any part of the course is
  categories: ["* comprehensiveness"]
- names: [quality, standard, educational quality, how well it is made]
  description: How good and well made any part of the course is
  categories: ["* quality"]
- names: [quantity, amount, how much there is, volume]
  description: How much there is of materials, assignments or lectures
  categories: ["* quantity"]
- names: [relatability, relevance, practicality, real-world application, applicability]
  description: How relevant any part of the course is to practice
  categories: ["* relatability"]
- names: [workload, time commitment, effort, time required, study load]
  description: How much time and effort the studying takes
  categories: ["* workload"]
- names: [value, benefit, worthwhileness, return on effort]
  description: Whether what is gained is worth the time and money
  categories: ["* value"]
- names: [assignments and grading, assessment and marks, homework and grades, evaluation]
  description: The set work and how it is marked
  categories: ["assignments *", "grades *"]
- names: [teaching, instruction, teachers and lectures, tuition]
  description: The instructors and the lectures that they give
  categories: ["faculty *", "presentation *"]

# By target
- names: [quizzes, quiz, tests, quizzes and exams, exams]
  targets: [quiz, quizzes, quizes, test, exam, examination, midterm, final, question]
- names: [exercises, practice, practice problems, activities]
  targets: [exercise, excercise, practice, problem, activity, task, drill, lab, set, worksheet]
- names: [homework, homework assignments, weekly assignments, take-home work]
  targets: [homework, hw, assignment]
- names: [projects, project, capstone, final project]
  targets: [project, capstone]
- names: [questions, quiz questions, test items, question wording]
  targets: [question]
- names: [videos, video, recordings, video clips]
  targets: [video, clip, recording, footage, screencast]
- names: [lectures, lecture, lessons, teaching sessions]
  targets: [lecture, lesson, session, talk]
- names: [modules, units, sections, course modules]
  targets: [module, unit, section, chapter, week]
- names: [slides, slide decks, visuals, graphics]
  targets: [slide, powerpoint, ppt, deck, visual, graphic, diagram, animation, illustration, chart]
- names: [readings, reading material, textbook, books and articles]
  targets: [reading, textbook, book, article, text, literature, ebook]
- names: [notes, handouts, lecture notes, downloads]
  targets: [note, handout, pdf, summary, document, download, transcript]
- names: [subtitles, transcripts, captions, translation]
  targets: [subtitle, transcript, transcription, caption, translation]
- names: [resources, references, links, extra resources]
  targets: [resource, reference, link, source, tool, bibliography]
- names: [examples, case studies, demonstrations, worked examples]
  targets: [example, case, study, demonstration, demo, scenario, anecdote]
- names: [topics, curriculum, syllabus, subjects covered, concepts]
  targets: [topic, curriculum, syllabus, subject, concept, theme, theory]
- names: [forums, discussion forum, community, discussions]
  targets: [forum, discussion, community, board, thread]
- names: [mentors, teaching assistants, tutors, tas]
  targets: [mentor, assistant, ta, tutor, moderator, adviser, advisor]
- names: [guest speakers, guests, interviews, experts]
  targets: [guest, speaker, interview, interviewee, expert]
- names: [peer review, peer grading, peer assessment, peer feedback]
  targets: [peer, review, reviewer]
- names: [instructions, directions, guidelines, task descriptions]
  targets: [instruction, direction, guideline, guidance, rubric, requirement, criteria]
- names: [programming, coding, code, programming work]
  targets: [programming, coding, code, python, matlab, octave, java, javascript, notebook]
- names: [format, structure, organization, layout]
  targets: [format, structure, organization, organisation, layout, design]
