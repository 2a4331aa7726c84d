# Model-written names for the categories and targets of MEMD-ABSA (Clothing).

# Source categories. "bottom" is mostly tights; "clothing" is an item whose kind the text leaves open.
- names: [bottom general, bottoms overall, legwear overall, verdict on the tights or pants, legwear in general]
  description: Trousers, tights or other legwear judged as a whole
  categories: ["bottom#general"]
- names: [bottom looking, look of the bottoms, legwear appearance, how the tights or pants look, legwear style]
  description: How the trousers, tights or other legwear look
  categories: ["bottom#looking"]
- names: [bottom quality, quality of the bottoms, legwear quality, legwear comfort and durability, quality of tights and pants]
  description: How comfortable, durable and well made the legwear is
  categories: ["bottom#quality"]
- names: [bottom size, fit of the bottoms, legwear sizing, legwear fit, how the tights or pants fit]
  description: How well the trousers, tights or other legwear fit
  categories: ["bottom#size"]
- names: [clothing general, clothing overall, clothing in general, verdict on the clothing]
  description: An item of clothing judged as a whole
  categories: ["clothing#general"]
- names: [clothing looking, clothing appearance, look of the clothing, clothing style]
  description: How an item of clothing looks and its style
  categories: ["clothing#looking"]
- names: [clothing quality, quality of the clothing, clothing comfort and durability, how the clothing is made]
  description: How comfortable, durable and well made the clothing is
  categories: ["clothing#quality"]
- names: [clothing size, clothing fit, clothing sizing, how the clothing fits]
  description: How well the clothing fits and runs to size
  categories: ["clothing#size"]
- names: [service, service general, seller service, shipping and service, delivery and returns, ordering experience]
  description: The seller's service, including delivery and returns
  categories: ["service#general"]
- names: [shoes general, shoes overall, footwear overall, verdict on the shoes, shoes in general]
  description: The shoes as a whole, with no aspect singled out
  categories: ["shoes#general"]
- names: [shoes looking, look of the shoes, shoe style, shoe appearance, footwear design, how the shoes look]
  description: How the shoes look, including their style and colour
  categories: ["shoes#looking"]
- names: [shoes prices, shoe price, cost of the shoes, footwear prices, shoe value for money]
  description: What the shoes cost and whether they are worth it
  categories: ["shoes#prices"]
- names: [shoes quality, shoe quality, footwear quality, shoe comfort and durability, how the shoes are made]
  description: How comfortable, durable and well made the shoes are
  categories: ["shoes#quality"]
- names: [shoes size, shoe fit, shoe size, shoe sizing, footwear fit, how the shoes fit]
  description: How well the shoes fit and run to size
  categories: ["shoes#size"]
- names: [top general, tops overall, verdict on the top, shirts and tops in general]
  description: A shirt or other top judged as a whole
  categories: ["top#general"]
- names: [top looking, look of the top, shirt style, appearance of tops, how the top looks]
  description: How the shirt or other top looks
  categories: ["top#looking"]
- names: [top quality, quality of the top, shirt quality, comfort and durability of tops]
  description: How comfortable, durable and well made the top is
  categories: ["top#quality"]
- names: [top size, fit of the top, shirt fit, shirt sizing, how the top fits]
  description: How well the shirt or other top fits
  categories: ["top#size"]

# Entities
- names: [shoes, footwear, shoe, shoes and boots, the shoes]
  description: Anything about shoes, boots or other footwear
  categories: ["shoes#*"]
- names: [bottoms, legwear, bottom, tights and pants, lower body wear]
  description: Anything about trousers, tights or other legwear
  categories: ["bottom#*"]
- names: [tops, top, shirts and sweaters, upper body wear]
  description: Anything about shirts and other upper-body garments
  categories: ["top#*"]
- names: [clothing, clothes, apparel, garments]
  description: Anything about garments, as opposed to shoes
  categories: ["clothing#*", "top#*", "bottom#*", "socks#*"]
- names: [socks, sock, pairs of socks, the socks]
  description: Anything about socks, such as their fit or quality
  categories: ["socks#*"]

# Attributes
- names: [overall, general, overall satisfaction, overall impression, product, the item as a whole]
  description: The item as a whole, with no particular aspect singled out
  categories: ["clothing#general", "shoes#general", "top#general", "bottom#general", "socks#general"]
- names: [appearance, looks, look, style, aesthetics, how it looks, attractiveness]
  description: How the item looks, including its style and colour
  categories: ["*#looking"]
