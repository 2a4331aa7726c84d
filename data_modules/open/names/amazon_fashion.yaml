# Model-written names for the targets and opinion words of DMASTE (fashion).
- names: [fit, size, sizing, size and fit, how it fits]
  description: Whether it fits and runs true to size
  targets: [fit, fitting, size, sizing, sized, length, width, chart, medium]
  cues: [fit, fits, fitted, size, sized, small, smaller, large, larger, too big, bigger, little big, runs big, tight, snug, loose, baggy, narrow, wide, too long, too short, roomy]
- names: [length, how long it is, leg and sleeve length, cut length]
  description: Whether it is long enough or too long
  targets: [length, inseam]
  cues: [too long, too short, long enough, shorter, length]
- names: [width, roominess, narrow or wide fit, how wide it is]
  description: Whether it is cut too narrow or too wide
  targets: [width]
  cues: [narrow, wide, wider]
- names: [comfort and fit, wearability, how it wears, feel when worn]
  description: How well it fits and how comfortable it is
  targets: [fit, fitting, size, sizing, sized, length, width, chart, medium, comfort]
  cues: [fit, fits, fitted, size, sized, small, smaller, large, larger, too big, bigger, little big, runs big, tight, snug, loose, baggy, narrow, wide, too long, too short, roomy, comfortable, comfortably, comfy, uncomfortable, comfort, ergonomic, hurt, hurts, blisters]
- names: [softness, feel, texture, feel against the skin]
  description: How soft or rough it feels to the touch
  targets: [feel, texture]
  cues: [soft, softer, itchy, scratchy, stiff, rough, silky]
- names: [fabric, cloth, textile, fabric and lining]
  description: The cloth that it is made from
  targets: [fabric, cotton, wool, polyester, nylon, fleece, liner, lining, cloth, material]
- names: [thickness, how thick it is, thin or thick, heft of the fabric]
  description: How thick or thin the material is
  targets: [thickness]
  cues: [thick, thin, thicker, thinner, see through]
- names: [warmth, insulation, keeping warm, how warm it is]
  description: How well it keeps the wearer warm
  targets: [warmth, insulation]
  cues: [warm, warmer, toasty]
- names: [weather protection, warmth and dryness, all-weather wear, climate comfort]
  description: How it copes with cold, heat, sweat and rain
  targets: [warmth, insulation, vent]
  cues: [waterproof, water resistant, breathable, breathes, sweat, sweaty, warm, warmer, toasty]
- names: [support, cushioning, padding, support and cushioning]
  description: How much support and cushioning it gives the body
  targets: [support, padding, cushion, cushioning, arch, insole]
  cues: [support, supportive, cushioned, padded]
- names: [shrinking and fading, laundering, how it washes, wash results]
  description: How it comes out of the wash
  cues: [shrink, shrank, shrunk, shrinks, washes, washed, washing, wrinkle, wrinkles, faded, fades]
- names: [shoes, footwear, shoes and boots, sneakers and other shoes]
  description: Shoes, sneakers, boots and sandals worn on the feet
  targets: [shoe, sneaker, boot, sandal, slipper, converse, chucks]
- names: [sole, soles and heels, outsole, tread]
  description: The soles and heels underneath a shoe
  targets: [sole, heel, tread, outsole]
- names: [shoe parts, sole toe and upper, shoe construction, parts of the shoe]
  description: The sole, heel, toe, upper and laces of a shoe
  targets: [sole, heel, tread, outsole, toe, upper, lace, tongue, insole]
- names: [trousers, pants, jeans and pants, bottoms]
  description: Trousers, jeans, shorts and overalls worn on the legs
  targets: [pant, jean, trouser, shorts, overalls, dickies, leg]
- names: [tops, shirts, shirts and sweatshirts, upper-body clothing]
  description: Shirts, sweatshirts and jackets worn on the upper body
  targets: [shirt, t-shirt, -shirt, tee, sweatshirt, hoodie, jacket, coat, sweater, sleeve]
