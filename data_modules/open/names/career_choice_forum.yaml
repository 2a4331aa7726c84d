# People answer a stranger asking whether to go into their line of work
- names: [career in general, overall, would recommend, general verdict, Overall career satisfaction]
  description: "A verdict on the whole career, staying in or leaving it"
  categories: [gen]
- names: [pay, salary, earnings, Pay & benefits]
  description: Money and benefits that the work brings
  categories: [pay]
- names: [job security, stability, steady work, Risk of redundancy]
  description: How likely one is to keep having work
  categories: [sec]
- names: [work life balance, hours, time for family, Working time]
  description: "Hours, shifts and time left for home life"
  categories: [bal]
- names: [stress, pressure, mental strain, Wellbeing / burnout]
  description: How the work weighs on the mind
  categories: [stress]
- names: [progression, promotion, moving up, Career advancement]
  description: Chances of rising to better roles
  categories: [prog]
- names: [getting in, ease of entry, first job, Barriers to entry]
  description: How hard it is to land a first position
  categories: [entry]
- names: [sense of purpose, meaning, making a difference, Fulfilment]
  description: Whether the work feels worthwhile
  categories: [mean]
- names: [variety, interest, stimulation, Interesting work]
  description: Whether daily tasks are interesting or dull
  categories: [var]
- names: [autonomy, independence, being trusted, Control over work]
  description: Freedom to decide how to do the job
  categories: [auto]
- names: [physical toll, wear on the body, physical demands, Physical health]
  description: What the work does to the body
  categories: [body]
- names: [colleagues, coworkers, camaraderie, Team relations]
  description: The people one works alongside
  categories: [team]
- names: [health impact, wellbeing, personal toll]
  description: Effects of the work on mind and body
  categories: [stress, body]
- names: [terms and conditions, employment terms, practical side]
  description: "Money, stability and hours"
  categories: [pay, sec, bal]
