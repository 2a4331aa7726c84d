# Foster carers answer their agency's annual survey
- names: [the agency overall, general satisfaction, would recommend fostering here, Overall]
  description: "A verdict on the whole agency, thanks, staying or leaving"
  categories: [all]
- names: [feeling valued, recognition, being treated as a professional, Status & respect]
  description: Whether carers are appreciated and their views count
  categories: [val]
- names: [supervising social worker, link worker, my own worker, Supervision]
  description: Support from the carer's own allocated worker
  categories: [ssw]
- names: [child's social worker, children's workers, the child's team, Placing authority staff]
  description: How the child's own social worker performs
  categories: [csw]
- names: [openness about the child, placement information, being told the history, Disclosure at referral]
  description: Whether carers are told the truth about a child beforehand
  categories: [info]
- names: [matching, suitable placements, right child for the family, Placement fit]
  description: Whether children placed suit the household
  categories: [match]
- names: [allowances, pay, fees and expenses, Financial support]
  description: How much carers are paid and how promptly
  categories: [pay]
- names: [respite, breaks, time off, Short break provision]
  description: Getting a rest from caring
  categories: [resp]
- names: [crisis support, out of hours, emergency help, Backup when things go wrong]
  description: "Help at night, at weekends and in emergencies"
  categories: [crisis]
- names: [fairness over allegations, due process, handling of complaints against carers, Investigations]
  description: How carers are treated when a concern is raised
  categories: [fair]
- names: [autonomy, delegated authority, everyday decisions, Red tape]
  description: Freedom to make ordinary parenting decisions
  categories: [auth]
- names: [peer support, other carers, sense of community, Carer network]
  description: Contact and friendship with other foster carers
  categories: [peer]
- names: [social workers, social work support, staff]
  description: Anything about any social worker
  categories: [ssw, csw]
- names: [placements, placement process, Referral & arrival]
  description: Anything about how a child comes to be placed
  categories: [info, match]