- names: [hosiery, socks and tights, socks, legwear]
  description: Socks, tights and stockings worn on feet and legs
  targets: [sock, tights, pantyhose, fishnet, stocking]
- names: [underwear, bras, lingerie, undergarments]
  description: Bras and other garments worn under the clothes
  targets: [bra, underwear, brief, boxer, panty]
- names: [costume, fancy dress, costumes, dress-up outfit]
  description: Costumes that are worn for dressing up
  targets: [costume]
- names: [clothing, clothes, garments, apparel]
  description: Garments of any kind, such as trousers, shirts and socks
  targets: [pant, jean, trouser, shorts, overalls, dickies, leg, shirt, t-shirt, -shirt, tee, sweatshirt, hoodie, jacket, coat, sweater, sleeve, sock, tights, pantyhose, fishnet, stocking, bra, underwear, brief, boxer, panty, costume, dress]
- names: [watch, wristwatch, timepiece, watch and dial]
  description: A watch, including its face and numbers
  targets: [watch, face, dial]
- names: [strap, band, straps and bands, strap or band]
  description: The straps or bands that hold it on
  targets: [strap, band, wristband, adjuster]
- names: [hats and gloves, headwear and gloves, caps and gloves, hand and head wear]
  description: Hats, caps and gloves worn on head and hands
  targets: [hat, cap, glove, beanie, mitten]
- names: [bags, bags and wallets, luggage, carrying gear]
  description: Bags, packs, cases and wallets for carrying things
  targets: [bag, pack, backpack, wallet, case, purse, basket]
- names: [accessories, fashion accessories, things worn with clothes, add-ons to an outfit]
  description: Watches, belts, hats, gloves and other worn accessories
  targets: [watch, face, dial, hat, cap, glove, beanie, mitten, belt, wallet, scarf]
- names: [zipper, zip, zippers, zip fastener]
  description: The zipper and how well it opens and closes
  targets: [zipper, zip]
  cues: [zipper]
- names: [fastenings, closures, zips buttons and buckles, fasteners]
  description: The zippers, buttons, buckles, laces and clips that close it
  targets: [zipper, zip, button, buckle, lace, clip, hook, snap, velcro, clasp]
  cues: [zipper]
- names: [stitching, seams, sewing, seams and hems]
  description: How neatly and strongly it is sewn
  targets: [stitching, seam, stitch, hem, thread]
  cues: [stitching, sewn, seams, stitched]
- names: [pockets, pocket, pocket space, compartments]
  description: The pockets and how much they hold
  targets: [pocket, compartment]
  cues: [pockets]
- names: [waist, waistband, waist and elastic, fit at the waist]
  description: The waistband and its elastic, and how they sit
  targets: [waist, waistband, elastic]
  cues: [waist]
- names: [garment details, trimmings, seams pockets and fastenings, finishing details]
  description: Seams, pockets, waistbands, fastenings and other sewn details
  targets: [zipper, zip, button, buckle, lace, clip, hook, snap, velcro, clasp, stitching, seam, stitch, hem, thread, pocket, compartment, waist, waistband, elastic]
  cues: [zipper, stitching, sewn, seams, stitched, pockets, waist]
- names: [knives and tools, blades, cutting tools, knife or tool]
  description: Knives, hatchets and other tools, and their blades
  targets: [knife, knive, blade, hatchet, tool]
  cues: [sharp, dull]
- names: [handle, grip, handles, hold]
  description: The handle and how good a grip it gives
  targets: [handle, grip]
  cues: [grip, slippery]
- names: [camping gear, outdoor equipment, camp kit, tents and stoves]
  description: Tents, stoves, lanterns and other gear for camping
  targets: [tent, stove, lantern, cooler, grill, pan, hatchet, whistle]
- names: [sports equipment, exercise gear, sporting goods, fitness and games equipment]
  description: Balls, nets, mats and other gear for sport and exercise
  targets: [ball, cannonball, net, mat, discus, frisbee, target, bow, flexbar, exercise, scope]
- names: [bike accessories, cycling gear, bicycle parts, bike add-ons]
  description: Mirrors, racks, seats and other parts for a bicycle
  targets: [mirror, rack, seat, horn, bike, basket, tube]
