# Pickers and packers at a distribution centre give their views
- names: [targets, pick rate, quotas, Productivity expectations]
  description: The speed and numbers workers must hit
  categories: [rate]
- names: [physical strain, aches and pains, heavy lifting, Physical demands]
  description: What the work does to the body
  categories: [body]
- names: [safety, accident risk, hazards, Health & safety]
  description: Danger of accidents on the floor
  categories: [safe]
- names: [temperature, heat and cold, ventilation, Working climate]
  description: "How hot, cold or airless the building is"
  categories: [temp]
- names: [breaks, break length, toilet breaks, Rest periods]
  description: "Time allowed to rest, eat or use the toilet"
  categories: [brk]
- names: [pay, hourly rate, wages, Pay & bonus]
  description: "Hourly pay, bonuses and payslip accuracy"
  categories: [pay]
- names: [shifts, hours, overtime, Scheduling / notice]
  description: "Shift patterns, overtime and changes to them"
  categories: [shift]
- names: [supervisors, team leaders, floor managers, Shift leadership]
  description: How direct bosses do their job
  categories: [sup]
- names: [respect, dignity, being treated as a person, Treatment of workers]
  description: Whether workers are treated as human beings
  categories: [resp]
- names: [equipment, scanners and trucks, work tools, Equipment condition]
  description: "Scanners, trolleys, trucks and conveyors"
  categories: [eq]
- names: [job security, permanent contract, temp status, Contract stability]
  description: Chance of staying on and being made permanent
  categories: [perm]
- names: [coworkers, workmates, crew, Colleague relations]
  description: The other workers on the floor
  categories: [mates]
- names: [overall, the job in general, would recommend, General verdict]
  description: The job as a whole
  categories: [all]
- names: [health and working environment, physical conditions, wellbeing on the floor]
  description: Everything that affects workers' bodies
  categories: [body, safe, temp]
- names: [terms of employment, contract and pay, employment conditions]
  description: "Pay, hours and contract"
  categories: [pay, shift, perm]
