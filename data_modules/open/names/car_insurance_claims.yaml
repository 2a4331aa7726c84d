# Policyholders comment after a motor insurance claim is closed
- names: [insurer overall, general satisfaction, overall experience, Recommend / renew]
  description: "A verdict on the whole claim or insurer, thanks, staying or leaving"
  categories: [gen]
- names: [claim speed, time to settle, claim turnaround, Delays in processing]
  description: How long the insurer takes to decide and pay
  categories: [cspeed]
- names: [claim ease, simplicity, effort needed, Paperwork & hassle]
  description: How much work it is to make the claim
  categories: [cease]
- names: [claim updates, being kept informed, progress communication, Proactive contact]
  description: Whether the customer is told what is happening
  categories: [cupd]
- names: [claim fairness, fair outcome, settlement offer, Valuation & liability decision]
  description: Whether the payout and the decision on fault are just
  categories: [cfair]
- names: [repair speed, time in the garage, repair turnaround, Bodyshop delays]
  description: How long the car takes to be repaired
  categories: [rspeed]
- names: [repair quality, workmanship, standard of the repair, Bodyshop work]
  description: How well the car was put right
  categories: [rqual]
- names: [agent manner, empathy, feeling cared for, Courtesy / compassion]
  description: How kindly and politely claims staff treat people
  categories: [aman]
- names: [agent knowledge, staff competence, correct advice, Handler expertise]
  description: Whether claims staff know their job and give right answers
  categories: [aknow]
- names: [agent availability, getting through, phone waiting time, Access / contactability]
  description: How easy it is to reach a person
  categories: [aavail]
- names: [courtesy car, replacement vehicle, rental car, Hire car provision]
  description: The vehicle lent while the customer's is away
  categories: [car]
- names: [premium cost, price of cover, renewal price, Premiums & excess]
  description: "What the policy costs, including the excess"
  categories: [prem]
- names: [repairs, the garage, bodyshop]
  description: Anything about getting the car mended
  categories: [rspeed, rqual]
- names: [claims staff, customer service, call centre]
  description: Anything about the people handling the claim
  categories: [aman, aknow, aavail]
