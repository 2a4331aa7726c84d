# New employees describe their first 90 days
- names: [feeling welcome, welcome, belonging, Team reception / fitting in]
  description: Whether the newcomer was made to feel part of things
  categories: [wel]
- names: [equipment, laptop and phone, work kit, Hardware & workspace readiness]
  description: Having the physical things needed to work
  categories: [kit]
- names: [system access, logins, accounts and permissions, IT set-up]
  description: Getting into the systems and building
  categories: [acc]
- names: [induction, orientation, induction sessions, Company introduction]
  description: The formal opening sessions about the organisation
  categories: [ind]
- names: [job training, learning the role, on-the-job instruction, Role-specific training]
  description: Being taught how to do the actual job
  categories: [train]
- names: [buddy, assigned peer, buddy support, Buddy scheme]
  description: The colleague assigned to help the newcomer
  categories: [bud]
- names: [role clarity, knowing what is expected, objectives, Expectations & responsibilities]
  description: Understanding what the job and its goals are
  categories: [role]
- names: [pace, information overload, ramp-up speed, Time to settle in]
  description: Whether things came too fast or too slowly
  categories: [pace]
- names: [paperwork, contract and payroll, HR admin, Pre-boarding / forms]
  description: "Contracts, forms, checks and first pay"
  categories: [admin]
- names: [manager support, line manager, manager check-ins, Supervisor involvement]
  description: The manager's attention in the first weeks
  categories: [mgr]
- names: [overall, onboarding in general, first impressions, General satisfaction]
  description: A verdict on the whole start
  categories: [all]
- names: [practical set-up, logistics, getting set up]
  description: "Equipment, access and paperwork together"
  categories: [kit, acc, admin]
- names: [training, learning, instruction given]
  description: All formal and informal teaching
  categories: [ind, train]
