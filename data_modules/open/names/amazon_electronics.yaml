# Model-written names for the targets and opinion words of DMASTE (electronics).
- names: [sound, sound quality, audio, tone]
  description: How good the sound or tone that it produces is
  targets: [sound, sounding, sounded, tone, audio, bass, treble, highs, lows, mids, headroom, intonation]
  cues: [sound, sounds, sounding, sounded, tone, tinny, muddy, muffled]
- names: [bass and treble, frequency response, highs and lows, tonal balance]
  description: The balance of low, middle and high frequencies
  targets: [bass, treble, highs, lows, mids]
  cues: [bass, treble, tinny, boomy]
- names: [volume, loudness of the sound, output level, how loud it goes]
  description: How loud the sound can be played
  targets: [volume, headroom]
  cues: [loud, louder, volume]
- names: [image quality, picture, picture quality, photos]
  description: How sharp and clear its pictures or images are
  targets: [picture, image, photo, bokeh, video, sharpness]
  cues: [blurry, grainy]
- names: [lens, optics, camera lens, lenses and focus]
  description: Lenses and binoculars and how well they focus
  targets: [lens, autofocus, focus, zoom, binoculars, binocular, bino, optic]
- names: [filter, filters, filter element, the filter]
  description: Filters, whether for a lens or an engine
  targets: [filter, tiffen]
- names: [camera gear, photography, photo equipment, cameras and optics]
  description: Cameras, lenses, flashes and the pictures they take
  targets: [picture, image, photo, bokeh, video, sharpness, lens, autofocus, focus, zoom, binoculars, binocular, bino, optic, camera, flash, tripod]
  cues: [blurry, grainy]
- names: [headphones, earphones, headset, earbuds]
  description: Headphones, earbuds and headsets worn to listen
  targets: [headphone, headset, earbud, earphone, bud, koss, muff]
- names: [speakers, loudspeaker, speaker, speaker unit]
  description: The loudspeakers and how well they play
  targets: [speaker, subwoofer]
- names: [microphone, mic, voice pickup, mike]
  description: The microphone and how well it picks up sound
  targets: [microphone, mic]
- names: [audio equipment, audio gear, listening and recording devices, sound hardware]
  description: Headphones, speakers, microphones, radios and other audio devices
  targets: [headphone, headset, earbud, earphone, bud, koss, muff, speaker, subwoofer, microphone, mic, radio, player, amp, receiver]
- names: [cable, cord, cables and wires, lead]
  description: The cables, cords and wires that connect things
  targets: [cable, cord, wire, wiring]
- names: [connectors, plugs, plugs and ports, jacks and adapters]
  description: The plugs, jacks, ports and adapters that make connections
  targets: [plug, connector, jack, port, adapter, socket, input]
- names: [cables and connectors, wiring, cords and plugs, wired connections]
  description: Cables together with their plugs, ports and adapters
  targets: [cable, cord, wire, wiring, plug, connector, jack, port, adapter, socket, input]
- names: [charger, charging, how it charges, power adapter]
  description: The charger and how well it charges a device
  targets: [charger, charge, charging]
  cues: [charge, charges, charging, charged]
- names: [power, battery and charging, power supply, batteries and chargers]
  description: Batteries, chargers and keeping the device powered
  targets: [battery, charger, charge, charging, power]
  cues: [battery, batteries, charge, charges, charging, charged]
- names: [signal, reception, connectivity, wireless connection]
  description: How strong and steady the signal or connection is
  targets: [signal, reception, range, connection, bluetooth, wifi, antenna, sensitivity]
  cues: [signal, reception, static, interference, pairs, paired, pairing]
- names: [case, cover, cases and bags, carrying case]
  description: Cases, covers, bags and pouches that hold a device
  targets: [case, cover, bag, pouch, sleeve, casing, shell, zipper, padding]
- names: [screen protector, protective film, screen guard, screen shield]
  description: Films and shields that are stuck on a screen
  targets: [protector, film, shield]
  cues: [bubbles]
