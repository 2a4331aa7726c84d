# Long-haul drivers answer their carrier's retention survey
- names: [company overall, general satisfaction, the job in general, Stay / leave / recommend]
  description: A verdict on driving for the company as a whole
  categories: [gen]
- names: [pay, earnings, rate per mile, Wages & accessorials]
  description: How much drivers earn and whether it is paid right
  categories: [pay]
- names: [home time, seeing my family, time off the road, Work / family balance]
  description: Whether drivers get home often and when promised
  categories: [home]
- names: [dispatch, load planners, dispatcher quality, Planning & communication]
  description: How well dispatch plans loads and stays in touch
  categories: [disp]
- names: [equipment, trucks and trailers, vehicle condition, Fleet & maintenance]
  description: The state of the vehicles and how they get repaired
  categories: [eq]
- names: [safety, feeling safe, pressure to take risks, Safety culture]
  description: Whether safety comes before getting the load there
  categories: [safe]
- names: [respect, being treated like a person, dignity, Courtesy toward drivers]
  description: Whether drivers are spoken to and treated decently
  categories: [resp]
- names: [privacy, surveillance, being watched, Cameras & monitoring]
  description: How far drivers are filmed and tracked
  categories: [priv]
- names: [honesty, keeping promises, being told the truth, Recruiting claims vs reality]
  description: Whether the company does what it said it would
  categories: [hon]
- names: [waiting time, detention, delays at the dock, Loading / unloading time]
  description: Time lost at shippers and receivers
  categories: [wait]
- names: [trust, how drivers are treated, company culture]
  description: The relationship between company and drivers
  categories: [resp, priv, hon]
- names: [operations, day to day running, load handling]
  description: "How loads are planned, loaded and unloaded"
  categories: [disp, wait]
