# Employees answer a survey on the workplace canteen
- names: [food quality, taste, standard of cooking, Quality of meals]
  description: How well the food is cooked and tastes
  categories: [taste]
- names: [variety, menu choice, range of dishes, Choice / rotation]
  description: Whether the menu changes and offers enough choice
  categories: [var]
- names: [healthy eating, nutrition, healthy options, Health & wellbeing]
  description: Whether it is easy to eat healthily
  categories: [health]
- names: [dietary and religious needs, special diets, being catered for, Inclusion / allergens]
  description: "Provision for allergies, faiths, vegetarians and vegans"
  categories: [incl]
- names: [prices, affordability, value for money, Cost & subsidy]
  description: What meals cost relative to pay and elsewhere
  categories: [cost]
- names: [opening hours, access for shift workers, serving times, Hours / access]
  description: Whether it is open when staff can go
  categories: [hours]
- names: [availability, running out, food left, Stock levels]
  description: Whether the advertised food is still there when you arrive
  categories: [stock]
- names: [queues, waiting time, speed of service, Queuing & tills]
  description: How much of a break is lost to waiting
  categories: [queue]
- names: [catering staff, friendliness, servers' attitude, Customer care]
  description: How the catering team treat their colleagues
  categories: [team]
- names: [place to unwind, dining area, seating and noise, Break environment]
  description: Whether the room lets people sit and relax
  categories: [rest]
- names: [being listened to, response to feedback, consultation, Acting on suggestions]
  description: Whether comments and requests lead to change
  categories: [heard]
- names: [the food, menu, Food offer]
  description: Anything about what is on the menu
  categories: [taste, var, health, incl]
- names: [convenience, getting fed, Access to meals]
  description: Being able to get a meal in your break
  categories: [hours, stock, queue]
