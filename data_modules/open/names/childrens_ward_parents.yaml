# Parents comment on their child's stay on a children's ward
- names: [overall, the stay in general, general thanks, Overall experience]
  description: A verdict on the child's stay as a whole
  categories: [all]
- names: [way with children, child-friendly manner, talking to my child, Rapport with child]
  description: How staff relate to and comfort the child
  categories: [rap]
- names: [listening to parents, parents' concerns, being taken seriously, Partnership with parents]
  description: Whether parents' knowledge and worries are heeded
  categories: [lis]
- names: [updates, being kept informed, information for parents, Communication of plan]
  description: Whether parents are told results and plans
  categories: [upd]
- names: [play, toys and entertainment, playroom, Play & activities]
  description: Things for children to do
  categories: [play]
- names: [parent facilities, staying overnight, parents' beds and kitchen, Facilities for parents]
  description: "Where parents sleep, wash and eat"
  categories: [bed]
- names: [children's food, meals, menu, Food for patients]
  description: Meals and feeds offered to children
  categories: [food]
- names: [pain relief, keeping my child comfortable, pain control, Pain management]
  description: How the child's pain was prevented and eased
  categories: [pain]
- names: [security, feeling safe, ward access control, Child safety]
  description: Whether children are secure and supervised
  categories: [sec]
- names: [noise, sleep, quiet at night, Rest & disturbance]
  description: Whether children could rest
  categories: [noise]
- names: [additional needs, autism and disability awareness, reasonable adjustments, Special needs support]
  description: Adapting care for disabled or autistic children
  categories: [sen]
- names: [age-appropriateness, provision for teenagers, suited to my child's age, Age suitability]
  description: Whether the ward suits the child's age
  categories: [age]
- names: [medical care, treatment quality, clinical competence, Clinical care]
  description: Whether treatment was right and on time
  categories: [med]
- names: [communication, communication with parents, Parent communication]
  description: Talking with and listening to parents
  categories: [lis, upd]
- names: [environment, ward facilities, The ward]
  description: What the ward is like to stay in
  categories: [play, bed, noise]
