# School teachers answer a district survey on working conditions
- names: [planning time, prep time, non-contact time, Time to prepare]
  description: Protected time in the day to plan and mark
  categories: [time]
- names: [workload, working hours, work-life balance, Hours & workload]
  description: Total hours and their effect on life
  categories: [load]
- names: [paperwork, data entry, admin tasks, Administrative burden]
  description: "Forms, data and non-teaching tasks"
  categories: [admin]
- names: [class size, pupil numbers, overcrowding, Student-teacher ratio]
  description: How many pupils are in a class
  categories: [size]
- names: [student behaviour, discipline, conduct in class, Behaviour & backing]
  description: Pupil conduct and how it is dealt with
  categories: [beh]
- names: [school leadership, principal, administration support, Senior leaders]
  description: How school leaders run things and treat staff
  categories: [lead]
- names: [autonomy, professional trust, freedom to teach, Professional judgement]
  description: Freedom to decide how to teach
  categories: [auto]
- names: [evaluation, observations, appraisal, Accountability & inspection]
  description: How teachers are observed and judged
  categories: [eval]
- names: [resources, materials, classroom supplies, Books & equipment]
  description: Materials and technology for lessons
  categories: [res]
- names: [professional development, staff training, in-service days, CPD]
  description: Training offered to teachers
  categories: [pd]
- names: [parents, family support, dealing with parents, Parent relations]
  description: How parents treat and support teachers
  categories: [par]
- names: [colleagues, collegiality, department support, Staff collaboration]
  description: How teachers help each other
  categories: [col]
- names: [salary, pay, compensation, Pay & pension]
  description: What teachers earn
  categories: [pay]
- names: [overall, job satisfaction, intention to stay, The job in general]
  description: A verdict on the job as a whole
  categories: [all]
- names: [time pressures, demands of the job, use of time]
  description: Everything that eats teachers' time
  categories: [time, load, admin]
- names: [management, how teachers are managed, oversight]
  description: "Leadership, trust and appraisal"
  categories: [lead, auto, eval]
