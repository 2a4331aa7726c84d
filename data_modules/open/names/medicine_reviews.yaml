# Patients review medicines they have taken on a health website
- names: [overall, would recommend, the drug in general, Overall satisfaction]
  description: A verdict on the medicine as a whole
  categories: [all]
- names: [effectiveness, symptom relief, whether it works, Efficacy]
  description: Whether it treats the condition
  categories: [eff]
- names: [speed of action, onset, how fast it works, Time to take effect]
  description: How soon the benefit is felt
  categories: ["on"]
- names: [duration of effect, how long it lasts, wearing off, Lasting relief]
  description: How long each dose keeps working
  categories: [dur]
- names: [stomach effects, nausea and digestion, digestive side effects, GI tolerability]
  description: Effects on the stomach and bowels
  categories: [gut]
- names: [sleep and alertness, drowsiness or insomnia, tiredness, Sleep / fatigue effects]
  description: Side effects on sleep and energy
  categories: [sl]
- names: [mood, emotional effects, feeling like myself, Psychological side effects]
  description: Side effects on mood and personality
  categories: [mood]
- names: [weight, weight change, appetite, Weight & appetite]
  description: Effects on body weight and hunger
  categories: [wt]
- names: [skin and hair, rashes, skin reactions, Dermatological effects]
  description: Side effects on the skin or hair
  categories: [skin]
- names: [withdrawal, dependence, coming off it, Stopping the drug]
  description: What happens on stopping or missing doses
  categories: [wd]
- names: [ease of use, dosing convenience, taking it, Administration]
  description: "How easy it is to swallow, inject or schedule"
  categories: [use]
- names: [taste, flavour, aftertaste, Palatability]
  description: How the medicine tastes
  categories: [taste]
- names: [cost, price, affordability, Price & coverage]
  description: What the medicine costs
  categories: [cost]
- names: [packaging, bottle and blister, container, Pack design]
  description: How easy the container is to open and read
  categories: [pack]
- names: [side effects, tolerability, Adverse effects]
  description: Any unintended effect of the medicine
  categories: [gut, sl, mood, wt, skin]
- names: [performance, how well it works, Therapeutic benefit]
  description: "Strength, speed and length of the benefit"
  categories: [eff, "on", dur]
