# Model-written names for the categories and targets of MEMD-ABSA (Laptop).

# Source categories. The touchpad is filed under "keyboard" or "hardware".
- names: [battery general, battery overall, battery in general, verdict on the battery]
  description: The battery as a whole, with no aspect singled out
  categories: ["battery#general"]
- names: [battery operation performance, battery performance, battery endurance, how the battery performs]
  description: How well the battery performs and how long it runs
  categories: ["battery#operation_performance"]
- names: [battery quality, quality of the battery, battery reliability, battery health]
  description: Whether the battery is sound, reliable and ages well
  categories: ["battery#quality"]
- names: [company general, company overall, verdict on the company, brand reputation]
  description: The maker as a whole and its reputation
  categories: ["company#general"]
- names: [cpu operation performance, cpu performance, processor speed, processing power, processor performance]
  description: How fast and powerful the processor is
  categories: ["cpu#operation_performance"]
- names: [display design features, screen design, screen features, screen size and specs, display specifications]
  description: The size, resolution and other features of the screen
  categories: ["display#design_features"]
- names: [display general, screen overall, display overall, screen in general]
  description: The screen as a whole, with no aspect singled out
  categories: ["display#general"]
- names: [display operation performance, screen performance, display performance, how the screen works, screen responsiveness]
  description: How well the screen works and responds
  categories: ["display#operation_performance"]
- names: [display quality, screen quality, picture quality, panel quality]
  description: How good the screen and its picture are
  categories: ["display#quality"]
- names: [hardware general, hardware overall, hardware in general, verdict on the hardware]
  description: The hardware as a whole, with no aspect singled out
  categories: ["hardware#general"]
- names: [hardware operation performance, hardware performance, how the hardware works, hardware functioning]
  description: How well the physical components work in use
  categories: ["hardware#operation_performance"]
- names: [keyboard design features, keyboard design, keyboard layout and backlight, keyboard features]
  description: The layout, backlight and other features of the keyboard
  categories: ["keyboard#design_features"]
- names: [keyboard general, keyboard overall, keyboard in general, verdict on the keyboard]
  description: The keyboard as a whole, with no aspect singled out
  categories: ["keyboard#general"]
- names: [keyboard operation performance, keyboard performance, keyboard and touchpad responsiveness, how the keyboard works]
  description: How well the keyboard and touchpad work and respond
  categories: ["keyboard#operation_performance"]
- names: [keyboard quality, quality of the keys, keyboard build, keyboard sturdiness]
  description: How sturdy and well made the keyboard is
  categories: ["keyboard#quality"]
- names: [keyboard usability, typing comfort, ease of typing, keyboard ergonomics]
  description: How easy and comfortable the keyboard is to type on
  categories: ["keyboard#usability"]
- names: [laptop design features, laptop design, look and size, form factor, laptop features, styling]
  description: The look, size and features of the laptop
  categories: ["laptop#design_features"]
- names: [laptop general, overall, general, laptop, overall satisfaction, the computer, product, overall verdict, general impression]
  description: The laptop as a whole, with no particular aspect singled out
  categories: ["laptop#general"]
- names: [laptop operation performance, laptop performance, speed, how well it runs, computer performance, everyday performance]
  description: How fast and how well the laptop runs
  categories: ["laptop#operation_performance"]
- names: [laptop portability, ease of carrying, travel friendliness, how portable it is]
  description: How easy the laptop is to carry around
  categories: ["laptop#portability"]
- names: [laptop price, cost of the laptop, computer price, laptop value for money, purchase price]
  description: What the laptop costs and whether it is worth it
  categories: ["laptop#price"]
- names: [laptop quality, build quality, laptop durability, sturdiness, laptop reliability, how well it is built]
  description: How well built, durable and reliable the laptop is
  categories: ["laptop#quality"]
- names: [laptop usability, laptop ease of use, ease of setup and use, how easy the laptop is to use]
  description: How easy the laptop is to set up and use
  categories: ["laptop#usability"]
- names: [multimedia devices general, multimedia overall, speakers and camera overall, audio and webcam in general]
  description: The speakers, webcam and microphone judged as a whole
  categories: ["multimedia_devices#general"]
- names: [multimedia devices operation performance, multimedia performance, speaker and webcam performance, how the audio and camera work]
  description: How well the speakers, webcam and microphone work
  categories: ["multimedia_devices#operation_performance"]
