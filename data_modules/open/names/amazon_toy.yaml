# Model-written names for the targets and opinion words of DMASTE (toy).
- names: [fun, play value, entertainment, enjoyment]
  description: How much fun it is to play with
  targets: [play, gameplay]
  cues: [fun, entertaining, entertained, entertains, addictive, addicting, exciting, boring, bored, blast, hours of]
- names: [educational value, learning, what it teaches, developmental benefit]
  description: What children learn or practise by playing with it
  targets: [learning]
  cues: [educational, teaches, teach, learning, motor skills, imagination, creativity]
- names: [difficulty, challenge, learning curve, how hard it is]
  description: How easy or hard it is to learn and play
  targets: [difficulty, challenge, rule]
  cues: [challenging, challenge, easy to learn, easy to play, easy to understand, too easy, too hard, confusing, complicated]
- names: [age suitability, right age, age range, who it suits]
  description: Which ages of player the toy is suited to
  targets: [age]
  cues: [age, ages, adults, too young, toddlers]
- names: [play experience, fun and challenge, playing with it, playability]
  description: How enjoyable and how challenging it is to play
  targets: [play, gameplay, difficulty, challenge, rule]
  cues: [fun, entertaining, entertained, entertains, addictive, addicting, exciting, boring, bored, blast, hours of, challenging, challenge, easy to learn, easy to play, easy to understand, too easy, too hard, confusing, complicated]
- names: [realism, lifelike detail, how realistic it is, detailing]
  description: How lifelike and finely detailed the toy is
  targets: [detail]
  cues: [realistic, lifelike, detailed]
- names: [softness, feel, cuddliness, texture]
  description: How soft and pleasant it is to touch
  targets: [feel, texture, fur]
  cues: [soft, cuddly, plush]
- names: [sound, sounds and music, noise, volume]
  description: The sounds it makes and how loud they are
  targets: [sound, music, noise, song, volume]
  cues: [loud, noisy, quiet, sound, sounds]
- names: [gift suitability, as a present, gift, giving it as a gift]
  description: How good it is to give as a present
  targets: [gift, present]
  cues: [gift]
- names: [game, games, board game, tabletop game]
  description: Board games, card games and other games with rules
  targets: [game]
- names: [puzzle, jigsaw, puzzles, jigsaw puzzle]
  description: Jigsaws and other puzzles to be solved
  targets: [puzzle, jigsaw]
- names: [games and puzzles, tabletop play, puzzles and board games, table games]
  description: Games and puzzles that are played at a table
  targets: [game, puzzle, jigsaw]
- names: [puppet, puppets, hand puppet, glove puppet]
  description: Puppets that are worked with the hand
  targets: [puppet]
- names: [dolls and figures, figurines, action figures and dolls, character toys]
  description: Dolls, figures and toy animals to play with
  targets: [doll, figure, figurine, animal, bird, duck]
- names: [puppets and dolls, toy characters, figures and soft toys, pretend-play characters]
  description: Puppets, dolls, figures and toy animals of any kind
  targets: [puppet, doll, figure, figurine, animal, bird, duck]
- names: [face, facial features, eyes and face, expression]
  description: The face, eyes and whiskers of a toy
  targets: [face, eye, whisker, mouth]
- names: [toy vehicles, cars and trains, toy cars, vehicles]
  description: Toy cars, trucks, trains and other vehicles
  targets: [car, truck, train]
- names: [blocks, building blocks, construction toys, bricks]
  description: Blocks and bricks that are used for building
  targets: [block, brick, lego]
- names: [arts and crafts, craft supplies, creative materials, modelling and beads]
  description: Clay, beads, slime and other materials for making things
  targets: [clay, bead, slime, crayon, marker, dough]
- names: [play equipment, tents and swings, play furniture, large play items]
  description: Tents, swings, tables and other large things to play on
  targets: [tent, swing, table, pole, slide]
- names: [musical toys, toy instruments, music makers, drums and shakers]
  description: Drums and other toys for making music
  targets: [drum, rainmaker, piano, xylophone]
- names: [cards, playing cards, cards and questions, deck]
  description: The cards of a game and what is on them
  targets: [card, deck, question, guestion]
- names: [pieces, parts, components, bits]
  description: The separate pieces and parts that come with it
  targets: [piece, part, coin, token]
  cues: [pieces, missing]
- names: [contents, what is included, cards and pieces, game components]
  description: The pieces, cards and other things in the box
  targets: [piece, part, coin, token, card, deck, question, guestion, board]
  cues: [pieces, missing]
- names: [artwork, pictures, illustrations, graphics]
  description: The pictures and artwork that are printed on it
  targets: [picture, artwork, illustration, image, graphic]
- names: [paint, paintwork, finish, painted finish]
  description: The paint and finish on the toy
  targets: [paint, finish]
  cues: [painted, paint]
- names: [storage, case, carrying case, storage container]
  description: The case, bag or tray that it is kept in
  targets: [case, bag, tray, chest, lid, storage]
  cues: [easy to store]
- names: [toy dishes, play plates and cups, play tableware, plates and cups]
  description: Plates and cups that come in a play set
  targets: [plate, cup]
- names: [book, booklet, books, storybook]
  description: A book that is, or comes with, the toy
  targets: [book, booklet]
- names: [magic tricks, tricks, conjuring, magic]
  description: Magic tricks and how well they come off
  targets: [trick, magic]
- names: [moving parts, buttons and doors, mechanisms, working parts]
  description: The buttons, doors and other parts that move
  targets: [button, door, dispenser, mechanism, wheel]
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
- names: [battery, batteries, battery life, runtime]
  description: The batteries and how long they keep their charge
  targets: [battery]
  cues: [battery, batteries]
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
