# Model-written descriptions for the category names of OpoSum (Angelidis and Lapata 2018). For measuring only.
bags_and_cases:
  Compartments: The pockets and compartments and what they can hold
  Customer_service: How the seller or maker handles orders, questions and problems
  Handles: The handles and straps used to carry the bag
  Looks: How the bag looks, including its style and colour
  Price: What it costs and whether it is worth the money
  Protection: How well its padding protects what is inside
  Quality: How well made and durable the bag and its materials are
  Size_Fit: How big it is and whether the laptop fits inside
bluetooth:
  Battery: How long the battery lasts and how it charges
  Comfort: How comfortably and securely the headset fits the ear
  Connectivity: How well it pairs, stays connected and keeps its range
  Durability: How long it lasts without breaking or failing
  Ease_of_use: How easy the headset and its controls are to use
  Look: How the headset looks, including its style and design
  Price: What it costs and whether it is worth the money
  Sound: How clear and loud the sound is at both ends
boots:
  Color: The colour of the boots and whether it is as expected
  Comfort: How comfortable the boots are to wear and walk in
  Durability: How well the boots hold up to wear over time
  Look: How the boots look and how stylish they are
  Materials: The leather, lining and other materials they are made of
  Price: What they cost and whether they are worth the money
  Size: How well the boots fit and run to size
  Weather_resistance: How well they keep feet warm and dry in bad weather
keyboards:
  Build_Quality: How sturdy, durable and well made the keyboard is
  Connectivity: How well it connects, by cable or wirelessly, to a computer
  Extra_functionality: Extra features such as media keys, macros and backlighting
  Feel_Comfort: How the keys feel and how comfortable typing is
  Layout: The arrangement, size and spacing of the keys
  Looks: How the keyboard looks, including its style and colour
  Noise: How loud or quiet the keys are when typing
  Price: What it costs and whether it is worth the money
tv:
  Apps_Interface: The smart apps, menus and on-screen interface of the television
  Connectivity: The ports and how well it connects to devices and networks
  Customer_service: How the seller or maker handles delivery, questions and repairs
  Ease_of_use: How easy the television is to set up and operate
  Image: The quality of the picture, including its colour and sharpness
  Price: What it costs and whether it is worth the money
  Size_Look: How big the television is and how it looks
  Sound: The quality and volume of the sound from its speakers
vacuums:
  Accessories: The attachments, hoses, bags and filters that go with it
  Build_Quality: How sturdy, durable and well made the vacuum is
  Customer_Service: How the seller or maker handles questions, repairs and returns
  Ease_of_use: How easy it is to handle, steer and empty
  Noise: How loud or quiet the vacuum is when running
  Price: What it costs and whether it is worth the money
  Suction_Power: How strongly it sucks and how well it picks up dirt
  Weight: How light or heavy it is to push and carry