- names: [os general, operating system overall, os overall, verdict on the operating system]
  description: The operating system as a whole, with no aspect singled out
  categories: ["os#general"]
- names: [os operation performance, os performance, operating system speed, boot speed and stability, how the os runs]
  description: How fast and stable the operating system is
  categories: ["os#operation_performance"]
- names: [software general, software overall, apps in general, verdict on the software]
  description: The apps and programs judged as a whole
  categories: ["software#general"]
- names: [software operation performance, software performance, app performance, how apps run, app stability]
  description: How well the apps and programs run
  categories: ["software#operation_performance"]
- names: [support general, support overall, customer service overall, verdict on support]
  description: Customer support as a whole, with no aspect singled out
  categories: ["support#general"]

# Entities
- names: [battery, battery life, runtime, how long the battery lasts, time between charges]
  description: Anything about the battery, such as how long it lasts
  categories: ["battery#*"]
- names: [company, brand, manufacturer, maker]
  description: The company or brand that makes the laptop
  categories: ["company#*"]
- names: [cpu, processor, chip, central processor]
  description: Anything about the processor, such as its speed
  categories: ["cpu#*"]
- names: [display, screen, monitor, panel, the screen]
  description: Anything about the screen and its picture
  categories: ["display#*"]
- names: [cooling, fans, fans and cooling, fan noise and heat, thermals]
  description: The fans, their noise and how well they cool
  categories: ["fans&cooling#*"]
- names: [graphics, gpu, graphics card, video card]
  description: The graphics card and how well it performs
  categories: ["graphics#*"]
- names: [hard disc, hard drive, disk, drive, hard disk or ssd]
  description: The hard drive or SSD, its capacity and speed
  categories: ["hard_disc#*"]
- names: [hardware, components, physical parts, hardware parts]
  description: Anything about the physical components of the laptop
  categories: ["hardware#*"]
- names: [keyboard, keyboard and touchpad, input devices, keyboard and trackpad, the keyboard]
  description: Anything about the keyboard or the touchpad
  categories: ["keyboard#*"]
- names: [memory, ram, system memory, memory capacity]
  description: The RAM and whether there is enough of it
  categories: ["memory#*"]
- names: [multimedia devices, multimedia, speakers and webcam, audio and camera, sound and video devices]
  description: Anything about the speakers, webcam or microphone
  categories: ["multimedia_devices#*"]
- names: [operating system, os, system software, platform]
  description: Anything about the operating system that the laptop runs
  categories: ["os#*"]
- names: [ports, connectors, ports and connections, i/o]
  description: The USB, HDMI and other ports on the laptop
  categories: ["ports#*"]
- names: [power supply, power, charging, power and charging]
  description: The charger, the power supply and how it charges
  categories: ["power_supply#*"]
- names: [shipping, delivery, shipment, shipping and delivery]
  description: How the laptop was shipped and delivered
  categories: ["shipping#*"]
- names: [software, apps, programs, applications, apps and programs]
  description: Anything about the apps and programs on the laptop
  categories: ["software#*"]
- names: [support, customer service, customer support, tech support, after-sales service]
  description: The help given by customer service or technical support
  categories: ["support#*"]
- names: [warranty, guarantee, warranty coverage, protection plan]
  description: The warranty and what it does and does not cover
  categories: ["warranty#*"]

# Attributes and other unions
- names: [design features, design, features, design and features, specs and design]
  description: The design and features of the laptop or its parts
  categories: ["*#design_features"]
- names: [operation performance, performance, functioning, how well things work, operation]
  description: How well the laptop or any of its parts works
  categories: ["*#operation_performance"]
- names: [quality, product quality, quality and reliability, workmanship]
  description: How well made and reliable the laptop or its parts are
  categories: ["*#quality"]
- names: [usability, ease of use, user friendliness, convenience]
  description: How easy the laptop or its parts are to use
  categories: ["*#usability"]
- names: [price, cost, value for money, value, affordability, pricing]
  description: What things cost and whether they are worth the money
  categories: ["*#price"]
- names: [portability, mobility, portable, carrying it around]
  description: How easy it is to carry around and travel with
  categories: ["*#portability"]
- names: [connectivity, connections, connecting to devices, networking]
  description: How well it connects to networks and other devices
  categories: ["*#connectivity"]
