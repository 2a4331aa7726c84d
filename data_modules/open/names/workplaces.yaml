- names: [overall, general, overall experience, employer, company, place to work, would recommend]
  description: The employer as a whole, with no particular aspect singled out
  categories: [overall]
- names: [pay, salary, wages, earnings, pay and bonuses, money, remuneration]
  description: How much employees are paid and how fairly
  categories: [pay]
- names: [benefits, employee benefits, insurance and pension, benefits package, leave and insurance]
  description: Health insurance, pensions, leave and other employee benefits
  categories: [benefits]
- names: [perks, freebies, extras, fringe perks, free food and discounts]
  description: Free food, discounts and other small extras
  categories: [perks]
- names: [work-life balance, hours, working hours, schedule, shifts and flexibility, time for family]
  description: The working hours and the time left for private life
  categories: [hours]
- names: [workload, pressure, stress, pace of work, staffing levels, workload and targets]
  description: How much work there is and how stressful it is
  categories: [workload]
- names: [managers, supervisor, boss, line management, direct manager, supervision]
  description: Direct managers and how they treat their teams
  categories: [manager]
- names: [senior leadership, executives, leadership, upper management, company direction, strategy and vision]
  description: The top executives and the direction that they set
  categories: [leadership]
- names: [coworkers, colleagues, team, teammates, peers, people you work with]
  description: The people one works with and what they are like
  categories: [coworkers]
- names: [culture, company culture, atmosphere, morale, culture and values, office politics]
  description: The values and everyday atmosphere of the company
  categories: [culture]
- names: [career growth, promotion, advancement, career opportunities, progression, moving up]
  description: The chances of promotion and of building a career
  categories: [career]
- names: [training, learning, learning and development, onboarding and training, skill building]
  description: The training and the chances to learn new skills
  categories: [training]
- names: [job security, stability, layoffs, employment security, risk of losing the job]
  description: How secure jobs are and the risk of layoffs
  categories: [security]
- names: [the work itself, job content, interesting work, tasks, meaningful work, day-to-day duties]
  description: How interesting and meaningful the daily work is
  categories: [work]
- names: [remote work, working from home, hybrid policy, WFH, telework, return to office]
  description: Whether and how employees can work from home
  categories: [remote]
- names: [office, facilities, workspace, premises and location, physical workplace]
  description: The office or workplace and its facilities
  categories: [office]
- names: [tools, equipment, technology, systems and equipment, IT and tools]
  description: The software, tools and equipment provided for the job
  categories: [tools]
- names: [diversity, inclusion, diversity and inclusion, equality, discrimination, DEI]
  description: How fairly people of different backgrounds are treated and included
  categories: [diversity]
- names: [safety, health and safety, workplace safety, injuries and hazards, occupational safety]
  description: How well the health and safety of workers is protected
  categories: [safety]
- names: [communication, internal communication, transparency, being kept informed, information flow]
  description: How well information is shared within the company
  categories: [communication]

- names: [compensation and benefits, total rewards, package, pay and perks]
  description: Pay together with benefits and other perks
  categories: [pay, benefits, perks]
- names: [management, bosses, people in charge, management at all levels]
  description: Managers at every level, from supervisors to executives
  categories: [manager, leadership]
- names: [professional development, growth, growth and learning, personal development]
  description: The chances to learn and to move up
  categories: [career, training]
- names: [social environment, people and culture, team and atmosphere, workplace relationships]
  description: The colleagues and the culture of the company
  categories: [coworkers, culture]
- names: [flexibility, flexible working, when and where you work, work arrangements]
  description: Freedom over when and where one works
  categories: [hours, remote]
- names: [working conditions, physical conditions, site conditions, facilities and safety]
  description: The workplace, its equipment and how safe it is
  categories: [office, tools, safety]
- names: [job demands, overwork, hours and workload, burnout]
  description: How long the hours and how heavy the workload are
  categories: [hours, workload]

- names: [bonus, bonuses, commission, incentives, variable pay]
  targets: [bonus, bonuses, commission, tip, incentive]
- names: [raises, pay rises, salary increases, increments]
  targets: [raise, rise, increase, increment, hike]
- names: [health insurance, medical cover, health plan, medical and dental]
  targets: [insurance, health plan, dental, medical, healthcare, deductible, premium]
- names: [retirement, pension, 401k, retirement plan]
  targets: [pension, 401k, match, retirement plan]
- names: [time off, vacation, PTO, holidays, paid leave]
  targets: [pto, vacation, holiday, leave, time off, sick day]
- names: [CEO, chief executive, founder or owner, head of the company]
  targets: [ceo, founder, owner]
- names: [free food, meals and snacks, canteen, staff meals]
  targets: [lunch, lunches, snack, meal, canteen, cafeteria, food, breakfast, pizza]
- names: [staff discount, employee discount, discounts, store discount]
  targets: [discount]
- names: [computers, laptops, IT hardware, work computer]
  targets: [laptop, computer, monitor, pc, hardware]
- names: [commute, location, getting to work, parking and transport]
  targets: [commute, location, parking]
