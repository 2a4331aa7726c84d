# Model-written names for the targets and opinion words of DMASTE (beauty).
- names: [texture, consistency, feel, how it feels]
  description: The consistency of the product and how it feels on
  targets: [texture, consistency, feel, feeling]
  cues: [creamy, greasy, sticky, oily, runny, watery, silky, thick, thin, chalky, gritty, goopy, tacky]
- names: [sensory experience, feel and smell, scent and texture, how it feels and smells]
  description: How the product smells and feels while in use
  targets: [texture, consistency, feel, feeling, smell, smelling, scent, odor, aroma, fragrance]
  cues: [creamy, greasy, sticky, oily, runny, watery, silky, thick, thin, chalky, gritty, goopy, tacky, smell, smells, smelled, smelling, smelly, scent, scented, odor, stinks, aroma, fragrant]
- names: [hydration, moisture, moisturising effect, relief from dryness]
  description: How well it moisturises, or whether it dries you out
  targets: [hydrating, hydration, moisture, moisturizing]
  cues: [hydrating, hydrated, hydrates, moisturizing, moisturizes, moisturized, moisture, drying, dry out, dried out]
- names: [irritation, gentleness, skin reaction, kindness to skin]
  description: Whether it is gentle or causes irritation and breakouts
  cues: [irritation, irritate, irritating, irritated, gentle, harsh, sting, stings, burn, burning, burns, rash, itchy, breakouts, break out, allergic, sensitive, soothing]
- names: [wear time, staying power, longevity, how long it lasts]
  description: How long the product or its effect lasts
  targets: [wear]
  cues: [lasts, lasted, lasting, last long, last for, all day, chip, chips, chipped, chipping, stays on, fades, wears off]
- names: [application, ease of applying, how it goes on, spreadability]
  description: How easily and evenly the product goes on
  targets: [application, applicator]
  cues: [apply, applies, applied, application, goes on, go on, glides, streaky, streaks, spreads, blends, absorbs, absorbed]
- names: [coverage, pigmentation, opacity, how well it covers]
  description: How fully it covers and how strong its pigment is
  targets: [coverage, pigment, pigmentation]
  cues: [coverage, covers, sheer, opaque, pigmented]
- names: [finish, shine, shimmer and sparkle, sheen]
  description: The shine, sparkle or matte finish that it leaves
  targets: [finish, shimmer, sparkle, glitter, shine]
  cues: [shiny, shine, shimmer, shimmery, sparkle, sparkly, glitter, glossy, matte]
- names: [colour and finish, cosmetic result, look once applied, shade and coverage]
  description: The colour, coverage and finish once it is on
  targets: [color, colour, shade, pink, red, blue, yellow, coverage, pigment, pigmentation, finish, shimmer, sparkle, glitter, shine, look]
  cues: [color, colors, colorful, colored, vibrant, faded, fades, coverage, covers, sheer, opaque, pigmented, shiny, shine, shimmer, shimmery, sparkle, sparkly, glitter, glossy, matte]
- names: [lather, foam, suds, how it lathers]
  description: How much lather or foam the product makes
  targets: [lather, sud, suds, foam]
  cues: [lather, lathers, foam, foams, suds]
- names: [cleansing, cleaning power, how clean it leaves you, washing action]
  description: How well it cleans the skin or hair
  targets: [clean, cleansing]
  cues: [cleans, cleanses, cleansing]
- names: [formula, formulation, product formula, how it is formulated]
  description: The formula of the product and any changes to it
  targets: [formula, formulation, property]
  cues: [formula]
- names: [shampoo, hair wash, shampoos, hair cleanser]
  description: Shampoo and how well it washes the hair
  targets: [shampoo]
- names: [conditioner, hair conditioner, conditioners, conditioning treatment]
  description: Hair conditioner and how it leaves the hair
  targets: [conditioner]
