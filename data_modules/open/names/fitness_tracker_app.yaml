# Users review the companion app of a fitness band
- names: [accuracy, tracking precision, trustworthy numbers, "Steps, distance & heart rate"]
  description: Whether activity measurements are right
  categories: [acc]
- names: [sleep tracking, sleep data, night monitoring, Sleep insights]
  description: How sleep is recorded and explained
  categories: [sleep]
- names: [syncing, connection, pairing, Band-to-phone link]
  description: Getting data from the band to the phone
  categories: [sync]
- names: [battery drain, battery life, power use, Charging & power]
  description: How much battery the app and band use
  categories: [batt]
- names: [motivation, encouragement, keeping me going, Habit building]
  description: Whether the app makes people want to be active
  categories: [motiv]
- names: [pressure, guilt, healthy attitude, Body image & obsession]
  description: Whether the app shames users or treats them kindly
  categories: [press]
- names: [workouts, training plans, guided exercise, Coaching content]
  description: The exercise sessions and plans offered
  categories: [work]
- names: [food logging, calorie diary, nutrition tracking, Meals & water log]
  description: Recording what is eaten and drunk
  categories: [food]
- names: [community, friends and challenges, social features, Groups & leaderboards]
  description: Doing things with other users
  categories: [social]
- names: [layout, design, readability, Screens & charts]
  description: How clear the screens and graphs are
  categories: [ui]
- names: [notifications, reminders, alerts, Nudges & pop-ups]
  description: Messages the app sends to the user
  categories: [notif]
- names: [privacy, health data protection, data sharing, Consent & personal data]
  description: What happens to the user's personal data
  categories: [priv]
- names: [premium, subscription, value for money, Paid tier]
  description: What has to be paid for
  categories: [prem]
- names: [overall, app in general, general satisfaction, Overall rating]
  description: A verdict on the app as a whole
  categories: [all]
- names: [tracking, logging and measuring, Data capture]
  description: Everything the app records
  categories: [acc, sleep, food]
- names: [emotional effect, how it makes me feel, Mindset]
  description: The app's effect on feelings and drive
  categories: [motiv, press]
