- names: [overall, general, product, overall satisfaction, recommendation, the purchase, would buy again]
  description: The product as a whole, with no particular aspect singled out
  categories: [overall]
- names: [build quality, quality, materials, construction, sturdiness, workmanship, how well made it is]
  description: How well it is made and from what materials
  categories: [build_quality]
- names: [durability, longevity, lifespan, reliability, how long it lasts, wear and tear, breakdowns]
  description: How long it lasts without breaking or wearing out
  categories: [durability]
- names: [performance, effectiveness, functionality, how well it works, results, does the job]
  description: How well it does the job it is meant for
  categories: [performance]
- names: [ease of use, usability, user friendliness, convenience, handling, operation, simplicity]
  description: How simple and convenient it is to use
  categories: [ease_of_use]
- names: [assembly, installation, setup, putting it together, ease of assembly, mounting and fitting]
  description: How easy it is to assemble or install
  categories: [assembly]
- names: [instructions, manual, documentation, user guide, directions, instruction booklet]
  description: How clear and complete the supplied instructions are
  categories: [instructions]
- names: [appearance, looks, design, style, aesthetics, visual appeal]
  description: How it looks, including its style and colour
  categories: [appearance]
- names: [size, dimensions, size and weight, capacity and bulk, product size, how big it is]
  description: Whether it is the right size for its purpose
  categories: [size]
- names: [price, value for money, cost, value, affordability, pricing, bang for the buck]
  description: What it costs and whether it is worth the money
  categories: [price]
- names: [delivery, shipping, dispatch, delivery service, shipment, logistics]
  description: How quickly and reliably the order is delivered
  categories: [delivery]
- names: [packaging, packing, wrapping, how it was packed, box and padding]
  description: How well it is packed and protected
  categories: [packaging]
- names: [customer service, support, customer care, seller communication, help desk, service]
  description: How the seller or maker deals with questions and problems
  categories: [customer_service]
- names: [returns, refunds, returns and warranty, refund process, exchanges and replacements, getting money back]
  description: Sending it back for a refund or an exchange
  categories: [returns]
- names: [noise, noise level, loudness, quietness, operating noise, how loud it is]
  description: How much noise it makes in use
  categories: [noise]
- names: [battery, battery life, charging, runtime, battery and charging]
  description: How long the battery lasts and how it charges
  categories: [battery]
- names: [comfort, ergonomics, comfiness, how comfortable it is, cushioning and support]
  description: How comfortable it is to use, hold or rest on
  categories: [comfort]
- names: [safety, hazards, product safety, risk of injury, safe to use]
  description: Whether it is safe to use or could cause harm
  categories: [safety]
- names: [ease of cleaning, maintenance, cleanup, upkeep, washability, care and cleaning]
  description: How easy it is to clean and maintain
  categories: [cleaning]
- names: [as described, listing accuracy, product description, matches the photos, truth in advertising, accuracy of description]
  description: Whether it matches its description and pictures
  categories: [as_described]
- names: [shipping and packaging, fulfilment, order fulfillment, packing and delivery]
  description: How the order is packed and delivered
  categories: [delivery, packaging]
- names: [after-sales, after sales service, support and returns, post-purchase care]
  description: Customer service, returns and refunds after the purchase
  categories: [customer_service, returns]
- names: [quality and durability, robustness, build and longevity, solidity]
  description: How well it is made and how long it lasts
  categories: [build_quality, durability]
- names: [getting started, setup and instructions, assembly and manual, initial setup experience]
  description: Putting it together and the instructions for doing so
  categories: [assembly, instructions]
- names: [physical design, form factor, size and looks, style and proportions]
  description: How it looks and how big it is
  categories: [appearance, size]
- names: [practicality, everyday use, use and care, day to day convenience]
  description: How easy it is to use and keep clean
  categories: [ease_of_use, cleaning]
- names: [seller, retailer, shopping experience, vendor, the store]
  description: The seller's listing, delivery, packing, service and returns
  categories: [delivery, packaging, customer_service, returns, as_described]
- names: [controls, buttons, knobs and switches, control panel]
  targets: [button, control, dial, knob, switch, remote, panel, trigger, touchscreen]
- names: [fasteners, screws, nuts and bolts, fixings]
  targets: [screw, bolt, nut, dowel, bracket, fixing, anchor]
- names: [motor, engine, motor and pump, drive unit]
  targets: [motor, compressor, pump, engine]
- names: [courier, delivery driver, carrier, delivery crew]
  targets: [courier, driver, carrier, postman, crew]
- names: [upholstery, fabric, textiles, covers and cushions]
  targets: [fabric, upholstery, velvet, leather, cover, cushion, stitching]
- names: [colour, color, paint and finish, shade]
  targets: [colour, color, paint, finish, shade]
- names: [blades, cutting edge, blades and bits, cutters]
  targets: [blade, bit, knife]
- names: [seating, chairs, sofas and chairs, seats]
  targets: [chair, sofa, couch, seat, stool, recliner, armchair, bench]
- names: [app, companion app, software, mobile app]
  targets: [app, software, firmware]
- names: [handle, grip, handles and grips, handgrip]
  targets: [handle, grip]
- names: [drawers, storage compartments, shelves and drawers, shelving]
  targets: [drawer, shelf, compartment]
