# Employees write free comments in an engagement survey, in Japanese
- names: [pay, salary and bonus, compensation, "給与", "給料・賞与"]
  description: "給料、賞与、手当の水準について"
  categories: [kyu]
- names: [appraisal, fair evaluation, recognition of results, "人事評価", "評価の公平性"]
  description: "成果が正しく公平に評価されるかどうか"
  categories: [hyo]
- names: [workload, overtime, staffing, "業務量", "残業・人手"]
  description: "仕事の量、残業、人員の過不足について"
  categories: [gyo]
- names: [time off and flexibility, work-life balance, leave and remote work, "休みやすさ", "柔軟な働き方"]
  description: "休暇や在宅勤務など私生活との両立について"
  categories: [yasu]
- names: [supervisor, manager's support, line management, "上司", "マネジメント"]
  description: "直属の上司の指示や支援について"
  categories: [jo]
- names: [relationships, colleagues, teamwork, "人間関係", "チームワーク"]
  description: "同僚同士の関係や助け合いについて"
  categories: [nin]
- names: [psychological safety, speaking up, freedom from harassment, "風通し", "心理的安全性"]
  description: "安心して意見や相談ができるかどうか"
  categories: [kaze]
- names: [top management, company direction, vision, "経営陣", "経営方針"]
  description: "経営層の判断や会社の将来性について"
  categories: [kei]
- names: [growth, career, development opportunities, "成長機会", "キャリア"]
  description: "成長や昇進、異動の機会について"
  categories: [sei]
- names: [fulfilment, meaningful work, job interest, "やりがい", "仕事の面白さ"]
  description: "仕事に意味や面白さを感じられるかどうか"
  categories: [yari]
- names: [efficiency, systems and procedures, red tape, "業務効率", "社内手続き・システム"]
  description: "手続きや会議、システムの無駄のなさについて"
  categories: [kou]
- names: [benefits, perks, welfare programmes, "福利厚生", "社内制度"]
  description: "住宅補助や社員食堂などの制度について"
  categories: [fuku]
- names: [overall satisfaction, the company in general, intention to stay, "総合満足度", "会社全体"]
  description: "会社で働くこと全体への評価"
  categories: [sou]
- names: [reward, treatment, pay and benefits, "待遇", "処遇"]
  description: "働きに対して会社が返すもの全般"
  categories: [kyu, hyo, fuku]
- names: [workplace climate, people, culture, "職場の雰囲気", "組織風土"]
  description: "職場の人と雰囲気に関すること全般"
  categories: [jo, nin, kaze]