- names: [miscellaneous, other, misc, anything else]
  description: Other matters, such as particular uses, that fit nowhere else
  categories: ["*#miscellaneous"]
- names: [memory and storage, ram and disk, ram and storage, storage and memory]
  description: The RAM and the drive that stores files
  categories: ["memory#*", "hard_disc#*"]
- names: [internals, internal components, processor memory and graphics, core hardware]
  description: The processor, memory, graphics, drive and motherboard inside
  categories: ["cpu#*", "memory#*", "graphics#*", "hard_disc#*", "motherboard#*"]
- names: [battery and charging, battery and charger, battery and power, power management]
  description: The battery, the charger and how it charges
  categories: ["battery#*", "power_supply#*"]
- names: [os and apps, system and software, operating system and programs, software side]
  description: The operating system and the programs that run on it
  categories: ["os#*", "software#*"]
- names: [support and warranty, service and warranty, aftercare, repairs and support]
  description: Customer support, repairs and what the warranty covers
  categories: ["support#*", "warranty#*"]

# By target
- names: [touchpad, trackpad, track pad, mouse pad, pointing device]
  targets: [touchpad, trackpad, pad, mousepad, clickpad, mouse, cursor, pointer]
- names: [touchscreen, touch screen, touch input, touch display]
  targets: [touchscreen, touch, digitizer]
- names: [keys, buttons, keys and buttons, individual keys]
  targets: [key, button, keypad, spacebar, keystroke, stroke, hotkey, numpad]
- names: [backlight, backlighting, illumination, lighting]
  targets: [backlight, backlighting, backlit, light, lighting, illumination]
- names: [resolution, screen resolution, sharpness, pixel density]
  targets: [resolution, "1080p", "4k", hd, fhd, pixel, definition, clarity, sharpness, scaling]
- names: [speakers, sound, audio, sound quality, volume]
  targets: [speaker, sound, audio, volume, bass, treble, headphone]
- names: [webcam, camera, web camera, built-in camera]
  targets: [webcam, camera, cam]
- names: [microphone, mic, voice input, built-in mic]
  targets: [microphone, mic, mike]
- names: [storage, ssd, disk space, storage space]
  targets: [storage, ssd, hdd, drive, disk, disc, space, emmc]
- names: [charger, power adapter, power cord, charging cable]
  targets: [charger, adapter, adaptor, cord, cable, plug, brick, supply]
- names: [wireless, wifi, wifi and bluetooth, wireless connection]
  targets: [wifi, fi, wireless, bluetooth, wlan, internet, network, signal]
- names: [usb ports, slots, jacks, sockets]
  targets: [port, usb, hdmi, slot, jack, socket, thunderbolt, ethernet]
- names: [chassis, body, case, casing, shell]
  targets: [chassis, body, case, casing, shell, lid, frame, housing, exterior, build, construction, aluminum, plastic, material, coating, finish, bezel, edge]
- names: [hinge, hinges, lid hinge, folding mechanism]
  targets: [hinge]
- names: [size and weight, dimensions, weight, bulk]
  targets: [size, weight, footprint, dimension, thickness, profile, heft]
- names: [stylus, pen, digital pen, pen input]
  targets: [stylus, pen, pencil]
- names: [fingerprint reader, fingerprint sensor, fingerprint scanner, biometric login]
  targets: [fingerprint, reader, scanner, sensor]
- names: [startup, boot time, booting, start-up]
  targets: [boot, bootup, startup, booting, reboot, restart]
- names: [browser, web browsing, browsing, web browser]
  targets: [browser, browsing, chrome, firefox, safari, extension, tab, surfing]
- names: [app store, play store, google play, software store]
  targets: [store, playstore, play]
- names: [streaming, video apps, video playback, media streaming]
  targets: [streaming, youtube, netflix, hulu, video, movie, playback, player]
- names: [windows, microsoft windows, windows 10, windows os]
  targets: [windows, win10, "10"]
- names: [drivers and updates, drivers, updates, firmware]
  targets: [driver, update, firmware, bios, patch]
- names: [tablet mode, convertible mode, "2-in-1 use", use as a tablet]
  targets: [tablet, mode, convertible]
- names: [seller, retailer, vendor, the shop]
  targets: [seller, retailer, vendor, amazon, reseller, merchant]