- names: [styling tools, hair appliances, dryers and irons, heated hair tools]
  description: Hair dryers, straighteners and curling irons used for styling
  targets: [iron, dryer, barrel, straightener, curler]
- names: [hair care, hair products, hair, products for the hair]
  description: Products and tools for washing and styling the hair
  targets: [shampoo, conditioner, iron, dryer, barrel, straightener, curler, hair, hairspray]
  cues: [frizz, frizzy]
- names: [nail polish, nail varnish, nail products, lacquer]
  description: Nail polish, including base coats and top coats
  targets: [polish, nailpolish, shellac, basecoat, topcoat, coat, lacquer, vinylux, essie, nail]
- names: [creams and lotions, moisturiser, lotion, cream]
  description: Creams, lotions and balms that are rubbed into the skin
  targets: [cream, lotion, moisturizer, balm, butter]
- names: [soap, cleansers, soaps and washes, body and face wash]
  description: Soaps, washes and scrubs for cleaning the skin
  targets: [soap, wash, cleanser, bar, scrub, bath]
- names: [sunscreen, sun protection, sunblock, SPF]
  description: Sunscreen and how well it protects from the sun
  targets: [sunscreen, sunblock, spf]
  cues: [spf, sunburn]
- names: [serums and toners, serum or toner, skin treatments, facial treatments and oils]
  description: Serums, toners, oils and masks used as treatments
  targets: [serum, toner, oil, mask]
- names: [skin care, skincare products, products for the skin, face and body care]
  description: Products that clean, treat, moisturise or protect the skin
  targets: [cream, lotion, moisturizer, balm, butter, soap, wash, cleanser, bar, scrub, bath, sunscreen, sunblock, spf, serum, toner, oil, mask, skin]
  cues: [spf, sunburn]
- names: [makeup, cosmetics, make-up products, colour cosmetics]
  description: Makeup such as powder, pencils, foundation and lipstick
  targets: [powder, pencil, foundation, lipstick, mascara, concealer, blush, makeup, compact, eyeliner]
- names: [shaving, shave, shaving products, quality of the shave]
  description: Shaving products and the shave that they give
  targets: [shave, shaving, razor, aftershave, proraso]
  cues: [shave]
- names: [perfume and deodorant, personal fragrance products, perfumes and body sprays, cologne or deodorant]
  description: Perfumes, colognes and deodorants worn on the body
  targets: [perfume, cologne, deodorant]
- names: [gels and sprays, gel or spray, sprays and gels, gel and mist products]
  description: Products that come as a gel or a spray
  targets: [gel, spray, mist]
- names: [container, bottle, bottle or tube, dispenser]
  description: The bottle, tube, jar or pump that holds the product
  targets: [bottle, tube, container, jar, pump, cap, dispenser]
- names: [brush, applicator, brushes, brush or wand]
  description: The brush or applicator used to put it on
  targets: [brush, applicator, wand]
- names: [candles, candle, scented candles, home fragrance]
  description: Scented candles and how well they burn
  targets: [candle]
- names: [toothpaste, oral care, dental care, tooth care products]
  description: Toothpaste and other products for the teeth and mouth
  targets: [toothpaste, toothbrush, mouthwash]
- names: [sets and samples, kits and samples, gift sets and testers, bundles]
  description: Sets of several products, and samples that come with them
  targets: [set, kit, sample]
- names: [cord, power cord, cable, lead]
  description: The power cord of a beauty appliance
  targets: [cord]
- names: [smell, odour, scent, how it smells]
  description: How the product smells, whether pleasant or unpleasant
  targets: [smell, smelling, scent, odor, aroma, fragrance]
  cues: [smell, smells, smelled, smelling, smelly, scent, scented, odor, stinks, aroma, fragrant]
- names: [colour, color, shade, colouring]
  description: The colour of the product and how it looks in person
  targets: [color, colour, shade, pink, red, blue, yellow]
  cues: [color, colors, colorful, colored, vibrant, faded, fades]
