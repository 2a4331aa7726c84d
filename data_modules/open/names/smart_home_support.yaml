# Owners of smart plugs, lights, locks and cameras write to the maker's support
- names: [setup, pairing, installation, Getting started]
  description: Installing a device and adding it to the app
  categories: [setup]
- names: [connectivity, staying online, wifi connection, Offline devices]
  description: Whether devices stay connected
  categories: [conn]
- names: [automations, schedules, routines, Timers & scenes]
  description: Whether schedules and rules run as set
  categories: [auto]
- names: [voice control, voice commands, speech recognition, Talking to devices]
  description: Controlling devices by speaking
  categories: [voice]
- names: [compatibility, working with other brands, interoperability, Third-party ecosystems]
  description: Whether it works with other makers' products
  categories: [compat]
- names: [app, app usability, phone controls, App design & speed]
  description: How the phone app is to use
  categories: [app]
- names: [motion alerts, notifications, detection accuracy, False / missed alerts]
  description: Whether sensors and cameras alert for the right things
  categories: [alert]
- names: [battery life, charging, power, Battery performance]
  description: How long batteries last
  categories: [batt]
- names: [durability, build quality, lifespan, Hardware failures]
  description: Whether the hardware lasts
  categories: [dur]
- names: [firmware updates, software updates, long-term support, Updates & end of life]
  description: What updates do and how long products are supported
  categories: [upd]
- names: [privacy, being watched, data protection, Recordings & personal data]
  description: Who can see or hear what the devices capture
  categories: [priv]
- names: [peace of mind, feeling secure, home safety, Reassurance]
  description: Whether the home feels safer for having it
  categories: [peace]
- names: [energy saving, lower bills, efficiency, Power & heating savings]
  description: Whether it cuts energy use
  categories: [energy]
- names: [subscription, monthly fees, cloud plan cost, Ongoing charges]
  description: Fees charged after buying the device
  categories: [sub]
- names: [support, customer service, warranty help, After-sales care]
  description: Help from the maker's staff
  categories: [supp]
- names: [overall, system in general, general satisfaction, Overall opinion]
  description: A verdict on the products as a whole
  categories: [all]
- names: [controls, operating the devices, Ways of controlling]
  description: All the ways of telling devices what to do
  categories: [auto, voice, app]
- names: [hardware, the devices themselves, Physical product]
  description: The physical devices
  categories: [batt, dur]
