# Diners review restaurants in Brazil and Portugal, in Portuguese
- names: [food, flavour, cooking, comida, sabor]
  description: "Se os pratos são saborosos, frescos e bem preparados"
  categories: [sabor]
- names: [portion size, generosity, amount served, "porções", fartura]
  description: A quantidade de comida servida
  categories: [dose]
- names: [menu variety, choice, buffet range, "cardápio", variedade da ementa]
  description: "Quantas opções há, incluindo dietas especiais"
  categories: [menu]
- names: [service, staff friendliness, attentiveness, atendimento, simpatia]
  description: "Como os funcionários tratam os clientes"
  categories: [atend]
- names: [waiting time, speed, queues, demora, tempo de espera]
  description: "Quanto se espera por mesa, prato ou conta"
  categories: [demora]
- names: [price, value for money, charges on the bill, "preço", "custo-benefício"]
  description: "Se a refeição vale o que se paga"
  categories: [preco]
- names: [drinks, "wine, beer and cocktails", beverages, bebidas, vinhos e drinks]
  description: Qualidade e oferta de bebidas
  categories: [beb]
- names: [ambience, setting, music and comfort, ambiente, "espaço"]
  description: "Decoração, vista, barulho e conforto do local"
  categories: [amb]
- names: [cleanliness, hygiene, restrooms, limpeza, higiene]
  description: "Se salão, louça e banheiros estão limpos"
  categories: [limp]
- names: [location and parking, access, getting there, "localização", estacionamento]
  description: Facilidade de chegar e de estacionar
  categories: [local]
- names: [overall, would recommend, general experience, "avaliação geral", "experiência"]
  description: "Um juízo sobre o restaurante como um todo"
  categories: [geral]
- names: [the meal, cuisine, dishes, "refeição", pratos]
  description: "Tudo o que diz respeito à comida"
  categories: [sabor, dose, menu]
- names: [service overall, being served, table service, "serviço", "serviço de mesa"]
  description: Tudo o que diz respeito a ser servido
  categories: [atend, demora]