- names: [flags, pennants, flags and banners, fan banners]
  description: Flags and pennants that are hung on display
  targets: [flag, pennant, banner]
- names: [water bottles, drinking gear, bottles and cups, drinkware]
  description: Bottles and cups for carrying and drinking water
  targets: [bottle, cup]
- names: [durability, sturdiness, how well it holds up, ruggedness, resistance to wear]
  description: How well it stands up to use without breaking or wearing out
  targets: [durability, sturdiness]
  cues: [durable, sturdy, sturdier, flimsy, fragile, rugged, tough, indestructible, broke, breaks, broken, cracked, snapped, ripped, tore, torn, frayed, fell apart, falls apart, falling apart, fall apart, came apart, fell off, held up, holds up, hold up, holding up, heavy duty, wore out, worn out, wear out, lasted, lasts, lasting, last long, last a long, last forever, last for, rusted]
- names: [build quality, workmanship, construction, how well it is made, quality]
  description: How well the product is made and put together
  targets: [quality, made, built, build, construction, constructed, weld, craftsmanship, workmanship]
  cues: [quality, well made, well-made, made well, well built, well constructed, cheaply, poorly made, solid, solidly, junk, crafted]
- names: [quality and durability, robustness, build and longevity, made to last]
  description: How well it is made and how long it lasts
  targets: [durability, sturdiness, quality, made, built, build, construction, constructed, weld, craftsmanship, workmanship]
  cues: [durable, sturdy, sturdier, flimsy, fragile, rugged, tough, indestructible, broke, breaks, broken, cracked, snapped, ripped, tore, torn, frayed, fell apart, falls apart, falling apart, fall apart, came apart, fell off, held up, holds up, hold up, holding up, heavy duty, wore out, worn out, wear out, lasted, lasts, lasting, last long, last a long, last forever, last for, rusted, quality, well made, well-made, made well, well built, well constructed, cheaply, poorly made, solid, solidly, junk, crafted]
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
- names: [weight, heaviness, how heavy it is, lightness]
  description: How light or heavy it is to hold or carry
  targets: [weight, heft]
  cues: [lightweight, light weight, weight, weighs, too heavy, heavier, lighter, hefty, very light, bit heavy, little heavy]
- names: [ease of use, usability, convenience, user friendliness]
  description: How simple and convenient the product is to use
  targets: [usability, operation]
  cues: [easy to use, simple to use, easier to use, hard to use, difficult to use, ease of use, user friendly, easy to operate, easy to adjust, easy to handle, intuitive, convenient, inconvenient, handy, awkward, cumbersome]
- names: [installation, setup, assembly, putting it together]
  description: How easy it is to install, assemble or set up
  targets: [install, installation, installed, setup, assembly, assemble, mounting]
  cues: [install, installed, installing, installation, assemble, assembled, assembly, set up, setup, put together]
- names: [performance, effectiveness, how well it works, doing its job, functionality]
  description: How well the product does the job it is meant for
  targets: [work, worked, working, performance, perform, function, functionality, result]
  cues: [works, worked, work great, work well, work fine, work perfectly, not work, effective, ineffective, the job, its job, great job, good job, the trick, useless, performs, like a charm]
- names: [comfort, ergonomics, how comfortable it is, comfort in use]
  description: How comfortable it is to wear, hold or use
  targets: [comfort]
  cues: [comfortable, comfortably, comfy, uncomfortable, comfort, ergonomic, hurt, hurts, blisters]
- names: [ease of cleaning, cleanup, washing it, upkeep]
  description: How easy the product is to wash and keep clean
  targets: [cleanup]
  cues: [easy to clean, hard to clean, difficult to clean, easier to clean, easy to wash, dishwasher, washable, cleans up, washes well, cleans easily]
- names: [accuracy, precision, how accurate it is, exactness]
  description: How accurate and precise its readings or results are
  targets: [accuracy, precision]
  cues: [accurate, accurately, inaccurate, precise, accuracy]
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
