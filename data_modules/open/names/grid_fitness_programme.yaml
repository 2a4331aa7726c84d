# Members review a home fitness programme
- names: [programme general, program overall, plan general, programme overall verdict]
  description: A plain verdict on the programme as a whole
  categories: [g]
- names: [programme prices, program value, plan cost, programme value for money]
  description: What the programme costs and whether it is worth it
  categories: [pr]
- names: [programme effectiveness, program results, plan outcomes, programme impact]
  description: Whether the programme changes fitness or weight
  categories: [ef]
- names: [workouts general, workouts overall, sessions general, exercises overall verdict]
  description: A plain verdict on the workouts
  categories: [wg]
- names: [workouts difficulty, workouts intensity, sessions level, exercises challenge]
  description: How hard or easy the workouts are
  categories: [wd]
- names: [workouts length, workouts duration, sessions length, exercises time needed]
  description: How long the workouts last
  categories: [wl]
- names: [workouts variety, workouts range, sessions diversity, exercises mix]
  description: How much the workouts differ
  categories: [wv]
- names: [coach general, coach overall, trainer general, instructor overall verdict]
  description: A plain verdict on or thanks to the coach
  categories: [cg]
- names: [coach clarity, coach explanations, trainer clearness, instructor cueing]
  description: How clearly the coach explains moves
  categories: [cc]
- names: [coach responsiveness, coach availability, trainer reply speed, instructor reachability]
  description: How quickly the coach answers
  categories: [cr]
- names: [coach style, coach manner, trainer tone, instructor personality]
  description: The coach's tone and energy
  categories: [cs]
- names: [equipment general, equipment overall, kit general, gear overall verdict]
  description: A plain verdict on the equipment
  categories: [eg]
- names: [equipment quality, equipment durability, kit build, gear sturdiness]
  description: How well made the equipment is
  categories: [eq]
- names: [equipment practicality, equipment convenience, kit storage, gear ease of handling]
  description: How easy the equipment is to set up and store
  categories: [ep]
- names: [workouts, sessions, exercises]
  description: Anything about the workouts
  categories: [wg, wd, wl, wv]
- names: [coach, trainer, instructor]
  description: Anything about the coach
  categories: [cg, cc, cr, cs]
