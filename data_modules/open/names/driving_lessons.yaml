# Learners review their driving school and instructor
- names: [patience, calmness, instructor's temper, Instructor manner]
  description: Whether the instructor stays calm and kind
  categories: [pat]
- names: [explanations, clear instruction, teaching skill, Quality of instruction]
  description: How clearly things are explained and corrected
  categories: [expl]
- names: [confidence, nerves, feeling at ease driving, Confidence building]
  description: How confident the learner became
  categories: [conf]
- names: [progress, pace of learning, lesson structure, Progress & planning]
  description: Whether lessons move the learner forward
  categories: [prog]
- names: [test preparation, mock tests, readiness for the test, Exam readiness]
  description: Preparing for the driving test
  categories: [test]
- names: [punctuality, reliability, cancellations, Turning up on time]
  description: Whether lessons happen when agreed
  categories: [punc]
- names: [full lesson time, time behind the wheel, getting the whole hour, Use of lesson time]
  description: Whether paid time is spent driving
  categories: [full]
- names: [professionalism, appropriate conduct, attentiveness, Conduct & boundaries]
  description: Paying attention and behaving properly
  categories: [prof]
- names: [booking, availability, lesson slots, Scheduling & waiting lists]
  description: Getting lessons at suitable times
  categories: [book]
- names: [car, vehicle condition, tuition car, Vehicle]
  description: The car used for lessons
  categories: [car]
- names: [price, value for money, lesson cost, Fees & refunds]
  description: "What lessons cost, and refunds"
  categories: [price]
- names: [overall, would recommend, school in general, Instructor in general]
  description: A verdict on the school or instructor as a whole
  categories: [all]
- names: [instructor, the teacher, instructor's qualities]
  description: How the instructor teaches and behaves
  categories: [pat, expl, prof]
- names: [organisation, arrangements, timekeeping and booking]
  description: Arranging and keeping lessons
  categories: [punc, book]