- names: [protection, protectiveness, how well it protects, keeping it safe]
  description: How well it protects a device from damage
  targets: [protection]
  cues: [protect, protects, protection, protective, protected]
- names: [screen, display, monitor, readout]
  description: The screen or display and how readable it is
  targets: [screen, display, monitor, indicator, graphic]
  cues: [easy to read]
- names: [controls, buttons, buttons and knobs, switches]
  description: The buttons, knobs, switches and remotes that control it
  targets: [button, control, knob, switch, remote, slider, adjustment, key, keyboard]
- names: [software, interface, apps and drivers, firmware]
  description: The software and interface that come with the device
  targets: [software, interface, app, driver, firmware, menu]
- names: [mount, stand, holder, mounts and stands]
  description: Mounts, stands, clips and brackets that hold things in place
  targets: [mount, stand, holder, bracket, clip, clamp, arm]
- names: [grip and hold, staying in place, stability, secure hold]
  description: Whether it grips firmly and stays in place
  targets: [grip, adhesive, suction, hold]
  cues: [secure, securely, stable, wobbly, slips, slippery, stays put, in place]
- names: [strap, straps, carrying strap, shoulder strap]
  description: The strap used to wear or carry something
  targets: [strap, strape]
- names: [strings, guitar strings, instrument strings, set of strings]
  description: The strings of a guitar or other instrument
  targets: [string, tension]
- names: [picks, guitar picks, plectrum, plectrums]
  description: Picks that are used to play a guitar
  targets: [pick, ultex]
- names: [pedal, effects, effects pedals, stompbox]
  description: Pedals and the effects that they give an instrument
  targets: [pedal, effect, compression, distortion]
- names: [tuner, tuning, staying in tune, tuners]
  description: Tuners and how well an instrument stays in tune
  targets: [tuner, tuning, intonation, winder]
  cues: [in tune]
