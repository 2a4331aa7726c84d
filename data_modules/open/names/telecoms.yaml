- names: [overall, general, overall experience, provider, company, supplier, would recommend]
  description: The provider as a whole, with no particular aspect singled out
  categories: [overall]
- names: [coverage, signal, reception, network coverage, signal strength, mobile signal]
  description: Where there is a signal and how strong it is
  categories: [coverage]
- names: [speed, internet speed, data speed, bandwidth, download and upload, how fast it is]
  description: How fast the internet or data connection is
  categories: [speed]
- names: [reliability, outages, uptime, service interruptions, downtime, continuity of supply]
  description: Whether the service stays up or suffers outages
  categories: [reliability]
- names: [call quality, voice calls, call clarity, voice quality, phone calls]
  description: How clear calls are and whether they drop
  categories: [call_quality]
- names: [price, cost, value for money, rates, pricing, affordability, price rises]
  description: What the service costs and whether it is worth it
  categories: [price]
- names: [billing, bills, billing and payments, invoicing, billing accuracy, charges and refunds]
  description: Whether bills are correct, clear and easy to pay
  categories: [billing]
- names: [customer service, support, customer care, agents, call centre staff, helpfulness]
  description: How helpful the agents are when customers have problems
  categories: [customer_service]
- names: [waiting time, hold time, response time, getting through, ease of contact, time on hold]
  description: How long customers wait to get through or be helped
  categories: [wait_time]
- names: [installation, activation, setup, getting connected, joining and switching, sign-up]
  description: Getting the service installed, connected or activated
  categories: [installation]
- names: [engineers, technicians, repairs, engineer visits, field service, repairs and callouts]
  description: The engineers who visit and the work they do
  categories: [engineers]
- names: [equipment, hardware, devices, supplied equipment, kit]
  description: The router, meter or other equipment that is supplied
  categories: [equipment]
- names: [contract, contract terms, cancellation, leaving, contract and cancellation, lock-in]
  description: The terms of the contract, including length and cancellation
  categories: [contract]
- names: [plans, packages, allowances, plan options, bundles and perks, what is included]
  description: The plans on offer and what they include
  categories: [plans]
- names: [app and website, online account, self-service, digital experience, account management, customer portal]
  description: The app and website for managing the account
  categories: [app]
- names: [roaming, use abroad, international roaming, travel use, overseas service]
  description: Using the service abroad and what that costs
  categories: [roaming]
- names: [communication, keeping customers informed, notices, status updates, information, letters and emails]
  description: How well the provider keeps its customers informed
  categories: [communication]
- names: [sales practices, sales, selling, sales and marketing, mis-selling, sales honesty]
  description: How honestly or pushily the service is sold
  categories: [sales]
- names: [environment, sustainability, green credentials, eco-friendliness, environmental impact]
  description: How green and sustainable the provider is
  categories: [environment]

- names: [network, network quality, network performance, connectivity]
  description: The coverage, speed, reliability and call quality of the network
  categories: [coverage, speed, reliability, call_quality]
- names: [internet quality, speed and reliability, connection quality, broadband performance]
  description: How fast and how reliable the connection is
  categories: [speed, reliability]
- names: [money, price and billing, finances, costs and bills]
  description: What the service costs and how it is billed
  categories: [price, billing]
- names: [customer contact, contacting them, support experience, service and waiting]
  description: Getting through to the provider and being helped
  categories: [customer_service, wait_time]
- names: [staff, employees, people, personnel]
  description: The support agents and engineers that customers deal with
  categories: [customer_service, engineers]
- names: [installation and repairs, technical work, setup and maintenance, works]
  description: Installing and repairing the service, and those who do it
  categories: [installation, engineers]
- names: [the offer, deal, plans and prices, commercial terms]
  description: The price, plan and contract terms on offer
  categories: [price, plans, contract]

- names: [router, modem, wifi hub, router and wifi]
  targets: [router, modem, hub, wifi, booster, mesh]
- names: [meter, smart meter, metering, meter and display]
  targets: [meter, display]
- names: [TV box, set-top box, box and remote, TV equipment]
  targets: [box, remote]
- names: [direct debit, autopay, automatic payments, recurring payment]
  targets: [debit, autopay]
- names: [refunds, money back, credit and refunds, reimbursement]
  targets: [refund, credit]
- names: [live chat, chat, chatbot, online chat]
  targets: [chat, chatbot, bot, webchat]
- names: [fees, extra fees, penalties, fees and penalties]
  targets: [fee, penalty]
- names: [SIM, SIM card, eSIM, SIM and eSIM]
  targets: [sim, esim]
- names: [TV channels, channels, channel lineup, channel selection]
  targets: [channel, lineup]
- names: [appointments, visit scheduling, time slots, appointment keeping]
  targets: [appointment, slot]
