# Outpatients and inpatients comment in a hospital's satisfaction survey, in Chinese
- names: [doctors' attitude, doctor's patience, bedside manner, "医生态度", "医生的耐心"]
  description: How patiently and respectfully doctors treat patients
  categories: [ys]
- names: [nursing care, nurses, care on the ward, "护理服务", "护士"]
  description: "Nurses' kindness, skill and responsiveness"
  categories: [hs]
- names: [medical skill, treatment results, accuracy of diagnosis, "医疗技术", "治疗效果"]
  description: Whether diagnosis and treatment are right and work
  categories: [js]
- names: [explanation, information given, understanding my condition, "病情告知", "沟通解释"]
  description: "How well illness, medicines and next steps are explained"
  categories: [gt]
- names: [booking, registration, getting an appointment or bed, "挂号预约", "号源床位"]
  description: "How easy it is to get an appointment, test slot or bed"
  categories: [gh]
- names: [waiting time, queues, time spent waiting, "等候时间", "排队"]
  description: "Waiting for consultation, results or medicine"
  categories: [dd]
- names: [process and signage, finding your way, convenience of procedures, "就医流程", "指引标识"]
  description: How simple the steps and routes through the hospital are
  categories: [lc]
- names: [cost, charges and insurance, affordability, "费用", "收费与医保"]
  description: Size and clarity of bills and reimbursement
  categories: [fy]
- names: [environment, cleanliness and comfort, wards and toilets, "就医环境", "卫生条件"]
  description: "Cleanliness, quiet and comfort of the buildings"
  categories: [hj]
- names: [privacy, confidentiality, personal dignity, "隐私保护", "个人隐私"]
  description: Whether body and records are shielded from others
  categories: [ysi]
- names: [meals, canteen, patient food, "伙食", "食堂"]
  description: Food for patients and relatives
  categories: [hsi]
- names: [overall satisfaction, the hospital in general, would recommend, "总体满意度", "整体评价"]
  description: A verdict on the whole visit
  categories: [zt]
- names: [clinical staff, doctors and nurses, care received, "医护人员", "诊疗服务"]
  description: "Anything about doctors, nurses and their care"
  categories: [ys, hs, js, gt]
- names: [access and efficiency, convenience, getting seen, "就医便利性", "效率"]
  description: Anything about how easily and quickly patients get seen
  categories: [gh, dd, lc]
