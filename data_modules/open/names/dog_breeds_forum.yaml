# Owners answer a stranger asking whether a dog breed would suit them
- names: [breed in general, overall, would recommend, general opinion, Overall suitability]
  description: "A verdict on the breed as a whole, or having one again"
  categories: [gen]
- names: [good with children, family friendliness, kids, Safety around children]
  description: How the dog behaves around babies and children
  categories: [kids]
- names: [getting on with other animals, other pets, dog sociability, Cats & other dogs]
  description: "How it behaves with dogs, cats and livestock"
  categories: [pets]
- names: [trainability, obedience, ease of training, Learning & recall]
  description: How readily it learns and does as it is told
  categories: [train]
- names: [exercise needs, energy level, activity, Walks & stimulation]
  description: How manageable its need for activity is
  categories: [energy]
- names: [health, medical problems, soundness, Illness & lifespan]
  description: "Inherited illness, general fitness and length of life"
  categories: [health]
- names: [grooming, coat care, shedding, Hair & upkeep]
  description: "Moulting, brushing, clipping and smell"
  categories: [coat]
- names: [barking, noise, quietness, Vocal behaviour]
  description: "How much it barks, howls or whines"
  categories: [noise]
- names: [being left alone, independence, separation, coping while owner is out]
  description: How it manages when nobody is at home
  categories: [alone]
- names: [cost, expense, affordability, Price & running costs]
  description: "What it costs to buy, feed and insure"
  categories: [cost]
- names: [affection, loyalty, companionship, Bond with owner]
  description: How loving and attached it is to its people
  categories: [love]
- names: [temperament, nature, sociability]
  description: How the dog is with people and animals
  categories: [kids, pets, love]
- names: [daily care, upkeep, workload]
  description: The routine work of keeping the dog
  categories: [energy, coat]
