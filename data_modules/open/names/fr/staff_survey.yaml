# Employees answer the open questions of a yearly staff survey, in French
- names: [pay, salary and benefits, compensation, "rémunération", salaire et avantages]
  description: "Wages, bonuses and benefits"
  categories: [sal]
- names: [recognition, feeling valued, appreciation, reconnaissance, valorisation du travail]
  description: Whether effort is noticed and thanked
  categories: [rec]
- names: [workload, pressure, staffing and pace, charge de travail, pression]
  description: Amount of work compared with time and people
  categories: [charge]
- names: [work-life balance, flexibility, hours and remote work, "équilibre vie pro / vie perso", "horaires et télétravail"]
  description: How work fits with private life
  categories: [equi]
- names: [line manager, supervisor support, local management, manager direct, "encadrement de proximité"]
  description: How the direct boss leads and supports
  categories: [manager]
- names: [senior leadership, strategy, confidence in top management, direction, "stratégie"]
  description: Decisions and direction from the top
  categories: [dir]
- names: [internal communication, being kept informed, transparency, communication interne, circulation de l'information]
  description: Whether staff are told what they need to know
  categories: [com]
- names: [team spirit, colleagues, working atmosphere, ambiance, "esprit d'équipe"]
  description: Relations and mutual help among colleagues
  categories: [amb]
- names: [career growth, progression, development opportunities, "évolution", "perspectives de carrière"]
  description: "Chances to move up, move across or learn on the job"
  categories: [evo]
- names: [fairness, equal treatment, no favouritism, "équité", "égalité de traitement"]
  description: Whether people are treated by the same rules
  categories: [just]
- names: [tools and premises, equipment, working conditions, moyens de travail, outils et locaux]
  description: "Software, equipment and the physical workplace"
  categories: [moy]
- names: [meaningful work, interest and autonomy, job content, sens du travail, "intérêt des missions"]
  description: "Whether the job feels interesting, useful and one's own"
  categories: [sens]
- names: [overall satisfaction, employer in general, would recommend, satisfaction globale, "avis général"]
  description: A verdict on working here as a whole
  categories: [gen]
- names: [management, leadership, the hierarchy, "hiérarchie"]
  description: Anything about those in charge
  categories: [manager, dir]
- names: [reward, what staff get back, pay and prospects, "rétribution", contreparties]
  description: Anything staff receive in return for their work
  categories: [sal, rec, evo]
