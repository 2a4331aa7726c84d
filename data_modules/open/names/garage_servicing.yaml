# Motorists review a garage after a service, test or repair
- names: [quality of work, competence, fixing the problem, Repair standard]
  description: Whether the job was diagnosed and done properly
  categories: [work]
- names: [honesty, trustworthiness, not being ripped off, Integrity / upselling]
  description: Whether the garage recommends and bills only what is needed
  categories: [hon]
- names: [price, cost, labour rates, Value for money]
  description: How much the work costs
  categories: [price]
- names: [sticking to the quote, estimate accuracy, no surprises on the bill, Approval of extra work]
  description: Whether the bill matches what was agreed beforehand
  categories: [quote]
- names: [turnaround, speed, time taken, Ready when promised]
  description: How long the garage keeps the car
  categories: [speed]
- names: [booking, getting an appointment, availability, Scheduling]
  description: How easily and soon a slot can be had
  categories: [book]
- names: [updates, keeping me informed, call-backs, Progress communication]
  description: Whether customers hear how the job is going
  categories: [upd]
- names: [explanation, clear advice, explaining the work, Understanding the repair]
  description: Whether faults and work are explained understandably
  categories: [expl]
- names: [respect, staff attitude, courtesy, not being talked down to]
  description: How politely and equally customers are treated
  categories: [resp]
- names: [care of the vehicle, condition on return, damage and dirt, Looking after my car]
  description: Whether the car comes back clean and unharmed
  categories: [care]
- names: [courtesy car, getting about meanwhile, lifts and collection, Alternative transport]
  description: Help with travel while the car is in
  categories: [loan]
- names: [waiting area, reception facilities, customer lounge, Comfort while waiting]
  description: The place where customers sit and wait
  categories: [wait]
- names: [overall, garage general, would recommend, General satisfaction]
  description: A verdict on the garage as a whole
  categories: [all]
- names: [communication, information, what they tell me]
  description: Anything the garage tells the customer
  categories: [upd, expl]
- names: [the bill, charges, Costs & estimates]
  description: Anything about what is charged
  categories: [price, quote]
