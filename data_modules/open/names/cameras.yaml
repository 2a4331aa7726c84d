# Photographers post owner feedback on a mirrorless camera
- names: [image quality, photo quality, sharpness and colour, Stills output]
  description: How good the photos look in ordinary light
  categories: [img]
- names: [low light, night shooting, high ISO noise, Low-light performance]
  description: How it copes in dim places
  categories: [low]
- names: [autofocus, focusing, subject tracking, AF speed / accuracy]
  description: Whether it locks on and stays on the subject
  categories: [af]
- names: [video, filming, movie quality, Video recording]
  description: How well it shoots moving footage
  categories: [vid]
- names: [ease of use, menus and controls, learning curve, Usability]
  description: How easily settings are found and changed
  categories: [ease]
- names: [portability, size and weight, travel friendliness, Carrying it around]
  description: How easy it is to take along
  categories: [port]
- names: [handling, grip comfort, feel in the hand, Ergonomics]
  description: How it sits in the hands while shooting
  categories: [grip]
- names: [battery, battery life, shots per charge, Power endurance]
  description: How long it runs on a charge
  categories: [bat]
- names: [ruggedness, durability, weather sealing, Build / reliability]
  description: "Whether it survives weather, knocks and time"
  categories: [rug]
- names: [lens range, lenses, lens choice, System & glass]
  description: The lenses available for it
  categories: [lens]
- names: [connectivity, phone app, photo transfer, Wireless & sharing]
  description: Getting pictures to a phone or computer
  categories: [app]
- names: [screen and viewfinder, display, EVF, Monitor visibility]
  description: How well you can see what you shoot
  categories: [scr]
- names: [price, value, affordability, Cost of the camera]
  description: Whether it is worth the money
  categories: [val]
- names: [overall, camera general, would recommend, Overall impression]
  description: A verdict on the camera as a whole
  categories: [all]
- names: [picture results, output quality, what it captures]
  description: How photos and footage come out
  categories: [img, low, vid]
- names: [body design, physical design, form factor]
  description: "The size, shape and feel of the body"
  categories: [port, grip]
