# People who look after a relative answer a council survey on carer support
- names: [support overall, general satisfaction, carer services in general, Overall view]
  description: "A verdict on support as a whole, thanks or vague praise or blame"
  categories: [all]
- names: [recognition, being listened to, being included as a carer, Involvement in decisions]
  description: Whether professionals acknowledge and consult the carer
  categories: [rec]
- names: [breaks, respite, time for myself, Time away from caring]
  description: Whether the carer gets time off
  categories: [brk]
- names: [money, carer's allowance, financial strain, Benefits & grants]
  description: Financial help and the cost of caring
  categories: [mon]
- names: [finding information, knowing where to go, advice, Navigating the system]
  description: How easy it is to learn what help exists
  categories: [inf]
- names: [own health, stress and exhaustion, carer wellbeing, Physical & mental health]
  description: The carer's own health and help with it
  categories: [hea]
- names: [isolation, social contact, meeting other carers, Loneliness]
  description: Whether the carer has company and people who understand
  categories: [iso]
- names: [home care workers, paid carers, care agency, Domiciliary care]
  description: How good and reliable visiting care workers are
  categories: [paid]
- names: [carer's assessment, needs review, assessment process, Assessments]
  description: How the carer's needs are assessed and what comes of it
  categories: [ass]
- names: [emergency planning, backup, peace of mind, Contingency]
  description: Whether there is cover if the carer cannot care
  categories: [eme]
- names: [quality of life, impact on me, Carer welfare]
  description: How caring affects the carer personally
  categories: [hea, iso]
