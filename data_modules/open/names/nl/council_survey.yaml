# Residents comment on their dealings with the town hall and its services, in Dutch
- names: [reachability, getting through, opening hours and phone access, bereikbaarheid, openingstijden]
  description: Hoe makkelijk je de gemeente te spreken krijgt
  categories: [bereik]
- names: [processing time, speed, how long it takes, doorlooptijd, snelheid van afhandeling]
  description: Hoe lang een aanvraag of bezoek duurt
  categories: [snel]
- names: [staff courtesy, friendliness, feeling respected, vriendelijkheid, bejegening]
  description: Hoe beleefd en menselijk medewerkers zijn
  categories: [vriend]
- names: [staff expertise, competence, getting it right, deskundigheid, vakkennis]
  description: Of medewerkers hun vak kennen en geen fouten maken
  categories: [desk]
- names: [clear information, plain language, letters and updates, duidelijke informatie, begrijpelijke taal]
  description: Of brieven en uitleg helder en tijdig zijn
  categories: [taal]
- names: [online services, website, digital forms, digitale dienstverlening]
  description: Zaken regelen via de site of de app
  categories: [digi]
- names: [having a say, being listened to, participation, inspraak, gehoord worden]
  description: Of de mening van inwoners meetelt in besluiten
  categories: [insp]
- names: [waste collection, bins and recycling, refuse service, afvalinzameling, milieustraat]
  description: Het ophalen en wegbrengen van afval
  categories: [afval]
- names: [follow-up on reports, keeping promises, acting on complaints, opvolging van meldingen, afspraken nakomen]
  description: Of er iets gebeurt na een melding of toezegging
  categories: [meld]
- names: [fees and taxes, charges, value for local taxes, leges en belastingen, kosten]
  description: Wat inwoners aan de gemeente betalen
  categories: [kost]
- names: [fairness, equal treatment, reasonable rules, eerlijkheid, gelijke behandeling]
  description: Of regels redelijk en voor iedereen gelijk worden toegepast
  categories: [eerl]
- names: [overall satisfaction, the council in general, general verdict, algemene tevredenheid, totaaloordeel]
  description: Een oordeel over de dienstverlening als geheel
  categories: [alg]
- names: [staff, officials, council employees, medewerkers, ambtenaren]
  description: Alles over de mensen die bij de gemeente werken
  categories: [vriend, desk]
- names: [access to services, contact channels, ways to get in touch, toegankelijkheid, contactkanalen]
  description: Alle manieren om de gemeente te bereiken
  categories: [bereik, digi]
