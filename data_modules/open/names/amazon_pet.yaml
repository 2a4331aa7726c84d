# Model-written names for the targets and opinion words of DMASTE (pet).
- names: [appeal to the pet, pet's reaction, whether the pet likes it, pet approval]
  description: Whether the animal likes it or refuses it
  cues: [loves, likes, enjoys, hates, dogs love, cats love, dog loved, cat loved, they love, he loved, she loved, go near, not interested, no interest, ignores, goes crazy, go crazy, gobbles]
- names: [pet health, health benefits, effect on the animal, wellbeing]
  description: How it affects the animal's health and wellbeing
  targets: [health, coat, digestion]
  cues: [healthy, healthier, sick, vomit, vomiting, diarrhea, allergies, itching, nutritious]
- names: [pet food, food, feed, animal feed]
  description: The food that is given to the animal
  targets: [food, kibble, hay, wafer, pellet, flake, wellness]
- names: [treats, pet treats, biscuits, snacks]
  description: Treats and biscuits that are given as rewards
  targets: [treat, biscuit, snack]
- names: [chews, bones, chew toys, things to chew]
  description: Bones and other things for the animal to chew
  targets: [bone, nylabone, chew, rawhide]
- names: [toys, pet toys, playthings, balls and toys]
  description: Balls and other toys for the animal to play with
  targets: [toy, ball, squeaker]
- names: [toys and chews, play and chewing, enrichment, keeping the pet busy]
  description: Toys and chews that keep the animal occupied
  targets: [toy, ball, squeaker, bone, nylabone, chew, rawhide]
  cues: [entertained, busy, fun]
- names: [food and treats, edibles, things the pet eats, diet]
  description: Food and treats, and how they taste to the animal
  targets: [food, kibble, hay, wafer, pellet, flake, wellness, treat, biscuit, snack, taste, tasting, tasted, flavor, flavored, flavour, aftertaste]
  cues: [taste, tastes, tasted, tasting, tasty, delicious, yummy, yum, flavor, flavorful, flavors, bland, tasteless, aftertaste]
- names: [bowls and feeders, feeding equipment, feeder, food and water dishes]
  description: Bowls, feeders and bottles that serve food or water
  targets: [bowl, feeder, dish, fountain, bottle]
- names: [filter, filtration, filters, aquarium filter]
  description: The filter and how well it cleans the water
  targets: [filter, cartridge]
- names: [water quality, water treatment, water care, water clarity]
  description: The state of the water and the products that treat it
  targets: [water, conditioner, buffer, seachem]
  cues: [crystal clear, cloudy]
- names: [aquarium equipment, fishkeeping, fish tank supplies, aquarium care]
  description: Filters, hoses and treatments for keeping an aquarium
  targets: [filter, cartridge, water, conditioner, buffer, seachem, tank, aquarium, python, hose, pump]
  cues: [crystal clear, cloudy]
- names: [lighting, bulbs, lamp, light and heat]
  description: Bulbs and lamps that light or warm an enclosure
  targets: [bulb, lamp, light, heater]
- names: [cage, enclosure, crate, cage and perches]
  description: The cage or crate and its perches and fittings
  targets: [cage, crate, perch, kennel]
- names: [bedding, beds and mats, pet bed, resting place]
  description: Beds, mats and pads that the animal lies on
  targets: [bed, mat, pad, bedding]
- names: [housing, habitat, cages and beds, living quarters]
  description: Where the animal lives and sleeps, such as cages and beds
  targets: [cage, crate, perch, kennel, bed, mat, pad, bedding]
- names: [grooming, brushes and combs, grooming tools, coat care]
  description: Combs, brushes and shampoo for grooming the animal
  targets: [comb, brush, clipper, shampoo]
- names: [kit, test kit, kits, set of supplies]
  description: A kit of supplies, such as for testing water
  targets: [kit, test]
- names: [handles and lids, fittings, parts, stands lids and handles]
  description: The handles, lids, stands and other parts of it
  targets: [handle, lid, stand, anchor]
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
- names: [noise level, loudness, how noisy it is, quietness]
  description: How much unwanted noise it makes in use
  targets: [noise]
  cues: [noisy, quiet, quieter, silent, too loud, noise, rattles, hum, hiss]
- names: [fit, compatibility, whether it fits, how well it fits]
  description: Whether it fits the thing it is meant to go with
  targets: [fit, fitting]
  cues: [fit, fits, fitted, compatible, snug, snugly]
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
- names: [taste, flavour, how it tastes, tastiness, flavor]
  description: How it tastes and how good its flavour is
  targets: [taste, tasting, tasted, flavor, flavored, flavour, aftertaste]
  cues: [taste, tastes, tasted, tasting, tasty, delicious, yummy, yum, flavor, flavorful, flavors, bland, tasteless, aftertaste]
- names: [ingredients, what is in it, ingredient list, composition]
  description: What the product contains and how natural that is
  targets: [ingredient, additive, preservative, organic]
  cues: [ingredients, organic, all natural, chemicals, artificial, preservatives, additives, gmo]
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
