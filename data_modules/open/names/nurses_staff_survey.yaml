# Hospital nurses answer the staff survey's free-text box
- names: [staffing levels, nurse to patient ratios, short staffing, Safe staffing / cover]
  description: Whether there are enough nurses on each shift
  categories: [staff]
- names: [rota, shift patterns, scheduling, Rostering & leave]
  description: How shifts and leave are allocated
  categories: [rota]
- names: [breaks, rest time, meal breaks, Rest & hydration]
  description: "Being able to stop, eat and drink on shift"
  categories: [brk]
- names: [quality of care, patient care, time for patients, Standard of care delivered]
  description: Whether nurses can look after patients properly
  categories: [care]
- names: [personal safety, violence and abuse, feeling safe at work, Aggression / security]
  description: Threats and assaults from patients or visitors
  categories: [viol]
- names: [speaking up, raising concerns, freedom to report, Whistleblowing / just culture]
  description: Whether concerns can be raised and are acted on
  categories: [speak]
- names: [ward manager, nurse leadership, management support, Charge nurse / matron]
  description: Support from ward and nursing managers
  categories: [mgr]
- names: [teamwork, nursing colleagues, ward team, Peer support]
  description: How nurses and assistants work together
  categories: [team]
- names: [doctors, relations with medical staff, physician respect, Nurse-doctor working]
  description: How doctors work with and treat nurses
  categories: [doc]
- names: [supplies, equipment, stock, Equipment & consumables]
  description: Having working kit and enough stock
  categories: [sup]
- names: [documentation, charting, paperwork, Records burden]
  description: Record keeping and the systems for it
  categories: [chart]
- names: [pay, wages, banding, Pay & enhancements]
  description: "Salary, overtime rates and grade"
  categories: [pay]
- names: [training, professional development, study time, Education / CPD]
  description: "Courses, study leave and preceptorship"
  categories: [edu]
- names: [emotional wellbeing, burnout, mental health, Stress & coping]
  description: The emotional toll of the job and help with it
  categories: [emo]
- names: [overall, job in general, would recommend as workplace, General satisfaction]
  description: A verdict on working at this hospital
  categories: [all]
- names: [working conditions, shifts and cover, workload and hours]
  description: "Numbers on duty, shift patterns and rest"
  categories: [staff, rota, brk]
- names: [working relationships, people at work, colleagues and managers]
  description: Everyone the nurse works with
  categories: [mgr, team, doc]
