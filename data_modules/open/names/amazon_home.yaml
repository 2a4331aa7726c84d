# Model-written names for the targets and opinion words of DMASTE (home).
- names: [sharpness, cutting, how well it cuts, cutting performance]
  description: How sharp it is and how cleanly it cuts
  targets: [cut, cutting, sharpness]
  cues: [sharp, sharper, dull, cuts, cutting, slices]
- names: [blade, blades, cutting edge, blades and bits]
  description: The blade, teeth or bit that does the cutting
  targets: [blade, edge, teeth, bit]
- names: [knives, knife, kitchen knives, knives and scissors]
  description: Knives and scissors that are used by hand
  targets: [knife, knive, scissors, shears, snip]
- names: [cutting tools, cutters, knives saws and blades, things that cut]
  description: Knives, saws, axes and other tools that cut
  targets: [knife, knive, scissors, shears, snip, blade, edge, teeth, bit, saw, cutter, axe, chopper, pruner]
- names: [hand tools, manual tools, workshop hand tools, hammers and wrenches]
  description: Hammers, wrenches, clamps and other unpowered workshop tools
  targets: [hammer, wrench, clamp, vise, pliers, screwdriver, knipex, level, chisel]
- names: [power tools, powered tools, electric tools, saws sanders and drills]
  description: Saws, sanders, routers, drills and other powered tools
  targets: [saw, sander, router, drill, makita, grinder]
- names: [tools, workshop equipment, DIY tools, hand and power tools]
  description: Tools of any kind for building and repair
  targets: [hammer, wrench, clamp, vise, pliers, screwdriver, knipex, level, chisel, saw, sander, router, drill, makita, grinder, tool, ladder]
- names: [kitchen utensils, kitchen gadgets, cooking tools, utensils]
  description: Whisks, peelers, openers and other small kitchen tools
  targets: [whisk, opener, zester, peeler, grater, strainer, scoop, spoon, fork, spatula, tongs, spinner, press, chopper]
- names: [cookware, pots and pans, pans, cooking vessels]
  description: Pots, pans and trays that food is cooked in
  targets: [grill, pan, pot, skillet, tray, wok]
- names: [tableware, dishes, cups and bowls, crockery]
  description: Bowls, cups, mugs and plates for serving food
  targets: [bowl, cup, mug, plate, dish]
- names: [coffee making, coffee, coffee maker, brewing]
  description: Coffee makers and the coffee that they brew
  targets: [coffee, percolator, espresso]
  cues: [coffee]
- names: [appliances, small appliances, household machines, electric appliances]
  description: Cookers, kettles, vacuums and other household machines
  targets: [cooker, maker, machine, kettle, percolator, toaster, blender, mixer, vacuum]
- names: [kitchenware, kitchen equipment, cooking gear, things for the kitchen]
  description: Utensils, cookware and dishes used in the kitchen
  targets: [whisk, opener, zester, peeler, grater, strainer, scoop, spoon, fork, spatula, tongs, spinner, press, chopper, grill, pan, pot, skillet, tray, wok, bowl, cup, mug, plate, dish, cooker, kettle, percolator]
- names: [vacuuming, suction, vacuum cleaner, suction power]
  description: Vacuum cleaners and how strongly they pick up dirt
  targets: [vacuum, suction, vac]
  cues: [suction]
- names: [power, motor power, strength of the motor, how powerful it is]
  description: How much power and speed the machine has
  targets: [power, motor, speed, engine]
  cues: [powerful, power, underpowered]
- names: [watering gear, hoses and sprayers, irrigation, hose and nozzle]
  description: Hoses, nozzles and sprinklers and how they spray
  targets: [hose, nozzle, sprayer, sprinkler, spray, mist, flow]
- names: [bird feeder, feeders, feeder, feeding birds]
  description: Feeders and seed put out for wild birds
  targets: [feeder, seed]
- names: [pest control, traps, catching pests, trap]
  description: Traps and baits and how well they stop pests
  targets: [trap, bait, repellent]
