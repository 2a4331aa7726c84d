# Residents rate their local council's services in an annual survey
- names: [bin collections, refuse collection, Household waste service, rubbish pick-up]
  description: Whether household bins are emptied properly and often enough
  categories: [bins]
- names: [recycling, the tip, Recycling & waste centres, recycling options]
  description: What can be recycled and using the recycling centre
  categories: [recy]
- names: [road repairs, potholes, Highways maintenance, pavement repairs]
  description: How well the council mends roads and pavements
  categories: [roads]
- names: [street cleaning, fly-tipping removal, Cleansing, litter clearance]
  description: How well the council clears litter and dumped rubbish
  categories: [clean]
- names: [planning, planning applications, Development control, building permission]
  description: How planning applications are handled
  categories: [plan]
- names: [parking services, permits and tickets, Parking enforcement, car park charges]
  description: "Council car parks, permits and wardens"
  categories: [park]
- names: [social care, care for the elderly, Adult & children's services, support for vulnerable residents]
  description: "Help arranged for old, disabled or vulnerable people"
  categories: [care]
- names: [leisure centres, pools and sport, Leisure provision, council gyms]
  description: "Council-run pools, gyms and activities"
  categories: [leis]
- names: [council tax, value for money, Level of local tax, what we pay]
  description: Whether the local tax is reasonable for what is provided
  categories: [tax]
- names: [wasteful spending, financial management, Spending priorities, use of public money]
  description: Whether the council spends its budget wisely
  categories: [waste]
- names: [ease of contact, reaching the council, Customer access, getting hold of someone]
  description: How easy it is to reach or report to the council
  categories: [contact]
- names: [being listened to, consultation, Resident involvement, having a say]
  description: Whether residents' views change what the council does
  categories: [listen]
- names: [transparency, openness, Accountability, honest decision making]
  description: Whether decisions and figures are made public
  categories: [open]
- names: [fair share, even treatment of areas, Geographic equity, being forgotten]
  description: Whether all parts of the district get equal attention
  categories: [equal]
- names: [staff helpfulness, council officers, Employee attitude, courtesy of workers]
  description: How helpful and polite council employees are
  categories: [staff]
- names: [overall, council in general, General satisfaction, overall performance]
  description: A verdict on the council as a whole
  categories: [gen]
- names: [waste services, rubbish, Waste & cleansing]
  description: All collection and clearing of waste
  categories: [bins, recy, clean]
- names: [governance, how the council is run, Leadership & trust]
  description: How the council makes decisions and shares out money
  categories: [listen, open, waste, equal]
