# Home and small office users give feedback on their printer
- names: [setup, installation, getting started, Initial configuration]
  description: How easy it was to get going from the box
  categories: [setup]
- names: [connectivity, wifi, staying connected, Network / wireless printing]
  description: Whether devices can find and reach it
  categories: [wifi]
- names: [print quality, output, text and photo clarity, Page appearance]
  description: How good the printed pages look
  categories: [qual]
- names: [print speed, speed, waiting time, Pages per minute]
  description: How fast pages come out
  categories: [speed]
- names: [running costs, ink cost, cartridge prices, Consumables & yield]
  description: What ink or toner costs and how long it lasts
  categories: [run]
- names: [purchase price, printer price, upfront cost, Hardware cost]
  description: What the machine itself cost
  categories: [buy]
- names: [paper handling, jams, paper feed, Trays & feeding]
  description: Whether paper loads and passes through properly
  categories: [feed]
- names: [scanning, scanner, copying, Scan / copy functions]
  description: How well it scans and copies
  categories: [scan]
- names: [lock-in, freedom of choice, subscription pressure, Restrictions & fair dealing, feeling trapped]
  description: Whether the maker restricts ink or forces accounts and plans
  categories: [lock]
- names: [reliability, dependability, lifespan, Breakdowns]
  description: Whether it keeps working when needed
  categories: [rel]
- names: [noise, quietness, printer volume, Operating sound]
  description: How loud it is
  categories: [noise]
- names: [tech support, helpdesk, customer care, Manufacturer assistance]
  description: Help from the maker when things go wrong
  categories: [sup]
- names: [overall, printer general, general satisfaction, Would buy again]
  description: A verdict on the whole machine
  categories: [all]
- names: [cost, money, total cost of ownership]
  description: Anything it costs to buy or run
  categories: [run, buy]
- names: [getting it to work, Set-up & connection, linking devices]
  description: Installing it and connecting to it
  categories: [setup, wifi]