- names: [ease of use, usability, convenience, user friendliness]
  description: How simple and convenient the product is to use
  targets: [usability, operation]
  cues: [easy to use, simple to use, easier to use, hard to use, difficult to use, ease of use, user friendly, easy to operate, easy to adjust, easy to handle, intuitive, convenient, inconvenient, handy, awkward, cumbersome]
- names: [performance, effectiveness, how well it works, doing its job, functionality]
  description: How well the product does the job it is meant for
  targets: [work, worked, working, performance, perform, function, functionality, result]
  cues: [works, worked, work great, work well, work fine, work perfectly, not work, effective, ineffective, the job, its job, great job, good job, the trick, useless, performs, like a charm]
- names: [ingredients, what is in it, ingredient list, composition]
  description: What the product contains and how natural that is
  targets: [ingredient, additive, preservative, organic]
  cues: [ingredients, organic, all natural, chemicals, artificial, preservatives, additives, gmo]
- names: [availability, ease of finding it, stock, where to get it]
  description: How easy the product is to find for sale
  targets: [availability]
  cues: [hard to find, discontinued, available, to find it, to find this, in stores]
- names: [quantity, amount, pack size, how much you get]
  description: How much of the product you get in a pack
  targets: [size, amount, quantity, bulk, serving, portion]
  cues: [amount, long way, quantity, generous]
- names: [size and weight, bulk, portability, form factor]
  description: How big and heavy it is, and how easily carried
  targets: [size, sized, sizing, length, width, height, dimension, thickness, weight, heft]
  cues: [portable, easy to carry, easy to store, size, sized, small, smaller, large, larger, too big, bigger, tiny, compact, bulky, too short, too long, long enough, big enough, narrow, roomy, lightweight, light weight, weight, weighs, too heavy, heavier, lighter, hefty, very light, bit heavy, little heavy]
- names: [size, dimensions, how big it is, proportions]
  description: Whether it is the right size, too big or too small
  targets: [size, sized, sizing, length, width, height, dimension, thickness]
  cues: [size, sized, small, smaller, large, larger, too big, bigger, tiny, compact, bulky, too short, too long, long enough, big enough, narrow, roomy]
- names: [weight, heaviness, how heavy it is, lightness]
  description: How light or heavy it is to hold or carry
  targets: [weight, heft]
  cues: [lightweight, light weight, weight, weighs, too heavy, heavier, lighter, hefty, very light, bit heavy, little heavy]
- names: [build quality, workmanship, construction, how well it is made, quality]
  description: How well the product is made and put together
  targets: [quality, made, built, build, construction, constructed, weld, craftsmanship, workmanship]
  cues: [quality, well made, well-made, made well, well built, well constructed, cheaply, poorly made, solid, solidly, junk, crafted]
- names: [durability, sturdiness, how well it holds up, ruggedness, resistance to wear]
  description: How well it stands up to use without breaking or wearing out
  targets: [durability, sturdiness]
  cues: [durable, sturdy, sturdier, flimsy, fragile, rugged, tough, indestructible, broke, broken, cracked, snapped, ripped, tore, torn, frayed, fell apart, falls apart, falling apart, fall apart, came apart, fell off, held up, holds up, hold up, holding up, heavy duty, wore out, worn out, wear out, rusted]
- names: [quality and durability, robustness, build and longevity, made to last]
  description: How well it is made and how long it lasts
  targets: [durability, sturdiness, quality, made, built, build, construction, constructed, weld, craftsmanship, workmanship]
  cues: [durable, sturdy, sturdier, flimsy, fragile, rugged, tough, indestructible, broke, broken, cracked, snapped, ripped, tore, torn, frayed, fell apart, falls apart, falling apart, fall apart, came apart, fell off, held up, holds up, hold up, holding up, heavy duty, wore out, worn out, wear out, rusted, quality, well made, well-made, made well, well built, well constructed, cheaply, poorly made, solid, solidly, junk, crafted]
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
