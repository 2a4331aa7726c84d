# People who were sent a parcel rate the courier afterwards
- names: [courier overall, general satisfaction, service in general, Overall experience]
  description: "A verdict on the whole service, thanks or vague blame"
  categories: [gen]
- names: [delivery speed, transit time, how fast it came, Turnaround]
  description: How many days the parcel took to arrive
  categories: [speed]
- names: [delivery punctuality, keeping to the slot, arriving when promised, Time window reliability]
  description: Whether it came on the day and time given
  categories: [punct]
- names: [delivery convenience, flexibility, fitting around me, Redirect / reschedule options]
  description: Whether the recipient can choose a time or place that suits
  categories: [conv]
- names: [driver manner, courtesy, driver friendliness, Attitude at the door]
  description: How polite and helpful the driver is
  categories: [man]
- names: [driver compliance, following instructions, doing as I asked, Delivery notes respected]
  description: Whether the driver follows notes and requests
  categories: [instr]
- names: [driver honesty, truthfulness, genuine delivery attempts, False claims]
  description: Whether attempts and signatures recorded really took place
  categories: [hon]
- names: [parcel condition, damage, careful handling, State on arrival]
  description: Whether the parcel is handled well and arrives intact
  categories: [cond]
- names: [parcel security, risk of theft, left somewhere safe, Loss & safekeeping]
  description: Whether the parcel is kept from being lost or stolen
  categories: [sec]
- names: [tracking information, being kept informed, notifications, Status updates]
  description: How clear and current messages about the parcel are
  categories: [track]
- names: [customer support, help with problems, contacting the company, Query resolution]
  description: Reaching the courier and getting a problem sorted
  categories: [sup]
- names: [driver, delivery person, driver behaviour]
  description: Anything about what the driver did
  categories: [man, instr, hon]
- names: [timing, timeliness, delivery time]
  description: Anything about when the parcel came
  categories: [speed, punct]
