# Buyers of a boxed mattress write about it after some months
- names: [comfort, feel, how comfy it is, Comfort & cushioning]
  description: How pleasant it feels to lie on
  categories: [comf]
- names: [support, back support, aches and pains, Posture / pain relief]
  description: Whether it holds the body well and eases or causes pain
  categories: [sup]
- names: [sleep quality, sleeping well, restfulness, Quality of rest]
  description: Whether the owner falls and stays asleep
  categories: [sleep]
- names: [temperature, staying cool, breathability, Heat retention]
  description: Whether it sleeps hot or cool
  categories: [temp]
- names: [motion transfer, partner disturbance, bounce, Movement isolation]
  description: Whether one sleeper feels the other move
  categories: [move]
- names: [durability, sagging, keeping its shape, Wear over time]
  description: Whether it stays as it was when new
  categories: [dur]
- names: [smell, odour, off-gassing, mattress smell]
  description: Any smell the mattress gives off
  categories: [smell]
- names: [delivery, shipping, delivery service, Dispatch & arrival]
  description: How and when it reached the home
  categories: [del]
- names: [returns, trial period, refund process, Trial / warranty]
  description: Sending it back or claiming under the guarantee
  categories: [ret]
- names: [value, price, value for money, Cost]
  description: Whether the price is fair for it
  categories: [val]
- names: [overall, mattress general, would recommend, General verdict]
  description: A verdict on the whole purchase
  categories: [all]
- names: [service, dealing with the company, Customer service & logistics]
  description: Anything the seller does around the product
  categories: [del, ret]
- names: [lying on it, physical feel, in-bed experience]
  description: How the mattress behaves under the body
  categories: [comf, sup, temp, move]
