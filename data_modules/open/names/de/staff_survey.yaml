# Employees of a manufacturer and its offices answer a staff survey, in German
- names: [pay, wages and benefits, remuneration, Bezahlung, Gehalt und Zusatzleistungen]
  description: "Lohn, Zulagen, Prämien und sonstige Leistungen"
  categories: [geld]
- names: [appreciation, recognition, feeling valued, "Wertschätzung", Anerkennung]
  description: "Ob Leistung gesehen und gewürdigt wird"
  categories: [wert]
- names: [workload, stress, understaffing, Arbeitsbelastung, Personaldecke]
  description: "Arbeitsmenge im Verhältnis zu Zeit und Personal"
  categories: [last]
- names: [working hours, work-life balance, shifts and home office, Arbeitszeit, Vereinbarkeit von Beruf und Familie]
  description: Wie Arbeitszeit und Arbeitsort zum Privatleben passen
  categories: [zeit]
- names: [supervisor, line management, leadership behaviour, Vorgesetzte, "Führungsverhalten"]
  description: "Wie die direkte Führungskraft führt und unterstützt"
  categories: [chef]
- names: [colleagues, teamwork, team climate, Kollegen, Zusammenhalt]
  description: Umgang und Hilfe untereinander
  categories: [team]
- names: [information flow, transparency, internal communication, Informationsfluss, Kommunikation]
  description: Ob man rechtzeitig und offen informiert wird
  categories: [info]
- names: [having a voice, speaking up, employee involvement, Mitsprache, Beteiligung]
  description: "Ob Ideen und Kritik gehört werden"
  categories: [mit]
- names: [processes, bureaucracy, efficiency of procedures, "Abläufe", "Bürokratie"]
  description: "Wie einfach oder umständlich die Arbeit organisiert ist"
  categories: [proz]
- names: [health and safety, safe working, occupational health, Arbeitsschutz, Gesundheit]
  description: "Schutz vor Unfällen und körperlichen Schäden"
  categories: [schutz]
- names: [job security, future of the job, stability, Arbeitsplatzsicherheit, Zukunftssicherheit]
  description: Ob die Stelle als sicher empfunden wird
  categories: [sicher]
- names: [development, career prospects, promotion, Entwicklung, Aufstiegschancen]
  description: "Möglichkeiten, beruflich weiterzukommen"
  categories: [karr]
- names: [overall satisfaction, the employer in general, would recommend, Gesamtzufriedenheit, Arbeitgeber insgesamt]
  description: "Ein Urteil über die Firma als Ganzes"
  categories: [ges]
- names: [company culture, how people are treated, culture, Unternehmenskultur, Umgang mit Mitarbeitern]
  description: Wie die Firma mit ihren Leuten umgeht
  categories: [wert, info, mit]
- names: [working conditions, wellbeing, strain and hours, Arbeitsbedingungen, Wohlbefinden]
  description: "Alles, was Kraft, Zeit und Gesundheit betrifft"
  categories: [last, zeit, schutz]
