# Tenants answer their housing association's satisfaction survey
- names: [repair speed, waiting for repairs, Time taken to complete repair, repair response]
  description: How long it takes for a repair to be done
  categories: [rspeed]
- names: [repair quality, workmanship, Right first time, standard of the work]
  description: Whether repairs are done properly and last
  categories: [rqual]
- names: [appointments, turning up, Appointments kept, visit arrangements]
  description: Whether workers come when they said they would
  categories: [appt]
- names: [damp, mould, Damp & condensation, a dry home]
  description: Whether the home is free of damp and mould
  categories: [damp]
- names: [warmth, heating and insulation, Thermal comfort, keeping warm]
  description: Whether the home can be kept warm
  categories: [warm]
- names: [home safety, feeling safe at home, Building safety & security, fire and door security]
  description: "Whether the building protects against fire, accidents and intruders"
  categories: [safe]
- names: [communal areas, stairs and lifts, Shared space upkeep, block cleaning]
  description: "Upkeep of shared stairs, lifts, bin stores and grounds"
  categories: [comm]
- names: [handling of antisocial behaviour, nuisance cases, ASB response, dealing with problem tenants]
  description: What the landlord does about nuisance reports
  categories: [asb]
- names: [rent, service charges, Affordability / value, what I pay]
  description: Whether rent and charges are reasonable
  categories: [rent]
- names: [being listened to, tenant voice, Listens & acts on views, feeling heard]
  description: Whether the landlord takes notice of what tenants say
  categories: [listen]
- names: [respect, staff attitude, Fair & respectful treatment, how they talk to us]
  description: Whether staff and contractors treat tenants with respect
  categories: [resp]
- names: [communication, being kept informed, Updates & notices, letting us know]
  description: Whether tenants are told about things affecting them
  categories: [info]
- names: [transfers, rehousing, Allocations / overcrowding, getting a suitable home]
  description: Help to move to a home that fits the household
  categories: [move]
- names: [overall, landlord in general, Overall satisfaction, the association]
  description: A verdict on the landlord as a whole
  categories: [gen]
- names: [repairs, maintenance service, Repairs & maintenance]
  description: Anything about getting things mended
  categories: [rspeed, rqual, appt]
- names: [condition of home, decent housing, Property standard]
  description: Whether the home is fit to live in
  categories: [damp, warm, safe]
