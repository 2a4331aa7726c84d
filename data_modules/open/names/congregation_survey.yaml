# Members and visitors answer a church's congregational survey
- names: [welcome, friendliness to newcomers, hospitality, First impressions]
  description: How new people and visitors are received
  categories: [welc]
- names: [belonging, community, fellowship, feeling part of things]
  description: Whether members have real ties and feel they matter
  categories: [belong]
- names: [sermons, preaching, the message, Teaching from the pulpit]
  description: How good and relevant the preaching is
  categories: [serm]
- names: [music, singing, hymns and songs, Choir / band]
  description: The music in services
  categories: [music]
- names: [spiritual growth, deepening faith, closeness to God, Prayer & discipleship]
  description: Whether church life feeds the person's faith
  categories: [spirit]
- names: [pastoral care, support in hard times, being looked after, Visiting & compassion]
  description: "Help given in illness, grief or trouble"
  categories: [care]
- names: [children and youth, Sunday school, young people's work, Family provision]
  description: What is provided for children and teenagers
  categories: [kids]
- names: [inclusion, acceptance, not being judged, Diversity & equality]
  description: Whether all kinds of people are accepted as they are
  categories: [incl]
- names: [having a say, being listened to, decision making, Leadership & consultation]
  description: Whether leaders consult and heed the congregation
  categories: [voice]
- names: [finances, giving, stewardship, Financial openness]
  description: "How money is asked for, spent and reported"
  categories: [money]
- names: [outreach, serving others, charity work, Mission & social action]
  description: What the church does for people outside it
  categories: [out]
- names: [volunteering, rotas, sharing the load, Volunteer workload]
  description: "How helpers are used, thanked and stretched"
  categories: [vol]
- names: [service times, service length, schedule, Timing of worship]
  description: When services are held and how long they run
  categories: [times]
- names: [building, facilities, premises, "Heating, seating & access"]
  description: The comfort and state of the building
  categories: [build]
- names: [sound and streaming, audibility, microphones and screens, Audio-visual]
  description: "Whether services can be heard and seen, there or online"
  categories: [av]
- names: [communication, notices, keeping informed, Newsletter & website]
  description: How people learn what is going on
  categories: [news]
- names: [overall, church in general, general satisfaction, Would invite a friend]
  description: A verdict on the church as a whole
  categories: [all]
- names: [worship, Sunday services, the service]
  description: Anything about the services themselves
  categories: [serm, music, times]
- names: [relationships, how people are treated, Church family]
  description: How people treat one another
  categories: [welc, belong, care, incl]
