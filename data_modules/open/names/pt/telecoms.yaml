# Customers comment on their mobile, broadband and TV provider, in Portuguese
- names: [internet speed, connection speed, bandwidth, velocidade, rapidez da internet]
  description: "Se a internet é tão rápida quanto deveria"
  categories: [vel]
- names: [connection reliability, outages, dropouts, estabilidade, "quedas de conexão"]
  description: "Se o serviço cai ou se mantém no ar"
  categories: [estab]
- names: [mobile coverage, signal, network reach, cobertura, sinal]
  description: "Onde o celular tem ou não tem rede"
  categories: [cob]
- names: [price, plan value, what the package includes, "preço", custo do plano]
  description: Quanto custa o plano e o que inclui
  categories: [preco]
- names: [billing, wrong charges, invoices, fatura, "cobrança"]
  description: "Se as contas vêm certas e claras"
  categories: [fat]
- names: [customer service, call centre, getting help, atendimento, apoio ao cliente]
  description: Facilidade de contato e qualidade da ajuda
  categories: [atend]
- names: [technician visits, installation and repair, engineer, "visita técnica", "instalação"]
  description: "Agendamento e trabalho dos técnicos"
  categories: [tec]
- names: [cancelling, contract lock-in, switching, cancelamento, "fidelização"]
  description: "Sair, mudar de plano ou de operadora"
  categories: [canc]
- names: [honesty, keeping promises, sales transparency, "transparência", promessas de venda]
  description: Se o que foi vendido corresponde ao contratado
  categories: [hon]
- names: [marketing calls, unwanted messages, being left in peace, telemarketing, "ligações indesejadas"]
  description: Chamadas e mensagens comerciais da operadora
  categories: [spam]
- names: [app and self-service, online account, digital channels, aplicativo, "área de cliente"]
  description: Resolver coisas pelo aplicativo ou site
  categories: [app]
- names: [overall, the provider in general, would recommend, "satisfação geral", operadora em geral]
  description: "Um juízo sobre a operadora como um todo"
  categories: [geral]
- names: [network quality, the connection, service quality, qualidade da rede, "conexão"]
  description: Tudo sobre o funcionamento da rede
  categories: [vel, estab, cob]
- names: [costs, money matters, charges, custos, valores]
  description: Tudo sobre o que o cliente paga
  categories: [preco, fat]
