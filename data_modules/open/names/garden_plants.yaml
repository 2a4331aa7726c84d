# Customers of a mail-order nursery review plants, bulbs and seeds
- names: [condition on arrival, plant health, state of the plants, Stock quality]
  description: How healthy plants are when unpacked
  categories: [cond]
- names: [size, plant size, maturity, Size supplied]
  description: How big the plants are when sent
  categories: [size]
- names: [growth, establishing, survival, Vigour / germination]
  description: "Whether they sprout, take and thrive once planted"
  categories: [grow]
- names: [hardiness, weather tolerance, coping with frost and drought, Resilience]
  description: "Whether they withstand cold, heat and wet"
  categories: [hardy]
- names: [pests and disease, disease resistance, bugs, Infestation]
  description: Whether they carry or resist pests and disease
  categories: [pest]
- names: [flowers, display, beauty, Colour & scent]
  description: How attractive they are in the garden
  categories: [bloom]
- names: [harvest, yield, fruit and veg, Cropping & flavour]
  description: How much they produce and how it tastes
  categories: [crop]
- names: [true to type, correct variety, as pictured, Labelling accuracy]
  description: Whether the plant is the kind that was ordered
  categories: ["true"]
- names: [ease of care, low maintenance, effort needed, Upkeep]
  description: How much looking after they need
  categories: [care]
- names: [wildlife, pollinators, nature friendliness, Ecological benefit]
  description: "Whether they help bees, birds and the environment"
  categories: [wild]
- names: [packaging, packing, box protection, Transit packing]
  description: How the plants are packed for the post
  categories: [pack]
- names: [delivery, dispatch timing, shipping, Arrival date]
  description: Whether they come when they should
  categories: [del]
- names: [growing advice, instructions, guidance, Information & help]
  description: Planting information and answers to gardening questions
  categories: [adv]
- names: [price, value, plant prices, Value for money]
  description: Whether they are worth the cost
  categories: [val]
- names: [overall, nursery general, would order again, General satisfaction]
  description: A verdict on the order or nursery as a whole
  categories: [all]
- names: [postage, getting the order, Packing & delivery]
  description: How the order travels and arrives
  categories: [pack, del]
- names: [garden performance, how they did, results]
  description: How the plants turn out after planting
  categories: [grow, hardy, bloom, crop]