- names: [quality, product quality, comfort and quality, comfort and durability, feel and workmanship, how well it is made]
  description: How comfortable, durable and well made the item is
  categories: ["*#quality"]
- names: [size, fit, sizing, size and fit, true to size, how it fits]
  description: How well the item fits and runs to size
  categories: ["*#size"]
- names: [price, prices, cost, value for money, value, affordability]
  description: What the item costs and whether it is worth it
  categories: ["*#prices"]
- names: [brand, make, manufacturer, brand reputation]
  description: The brand that makes the clothes or shoes
  categories: ["*#brand"]

# By target
- names: [color, colour, shade, colors, hue]
  targets: [color, colour, shade, hue, tone, tint, dye, pink, black, white, tan, suntan, nude, beige, navy, red, blue, brown, grey, gray, green, purple]
- names: [fabric, material, materials, cloth, textile]
  targets: [fabric, material, cloth, textile, cotton, denim, nylon, polyester, spandex, lycra, wool, fleece, silk, knit, mesh, leather, suede, canvas]
- names: [leather, suede, leather upper, leatherwork]
  targets: [leather, suede, nubuck, hide, patent]
- names: [soles, sole, outsole, tread, soles and insoles]
  targets: [sole, outsole, insole, midsole, tread, footbed, footpad, traction, grip]
- names: [heels, heel, heel height, high heels]
  targets: [heel, wedge, stiletto, platform]
- names: [straps, strap, buckles, straps and laces]
  targets: [strap, buckle, lace, shoelace, velcro, thong]
- names: [cushioning, arch support, padding, foot support]
  targets: [support, arch, cushion, cushioning, padding, footbed, footpad, insole, insert]
- names: [toes, toe box, toe area, front of the shoe]
  targets: [toe, toebox]
- names: [sandals, flip flops, open shoes, summer shoes]
  targets: [sandal, flop, slide, thong]
- names: [boots, boot, booties, ankle boots]
  targets: [boot, bootie, wellie]
- names: [casual shoes, flats, moccasins, slip-ons, slippers and loafers]
  targets: [flat, moccasin, moc, loafer, slipper, clog, mule, sneaker, trainer]
- names: [tights, hosiery, pantyhose, stockings, nylons]
  targets: [tights, tight, hose, pantyhose, stocking, hosiery, nylon, legging, fishnet]
- names: [pants, trousers, jeans and shorts, slacks]
  targets: [pants, pant, trouser, jean, shorts, short, slack, capri, sweatpants, chino]
- names: [shirts, shirt, blouses, t-shirts]
  targets: [shirt, blouse, tee, tshirt, polo, tunic, tank, camisole]
- names: [sweatshirts, hoodies, sweaters, pullovers, jumpers]
  targets: [sweatshirt, hoodie, hoody, sweater, pullover, jumper, cardigan]
- names: [dresses, skirts, dress, dresses and skirts]
  targets: [dress, skirt, gown, petticoat, crinoline, tutu]
- names: [waistband, waist, elastic, waist band]
  targets: [waistband, waist, band, elastic, drawstring, waistline]
- names: [sleeves, arms, cuffs, sleeve length]
  targets: [sleeve, arm, cuff, armhole, shoulder]
- names: [zip, zipper, fastenings, buttons and zips]
  targets: [zip, zipper, button, fastener, fastening, snap, closure, clasp, hook, buckle, velcro]
- names: [stitching, seams, construction, workmanship]
  targets: [stitching, stitch, seam, hem, thread, sewing, construction, workmanship, craftsmanship]
- names: [lining, inside, interior, inner layer]
  targets: [lining, liner, inside, interior, fleece]
- names: [sheen, shine, shimmer, gloss]
  targets: [sheen, shine, shimmer, shimmeriness, shininess, gloss, sparkle, glitter, luster]
- names: [design, pattern, print, cut]
  targets: [design, pattern, print, cut, shape, logo, graphic, stripe, embroidery]
- names: [size chart, size guide, sizing information, measurements]
  targets: [chart, guide, guideline, measurement]
- names: [dimensions, length, width, length and width]
  targets: [length, width, height, inseam, dimension]
- names: [shipping, delivery, postage, shipment]
  targets: [shipping, delivery, shipment, postage, arrival, courier]
- names: [seller, vendor, retailer, store]
  targets: [seller, vendor, retailer, store, shop, merchant, company, amazon]
- names: [watch, watches, wristwatch, timepiece]
  targets: [watch, wristwatch, timepiece, dial]
