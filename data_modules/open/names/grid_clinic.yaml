# Patients review a private clinic
- names: [clinic general, clinic overall, practice general, surgery overall verdict]
  description: A plain verdict on the clinic as a whole
  categories: [g]
- names: [clinic prices, clinic fees, practice cost, surgery value for money]
  description: What the clinic charges
  categories: [pr]
- names: [clinic cleanliness, clinic hygiene, practice cleanliness, surgery sanitation]
  description: How clean the clinic is
  categories: [cl]
- names: [doctor general, doctor overall, physician general, consultant overall verdict]
  description: A plain verdict on or thanks to the doctor
  categories: [dg]
- names: [doctor clarity, doctor explanations, physician clearness, consultant intelligibility]
  description: How clearly the doctor explains
  categories: [dc]
- names: [doctor manner, doctor attitude, physician empathy, consultant bedside style]
  description: How kindly the doctor treats people
  categories: [dm]
- names: [doctor accuracy, doctor diagnostic skill, physician correctness, consultant judgement]
  description: Whether the doctor gets things right
  categories: [da]
- names: [doctor availability, doctor access, physician appointment supply, consultant bookability]
  description: How easily you can get to see the doctor
  categories: [dv]
- names: [reception general, reception overall, front desk general, receptionists overall verdict]
  description: A plain verdict on the reception team
  categories: [rg]
- names: [reception responsiveness, reception speed, front desk promptness, receptionists call answering]
  description: How quickly reception responds
  categories: [rr]
- names: [reception manner, reception courtesy, front desk attitude, receptionists politeness]
  description: How polite reception is
  categories: [rm]
- names: [treatment general, treatment overall, therapy general, procedure overall verdict]
  description: A plain verdict on the treatment
  categories: [tg]
- names: [treatment effectiveness, treatment results, therapy outcome, procedure success]
  description: Whether the treatment worked
  categories: [te]
- names: [treatment comfort, treatment painfulness, therapy gentleness, procedure comfort]
  description: Whether the treatment hurt
  categories: [tc]
- names: [treatment length, treatment duration, therapy time taken, procedure length]
  description: How long the treatment takes
  categories: [tl]
- names: [doctor, physician, consultant]
  description: Anything about the doctor
  categories: [dg, dc, dm, da, dv]
- names: [treatment, therapy, procedure]
  description: Anything about the treatment
  categories: [tg, te, tc, tl]
