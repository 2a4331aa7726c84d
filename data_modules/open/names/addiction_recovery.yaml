# Clients give feedback on a community drug and alcohol service
- names: [the service overall, general feedback, satisfaction, Service in general]
  description: "Any judgement of the whole service, thanks or leaving"
  categories: [all]
- names: [respect, not being judged, stigma, Treated as a person]
  description: Whether clients are looked down on or accepted
  categories: [stig]
- names: [confidentiality, trust, keeping things private, Information sharing]
  description: Whether what clients say stays private
  categories: [trust]
- names: [keyworker, one to one support, recovery worker, Keywork sessions]
  description: How good and dependable the client's own worker is
  categories: [key]
- names: [groups, group sessions, meetings, Group programme]
  description: How useful and well run the group sessions are
  categories: [group]
- names: [prescribing, medication, scripts, Substitute treatment]
  description: "Prescriptions, doses and pharmacy arrangements"
  categories: [script]
- names: [speed of access, getting started, waiting list, Time to treatment]
  description: How quickly help begins after asking for it
  categories: [start]
- names: [feeling safe, safety, safe space, Risk around the premises]
  description: "Whether clients feel safe from dealers, threats and triggers"
  categories: [safe]
- names: [belonging, community, not being alone, Peer connection]
  description: Feeling part of something with others in recovery
  categories: [belong]
- names: [life change, recovery progress, staying clean or sober, Outcomes]
  description: "Whether use, health and life have improved"
  categories: [change]
- names: [aftercare, ongoing support, relapse support, Life after discharge]
  description: Support once the main treatment has ended
  categories: [after]
- names: [flexibility, fitting round my life, opening hours, Rules & appointment times]
  description: "Whether times and rules allow for work, children and slips"
  categories: [flex]
- names: [treatment offered, interventions, what is provided]
  description: The main forms of help given
  categories: [key, group, script]
- names: [how it feels to attend, emotional safety, Culture of the service]
  description: Whether clients can attend without fear or shame
  categories: [stig, trust, safe]
