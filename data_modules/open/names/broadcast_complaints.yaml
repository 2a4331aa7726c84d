# Viewers and listeners send comments to a broadcaster's audience desk
- names: [impartiality, political bias, Balance / due impartiality, giving both sides]
  description: Whether coverage treats opposing views evenly
  categories: [bias]
- names: [accuracy, factual errors, Accuracy of reporting, getting facts right]
  description: Whether what is broadcast is true and checked
  categories: [acc]
- names: [bad language, swearing, Offensive language, profanity]
  description: Swear words and slurs heard on air
  categories: [lang]
- names: [violence, graphic scenes, Distressing content, gore]
  description: Violent or upsetting images and how they are warned of
  categories: [viol]
- names: [interviewing, interview style, Conduct of interviews, questioning of guests]
  description: How guests are questioned and allowed to answer
  categories: [interv]
- names: [presenters, hosts, Presenter performance, on-air talent]
  description: "Presenters' general manner and appeal, apart from their interviewing"
  categories: [pres]
- names: [audibility, sound mix, Background music / mumbling, hearing the dialogue]
  description: Whether speech can be heard clearly
  categories: [sound]
- names: [accessibility, subtitles, Access services, provision for deaf and blind viewers]
  description: "Subtitles, signing and audio description"
  categories: [access]
- names: [scheduling, programme times, Schedule changes, when things are on]
  description: "When programmes are shown, moved or dropped"
  categories: [sched]
- names: [originality, repeats, Freshness of output, something new]
  description: Whether output is new or repeated and formulaic
  categories: [orig]
- names: [representation, diversity, Portrayal of communities, seeing people like me]
  description: How regions and groups are included and portrayed
  categories: [rep]
- names: [duty of care, treatment of participants, Contributor welfare & privacy, exploitation]
  description: How members of the public on screen are treated
  categories: [care]
- names: [value for money, licence fee, Funding / cost, what we pay]
  description: Whether the service is worth what the audience pays
  categories: [fee]
- names: [programme in general, overall enjoyment, General appreciation, overall]
  description: A verdict on a whole programme or the broadcaster
  categories: [gen]
- names: [journalism, news standards, Editorial standards]
  description: Anything about the quality and fairness of reporting
  categories: [bias, acc, interv]
- names: [offensive content, taste and standards, Harm & offence]
  description: Language or images that may offend or upset
  categories: [lang, viol]
