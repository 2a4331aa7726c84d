# Employees comment after a company reorganisation
- names: [restructure overall, general view, the change in general, Overall verdict]
  description: A verdict on the reorganisation as a whole
  categories: [gen]
- names: [communication timing, being told in time, notice given, Timeliness of news]
  description: Whether people heard news early and in the right order
  categories: [ctime]
- names: [communication honesty, openness, being told the truth, Transparency]
  description: Whether leaders were truthful about reasons and plans
  categories: [chon]
- names: [role clarity, knowing what my job is, responsibilities, Reporting lines & ownership]
  description: Whether people know who does what now
  categories: [rclar]
- names: [role workload, amount of work, pressure, Capacity after cuts]
  description: Whether the work is manageable after the change
  categories: [rload]
- names: [process fairness, fair selection, impartiality, Selection for roles]
  description: Whether decisions on who stays and goes were just
  categories: [pfair]
- names: [process speed, pace of change, how long it took, Timetable]
  description: "Whether the process was too slow, too fast or right"
  categories: [pspeed]
- names: [having a say, consultation, being listened to, Staff involvement]
  description: Whether staff input shaped the outcome
  categories: [say]
- names: [job security, feeling secure, fear of more cuts, Confidence in my future]
  description: Whether people feel their job is safe now
  categories: [sec]
- names: [treatment of leavers, dignity, care for those let go, Redundancy support]
  description: How people who lost their jobs were treated
  categories: [leave]
- names: [communication, messaging, what we were told]
  description: Anything about how the change was communicated
  categories: [ctime, chon]
- names: [my new role, day to day work, the job now]
  description: What work is like after the change
  categories: [rclar, rload]