- names: [garden equipment, gardening, yard gear, outdoor and garden tools]
  description: Hoses, mowers, shovels and other gear for the garden
  targets: [hose, nozzle, sprayer, sprinkler, spray, mist, flow, feeder, seed, shovel, mower, blower, planter, rake, trimmer]
- names: [handle, grip, handles, handgrip]
  description: The handle and how it sits in the hand
  targets: [handle, grip]
  cues: [grip, handle]
- names: [lid, cover, lids and caps, covers]
  description: The lid, cap or cover that goes over it
  targets: [lid, cover, cap]
- names: [leaks, sealing, watertightness, seals and valves]
  description: Whether it seals tightly or leaks and drips
  targets: [seal, valve, gasket, spout]
  cues: [leak, leaks, leaked, leaking, leaky, drips, airtight, seals]
- names: [controls, buttons and switches, switches, operating controls]
  description: The buttons, switches and levers that operate it
  targets: [button, switch, control, lever, knob, dial, trigger]
- names: [display, readout, markings, legibility]
  description: The display or markings and how easily they are read
  targets: [display, readout, number, marking]
  cues: [easy to read, hard to read]
- names: [measuring instruments, thermometers and gauges, meters, measuring tools]
  description: Thermometers, scales and other things that measure
  targets: [thermometer, scale, gauge, timer]
- names: [lighting, light, bulbs, brightness]
  description: Lights and bulbs and how bright they are
  targets: [light, bulb, lamp, flashlight]
  cues: [bright, brighter, dim]
- names: [cord, power cord, cable, wiring]
  description: The cord, wires and plug of the product
  targets: [cord, wire, cable, plug, connector]
- names: [filter, filters, filtration, filter element]
  description: The filter and how well it filters
  targets: [filter]
- names: [attachments, accessories, add-ons, extra parts]
  description: The attachments and accessories that go with it
  targets: [attachment, accessory, insert]
- names: [fasteners, screws and clips, fixings, mounting hardware]
  description: The screws, hooks, clips, straps and magnets that hold things
  targets: [screw, hook, clip, strap, magnet, lock, bolt, latch]
- names: [storage, holders and containers, storing things, racks and bags]
  description: Bags, racks, holders and containers that store things
  targets: [storage, holder, rack, container, bag, case]
  cues: [easy to store]
- names: [stability, steadiness, base and stand, staying upright]
  description: How steadily it stands without tipping or sliding
  targets: [base, stand]
  cues: [stable, unstable, wobbly, wobbles, steady, tips over]
- names: [finish, coating, surface, paint and finish]
  description: The paint, coating or finish on its surface
  targets: [finish, coating, surface, paint]
  cues: [nonstick, rust, rusted]
- names: [wheels, wheels and tyres, rollers, castors]
  description: The wheels, tyres or rollers that it moves on
  targets: [wheel, tire, roller, caster]
- names: [brushes and cleaning tools, cleaning equipment, household cleaning gear, brushes mops and plungers]
  description: Brushes, plungers and other tools for cleaning the home
  targets: [brush, bristle, plunger, mop, broom, towel]
- names: [flags and decals, decorations, decor items, ornaments]
  description: Flags, decals and other things put up as decoration
  targets: [flag, decal]
- names: [pump, pumps, pumping, pump action]
  description: The pump and how well it moves air or water
  targets: [pump]
- names: [furniture, tables and seats, seating and tables, furnishings]
  description: Tables, seats and other pieces of furniture
  targets: [table, seat, chair, bench]
- names: [protective gear, gloves and masks, safety wear, personal protection]
  description: Gloves, masks and other things worn for protection
  targets: [glove, mask, goggles, protector]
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
- names: [safety, hazards, risk of harm, how safe it is]
  description: Whether it is safe to use or could cause harm
  targets: [safety]
  cues: [safe, safer, safely, unsafe, dangerous, hazard, toxic, poisonous, choking, choke]
- names: [ease of cleaning, cleanup, washing it, upkeep]
  description: How easy the product is to wash and keep clean
  targets: [cleanup]
  cues: [easy to clean, hard to clean, difficult to clean, easier to clean, easy to wash, dishwasher, washable, cleans up, washes well, cleans easily]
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