- names: [musical gear, instruments and accessories, music equipment, musicians' kit]
  description: Musical instruments and accessories for playing them
  targets: [string, tension, pick, ultex, pedal, effect, compression, distortion, tuner, tuning, intonation, winder, guitar, instrument, capo, reed, uke, ukulele, rosin, damper]
  cues: [in tune]
- names: [car care, cleaning products, detailing supplies, wax and cleaners]
  description: Waxes, cleaners and cloths, and the shine they leave
  targets: [wax, cleaner, towel, wash, shine, applicator, brush, polish]
- names: [blades, wiper blades, wipers, blade]
  description: Blades, such as those of windscreen wipers
  targets: [wiper, blade]
- names: [tools, hand tools, workshop tools, tool]
  description: Hand tools such as wrenches, gauges and funnels
  targets: [tool, wrench, gauge, funnel, compass, needle]
- names: [fasteners, screws and bolts, mounting hardware, fixings]
  description: The screws, bolts, pins and other small fixings
  targets: [screw, bolt, pin, hardware, nut, tie, lock, gasket, seal]
- names: [light, lighting, brightness, lamp]
  description: Lights and how brightly they shine in use
  targets: [light, bulb, led]
  cues: [bright, brighter, dim]
- names: [finish, surface, coating, surface finish]
  description: The finish or coating on the product's surface
  targets: [finish, coating, gloss]
- names: [mirrors and glass, glass, mirror, glass parts]
  description: Mirrors and other parts that are made of glass
  targets: [mirror, glass]
- names: [tape, adhesive, tape and glue, stickiness]
  description: Tapes and adhesives and how well they stick
  targets: [tape, adhesive, glue]
  cues: [sticky, sticks, adheres]
- names: [seating, bench or chair, seats, stools and benches]
  description: Benches, chairs and stools that are sat on
  targets: [bench, chair, stool, seat]
- names: [phone, handset, mobile phone, telephone]
  description: The phone itself rather than its accessories
  targets: [phone, iphone]
- names: [durability, sturdiness, how well it holds up, ruggedness, resistance to wear]
  description: How well it stands up to use without breaking or wearing out
  targets: [durability, sturdiness]
  cues: [durable, sturdy, sturdier, flimsy, fragile, rugged, tough, indestructible, broke, break, breaks, breaking, broken, cracked, snapped, ripped, tore, torn, frayed, fell apart, falls apart, falling apart, fall apart, came apart, fell off, held up, holds up, hold up, holding up, heavy duty, wore out, worn out, wear out, lasted, lasts, lasting, last long, last a long, last forever, last for, rusted]
- names: [build quality, workmanship, construction, how well it is made, quality]
  description: How well the product is made and put together
  targets: [quality, made, built, build, construction, constructed, weld, craftsmanship, workmanship]
  cues: [quality, well made, well-made, made well, well built, well constructed, cheaply, poorly made, solid, solidly, junk, crafted]
- names: [quality and durability, robustness, build and longevity, made to last]
  description: How well it is made and how long it lasts
  targets: [durability, sturdiness, quality, made, built, build, construction, constructed, weld, craftsmanship, workmanship]
  cues: [durable, sturdy, sturdier, flimsy, fragile, rugged, tough, indestructible, broke, break, breaks, breaking, broken, cracked, snapped, ripped, tore, torn, frayed, fell apart, falls apart, falling apart, fall apart, came apart, fell off, held up, holds up, hold up, holding up, heavy duty, wore out, worn out, wear out, lasted, lasts, lasting, last long, last a long, last forever, last for, rusted, quality, well made, well-made, made well, well built, well constructed, cheaply, poorly made, solid, solidly, junk, crafted]
- names: [material, materials, what it is made of, choice of material]
  description: The materials that the product is made of
  targets: [material, matterial, plastic, metal, steel, wood, rubber, aluminum, leather, fabric, silicone, nylon]
  cues: [plastic, material, materials, stainless]
- names: [colour, color, shade, colouring]
  description: The colour of the product and how it looks in person
  targets: [color, colour, shade, pink, red, blue, yellow]
  cues: [color, colors, colorful, colored, vibrant, faded, fades]
- names: [looks, appearance, style, aesthetics, visual appeal]
  description: How attractive the product is to look at
  targets: [look, looking, looked, appearance, style, styling]
  cues: [looks, looking, look great, look good, look nice, beautiful, cute, cutest, adorable, attractive, stylish, gorgeous, ugly, sleek, elegant, handsome, classy]
- names: [looks and colour, visual design, style and color, outward appearance]
  description: The style, colour and general appearance of the product
  targets: [look, looking, looked, appearance, style, styling, color, colour, shade, pink, red, blue, yellow]
  cues: [looks, looking, look great, look good, look nice, beautiful, cute, cutest, adorable, attractive, stylish, gorgeous, ugly, sleek, elegant, handsome, classy, color, colors, colorful, colored, vibrant, faded, fades]
- names: [design, product design, shape and design, how it is designed]
  description: How the product is shaped and how well it is thought out
  targets: [design, designed, shape, layout, concept]
  cues: [design, designed, thought out, ingenious]
- names: [size, dimensions, how big it is, proportions]
  description: Whether it is the right size, too big or too small
  targets: [size, sized, sizing, length, width, height, dimension, thickness]
  cues: [size, sized, small, smaller, large, larger, too big, bigger, tiny, compact, bulky, too short, too long, long enough, big enough, narrow, roomy]
- names: [weight, heaviness, how heavy it is, lightness]
  description: How light or heavy it is to hold or carry
  targets: [weight, heft]
  cues: [lightweight, light weight, weight, weighs, too heavy, heavier, lighter, hefty, very light, bit heavy, little heavy]
- names: [size and weight, bulk, portability, form factor]
  description: How big and heavy it is, and how easily carried
  targets: [size, sized, sizing, length, width, height, dimension, thickness, weight, heft]
  cues: [portable, easy to carry, easy to store, size, sized, small, smaller, large, larger, too big, bigger, tiny, compact, bulky, too short, too long, long enough, big enough, narrow, roomy, lightweight, light weight, weight, weighs, too heavy, heavier, lighter, hefty, very light, bit heavy, little heavy]
- names: [ease of use, usability, convenience, user friendliness]
  description: How simple and convenient the product is to use
  targets: [usability, operation]
  cues: [easy to use, simple to use, easier to use, hard to use, difficult to use, ease of use, user friendly, easy to operate, easy to adjust, easy to handle, intuitive, convenient, inconvenient, handy, awkward, cumbersome]
- names: [installation, setup, assembly, putting it together]
  description: How easy it is to install, assemble or set up
  targets: [install, installation, installed, setup, assembly, assemble, mounting]
  cues: [install, installed, installing, installation, assemble, assembled, assembly, set up, setup, put together]
- names: [instructions, manual, directions, documentation]
  description: How clear and complete the supplied instructions are
  targets: [instruction, direction, manual, documentation]
  cues: [instructions, directions, easy to follow]
- names: [getting started, setup and instructions, assembly and manual, first-time setup]
  description: Setting the product up and the instructions for doing so
  targets: [install, installation, installed, setup, assembly, assemble, mounting, instruction, direction, manual, documentation]
  cues: [install, installed, installing, installation, assemble, assembled, assembly, set up, setup, put together, instructions, directions, easy to follow]
- names: [performance, effectiveness, how well it works, doing its job, functionality]
  description: How well the product does the job it is meant for
  targets: [work, worked, working, performance, perform, function, functionality, result]
  cues: [works, worked, work great, work well, work fine, work perfectly, not work, effective, ineffective, the job, its job, great job, good job, the trick, useless, performs, like a charm]
- names: [comfort, ergonomics, how comfortable it is, comfort in use]
  description: How comfortable it is to wear, hold or use
  targets: [comfort]
  cues: [comfortable, comfortably, comfy, uncomfortable, comfort, ergonomic, hurt, hurts, blisters]
- names: [reliability, dependability, faults and failures, working without faults]
  description: Whether it keeps working without defects or breakdowns
  targets: [reliability]
  cues: [reliable, unreliable, dependable, defective, died, dead, failed, fails, stopped working, quit working, malfunction, faulty, flawlessly]
- names: [accuracy, precision, how accurate it is, exactness]
  description: How accurate and precise its readings or results are
  targets: [accuracy, precision]
  cues: [accurate, accurately, inaccurate, precise, accuracy]
- names: [noise level, loudness, how noisy it is, quietness]
  description: How much unwanted noise it makes in use
  targets: [noise]
  cues: [noisy, quiet, quieter, silent, too loud, noise, rattles, hum, hiss]
- names: [battery, batteries, battery life, runtime]
  description: The batteries and how long they keep their charge
  targets: [battery]
  cues: [battery, batteries]
- names: [fit, compatibility, whether it fits, how well it fits]
  description: Whether it fits the thing it is meant to go with
  targets: [fit, fitting]
  cues: [fit, fits, fitted, compatible, snug, snugly]
- names: [features, options, functions and settings, capabilities]
  description: The features, settings and options that it offers
  targets: [feature, option, setting, mode]
  cues: [features, versatile]
- names: [smell, odour, scent, how it smells]
  description: How the product smells, whether pleasant or unpleasant
  targets: [smell, smelling, scent, odor, aroma, fragrance]
  cues: [smell, smells, smelled, smelling, smelly, scent, scented, odor, stinks, aroma, fragrant]
- names: [price, cost, value for money, affordability, pricing]
  description: What it costs and whether it is worth the money
  targets: [price, priced, pricing, cost, value, deal, money, bargain]
  cues: [price, priced, pricey, pricy, overpriced, expensive, inexpensive, affordable, cheaper, cheapest, bargain, costly, cost, costs, money, penny, value, buck, bucks, economical, good deal, great deal, a steal, rip off, ripoff]
- names: [delivery, shipping, shipping speed, how fast it arrived]
  description: How quickly and reliably the order was shipped and delivered
  targets: [shipping, shipped, shipment, ship, delivery, delivered, arrived, arrive, arrival, received]
  cues: [shipping, shipped, delivery, delivered, on time, arrived quickly, arrived early, arrived late, arrived fast, came quickly, came fast, promptly, timely]
- names: [packaging, packing, how it was packed, box and wrapping]
  description: The box, wrapping and packing that the product comes in
  targets: [packaging, packaged, package, packed, packing, wrapping, wrapper, wrapped, box, carton]
  cues: [packaged, packaging, packed, wrapped]
- names: [condition on arrival, item condition, arriving intact, state it came in]
  description: Whether the item arrived new, complete and undamaged
  targets: [condition]
  cues: [condition, arrived broken, arrived damaged, came broken, undamaged, intact, dented, brand new]
- names: [seller, retailer, vendor, the shop]
  description: The shop or seller that the item was bought from
  targets: [seller, vendor, amazon, store, retailer, merchant]
- names: [customer service, customer support, after-sales service, help from the company]
  description: How the seller or maker deals with questions and problems
  targets: [service, warranty, rep, representative]
  cues: [customer service, courteous, warranty]
- names: [returns, refunds, sending it back, returns and exchanges]
  description: Sending the item back for a refund or an exchange
  targets: [return, refund, exchange]
  cues: [return, returned, returning, refund, refunded, exchange, exchanged, send it back, sent it back, sending it back]
- names: [brand, manufacturer, maker, the company]
  description: The brand or company that makes the product
  targets: [brand, company, manufacturer]
  cues: [brand]
- names: [as described, listing accuracy, matching the description, truth in advertising]
  description: Whether the item matches its description and pictures
  targets: [description, listing, advertising]
  cues: [described, advertised, pictured, misleading, deceptive, false advertising, as shown]
- names: [recommendation, would recommend, word of mouth, advice to other buyers]
  description: Whether the reviewer would recommend it to other people
  cues: [recommend, recommended, recommending, recomend, reccomend, recommendation]
- names: [repurchase intent, buying again, repeat purchase, would order again]
  description: Whether the reviewer means to buy the product again
  cues: [buy again, purchase again, order again, buy it again, buying again, buy more, order more, ordering more, buying more, buy another, buy these again, buy this again, buy them again, repurchase, reorder, keep buying, continue to buy]
- names: [shipping and packaging, fulfilment, delivery and packing, getting the order]
  description: How the order was packed and shipped, and how it arrived
  targets: [shipping, shipped, shipment, ship, delivery, delivered, arrived, arrive, arrival, received, packaging, packaged, package, packed, packing, wrapping, wrapper, wrapped, box, carton, condition]
  cues: [shipping, shipped, delivery, delivered, on time, arrived quickly, arrived early, arrived late, arrived fast, came quickly, came fast, promptly, timely, packaged, packaging, packed, wrapped, condition, arrived broken, arrived damaged, came broken, undamaged, intact, dented, brand new]
- names: [buying experience, seller and delivery, order and service, dealing with the seller]
  description: The seller, its service, the delivery and any returns
  targets: [seller, vendor, amazon, store, retailer, merchant, service, warranty, rep, representative, shipping, shipped, shipment, ship, delivery, delivered, arrived, arrive, arrival, received, return, refund, exchange, condition]
  cues: [customer service, courteous, warranty, shipping, shipped, delivery, delivered, on time, arrived quickly, arrived early, arrived late, arrived fast, came quickly, came fast, promptly, timely, return, returned, returning, refund, refunded, exchange, exchanged, send it back, sent it back, sending it back, condition, arrived broken, arrived damaged, came broken, undamaged, intact, dented, brand new]
- names: [loyalty, recommending and rebuying, customer loyalty, would recommend or buy again]
  description: Whether the reviewer would recommend it or buy it again
  cues: [recommend, recommended, recommending, recomend, reccomend, recommendation, buy again, purchase again, order again, buy it again, buying again, buy more, order more, ordering more, buying more, buy another, buy these again, buy this again, buy them again, repurchase, reorder, keep buying, continue to buy]
