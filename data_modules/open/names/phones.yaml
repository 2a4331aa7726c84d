# Model-written names for the categories and targets of M-ABSA (phone, English).

# Source categories
- names: [after-sales service exchange warranty return, warranty and returns, after-sales service, returns, exchanges and refunds, after-sales support]
  description: Exchanges, returns and warranty service after the purchase
  categories: ["after-sales service#*"]
- names: [fuselage size, phone size, size, dimensions, body size, how big the phone is]
  description: How big or small the body of the phone is
  categories: ["appearance design#fuselage size"]
- names: [volume and speaker, speaker volume, loudness, loudspeaker, how loud it is]
  description: The loudspeaker and how loud it can go
  categories: ["audio/sound#volume and speaker"]
- names: [battery life, battery endurance, how long the battery lasts, time between charges, battery runtime]
  description: How long the battery lasts between charges
  categories: ["battery/longevity#battery life"]
- names: [charging speed, fast charging, charging time, how fast it charges, recharge time]
  description: How quickly the phone's battery charges up
  categories: ["battery/longevity#charging speed"]
- names: [battery general, battery overall, battery in general, verdict on the battery]
  description: The battery as a whole, with no aspect singled out
  categories: ["battery/longevity#general"]
- names: [promotional giveaways, free gifts, freebies, promotions, giveaways, branding and marketing]
  description: Free gifts and promotions that come with the phone
  categories: ["branding/marketing#*"]
- names: [recommendable, recommendation, would recommend, word of mouth, advice to other buyers]
  description: Whether the buyer would recommend the phone to others
  categories: ["buyer attitude#recommendable"]
- names: [repurchase and churn tendency, repurchase intent, would buy again, repeat purchase, churn]
  description: Whether the buyer would buy again or switch away
  categories: ["buyer attitude#repurchase and churn tendency"]
- names: [shopping experiences, shopping experience, purchase experience, buying experience, satisfaction with the purchase]
  description: How satisfying the experience of buying the phone was
  categories: ["buyer attitude#shopping experiences"]
- names: [camera general, camera overall, camera in general, verdict on the camera]
  description: The camera as a whole, with no aspect singled out
  categories: ["camera#general"]
- names: [audience groups, who it suits, target users, suitability for kids or seniors, intended user]
  description: Who the phone suits, such as children or older people
  categories: ["ease of use#audience groups"]
- names: [easy to use, simplicity, ease of setup and use, simple to operate, intuitiveness]
  description: How simple the phone is to set up and operate
  categories: ["ease of use#easy to use"]
- names: [lost and damaged, condition on arrival, damage in transit, arrived intact, lost or damaged parcels]
  description: Whether the parcel was lost or damaged in transit
  categories: ["logistics#lost and damaged"]
- names: [logistics speed, delivery speed, shipping speed, delivery time, how fast it arrived]
  description: How quickly the phone was shipped and delivered
  categories: ["logistics#speed"]
- names: [overall, general, phone, overall satisfaction, product, general impression, overall verdict, the device]
  description: The phone as a whole, with no particular aspect singled out
  categories: ["overall#overall"]
- names: [performance general, general performance, stability, performance overall, glitches and faults]
  description: How well the phone works in general, without glitches
  categories: ["performance#general"]
- names: [price level, purchase price, how expensive it is, affordability, price tag]
  description: How expensive or cheap the phone is
  categories: ["price#price"]
- names: [value for money, value, worth the money, bang for the buck, cost effectiveness]
  description: Whether the phone is worth what it costs
  categories: ["price#value for money"]
- names: [cell phone film, screen protector, protective film, tempered glass, screen guard]
  description: The protective film or glass for the screen
  categories: ["product accessories#cell phone film"]
- names: [charger, power adapter, charging plug, wall charger, included charger]
  description: The charger and whether one is included
  categories: ["product accessories#charger"]
- names: [headphones, earphones, earbuds, headset, included earphones]
  description: The earphones and whether they are included
  categories: ["product accessories#headphones"]
- names: [phone cases, case, phone cover, protective case, cover]
  description: The protective case or cover for the phone
  categories: ["product accessories#phone cases"]
- names: [memory, storage, storage space, internal storage, storage capacity]
  description: How much storage space the phone has
  categories: ["product configuration#memory"]
- names: [product packaging general, packaging overall, packaging in general, how well it was packed]
  description: How well the phone was packaged in general
  categories: ["product packaging#general"]
- names: [packaging materials, packing materials, protective wrapping, padding in the parcel]
  description: The materials used to wrap and pad the parcel
  categories: ["product packaging#packaging materials"]
- names: [product quality general, build quality, sturdiness, general quality, how well it is made]
  description: How well made the phone is in general
  categories: ["product quality#general"]
- names: [screen general, screen overall, display overall, screen in general]
  description: The screen as a whole, with no aspect singled out
  categories: ["screen#general"]
- names: [seller service attitude, seller attitude, seller friendliness, seller helpfulness, courtesy of the seller]
  description: How friendly, polite and helpful the seller is
  categories: ["seller service#attitude"]
- names: [timeliness of seller service, seller responsiveness, response time, speed of replies, seller promptness]
  description: How quickly the seller replies and acts
  categories: ["seller service#timeliness of seller service"]
- names: [signal of mobile network, mobile network, cellular signal, "4g and 5g", network support]
  description: How well the phone picks up the mobile network
  categories: ["signal#signal of mobile network"]

# Smaller source categories
- names: [aesthetics, looks, beauty, how it looks]
  description: How attractive the phone is to look at
  categories: ["appearance design#aesthetics general"]
- names: [color, colour, shade, color options]
  description: The colour of the phone and the choice of colours
  categories: ["appearance design#color"]
- names: [weight, heaviness, lightness, how heavy it is]
  description: How light or heavy the phone is
  categories: ["appearance design#weight"]
- names: [running speed, phone speed, lag, snappiness]
  description: How fast the phone runs and whether it lags
  categories: ["performance#running speed"]
- names: [heat generation, overheating, heat, temperature]
  description: Whether the phone gets hot in use
  categories: ["performance#heat generation"]
- names: [genuine product, authenticity, genuineness, original or fake]
  description: Whether the phone is genuine rather than a fake
  categories: ["product quality#genuine product"]
- names: [operating memory, ram, working memory, amount of ram]
  description: The RAM and whether there is enough of it
  categories: ["product configuration#operating memory"]
- names: [screen size, display size, screen dimensions, how big the screen is]
  description: How big or small the screen is
  categories: ["screen#size"]

# Entities
- names: [appearance design, design, appearance, look and feel, physical design]
  description: The look, colour, size and feel of the phone
  categories: ["appearance design#*"]
- names: [audio, sound, sound quality, audio and sound]
  description: The quality and volume of the phone's sound
  categories: ["audio/sound#*"]
- names: [battery, battery and charging, battery longevity, power]
  description: Anything about the battery and how it charges
  categories: ["battery/longevity#*"]
- names: [buyer attitude, loyalty and recommendation, customer attitude, purchase intent]
  description: The buyer's loyalty and willingness to recommend or buy again
  categories: ["buyer attitude#*"]
- names: [camera, cameras, camera and photos, photography, camera quality]
  description: The cameras and the photos and videos they take
  categories: ["camera#*", "shooting functions#*"]
- names: [shooting functions, photo and video features, shooting, photo taking]
  description: The modes and features for taking photos and videos
  categories: ["shooting functions#*"]
- names: [ease of use, usability, user friendliness, convenience]
  description: How easy the phone is to use and for whom
  categories: ["ease of use#*"]
- names: [key design, button design, physical keys, side keys]
  description: The design and placing of the phone's buttons
  categories: ["key design#*"]
- names: [logistics, delivery, shipping, shipping and delivery, shipment]
  description: Anything about the shipping and delivery of the phone
  categories: ["logistics#*"]
- names: [performance, speed and stability, how well it runs, phone performance]
  description: How fast, stable and cool the phone runs
  categories: ["performance#*"]
- names: [price, cost, pricing, price and value]
  description: What the phone costs and whether it is worth it
  categories: ["price#*"]
- names: [product accessories, accessories, extras in the box, add-ons]
  description: The charger, case, earphones and other accessories
  categories: ["product accessories#*"]
- names: [product configuration, specs, specifications, hardware configuration]
  description: The processor, memory and other specifications of the phone
  categories: ["product configuration#*"]
- names: [product packaging, packaging, packing, box and wrapping]
  description: The box and packing that the phone comes in
  categories: ["product packaging#*"]
- names: [product quality, quality, quality and durability, durability and authenticity]
  description: How well made, durable and genuine the phone is
  categories: ["product quality#*"]
- names: [screen, display, screen quality, the screen]
  description: Anything about the screen, such as its size or clarity
  categories: ["screen#*"]
- names: [security, unlock security, phone security, secure unlocking]
  description: Unlocking the phone and keeping its contents secure
  categories: ["security#*"]
- names: [seller service, customer service, service, seller support]
  description: How the seller deals with customers and their questions
  categories: ["seller service#*"]
- names: [signal, reception, network, signal strength]
  description: The phone's mobile and wifi signal and call quality
  categories: ["signal#*"]
- names: [smart connect, device pairing, connecting to devices, pairing]
  description: Pairing and connecting the phone with other devices
  categories: ["smart connect#*"]
- names: [system, software, system and apps, phone software]
  description: The operating system, its apps and its updates
  categories: ["system#*"]

# Other unions
- names: [connectivity, connections, network and bluetooth, wireless connectivity]
  description: Mobile signal, wifi, Bluetooth and other wireless connections
  categories: ["signal#*", "smart connect#*", "system#nfc"]
- names: [ruggedness, water and drop resistance, toughness, resistance to damage]
  description: How well the phone withstands water, dust and drops
  categories: ["product quality#dustproof", "product quality#fall protection", "product quality#water resistant"]
- names: [size and weight, portability, bulk, compactness]
  description: How big and heavy the phone is to carry
  categories: ["appearance design#fuselage size", "appearance design#weight", "appearance design#thickness"]
- names: [battery drain, power consumption, drain and standby, battery usage]
  description: How quickly the phone uses up its battery
  categories: ["battery/longevity#power consumption speed", "battery/longevity#standby time"]
- names: [service and support, seller and after-sales, customer care, help before and after buying]
  description: The service from the seller, before and after the sale
  categories: ["seller service#*", "after-sales service#*"]
- names: [delivery and packaging, shipping and packing, fulfilment, parcel handling]
  description: How the phone was packed and delivered
  categories: ["logistics#*", "product packaging#*"]

# By target
- names: [seller, vendor, shop, dealer, store owner]
  targets: [seller, vendor, shop, dealer, supplier, retailer, merchant]
- names: [communication, replies, seller communication, messages]
  targets: [communication, reply, response, respond, responds, responsive, chat, message, query]
- names: [warranty, guarantee, warranty period, warranty cover]
  targets: [warranty, guarantee]
- names: [charging, recharging, charge, topping up]
  targets: [charging, charge, charged, recharge, recharging]
- names: [cables, cable, charging cable, cords]
  targets: [cable, cord, lead, wire]
- names: [chargers and cables, charging accessories, plugs and leads, power accessories]
  targets: [charger, adapter, adaptor, plug, cable, cord, lead, connector]
- names: [cases and protectors, protective accessories, covers and films, phone protection]
  targets: [case, casing, cover, protector, glass, guard, film, pouch, sleeve]
- names: [speakers, speaker, stereo speakers, built-in speakers]
  targets: [speaker, loudspeaker]
- names: [microphone, mic, voice pickup, built-in mic]
  targets: [microphone, mic, mike]
- names: [photos, pictures, images, photos and videos]
  targets: [photo, picture, pic, image, video, selfie, shot, photograph]
- names: [megapixels, resolution, pixels, pixel count]
  targets: [megapixel, pixel, mp, resolution]
- names: [biometrics, fingerprint and face unlock, fingerprint reader, unlocking]
  targets: [fingerprint, print, reader, scanner, sensor, recognition, unlock, id, biometric]
- names: [buttons, keys, button, keypad]
  targets: [button, key, keypad, switch]
- names: [processor, cpu, chipset, chip]
  targets: [processor, cpu, chipset, chip, snapdragon, exynos, mediatek]
- names: [apps, applications, app, installed apps]
  targets: [app, application, browser, facebook, whatsapp, youtube, instagram, bloatware]
- names: [operating system, os, android, interface]
  targets: [os, android, ios, ui, interface, miui, software, firmware]
- names: [updates, software updates, upgrades, patches]
  targets: [update, upgrade, patch]
- names: [wifi, wi-fi, wireless internet, wlan]
  targets: [wifi, fi, wlan, hotspot]
- names: [bluetooth, bluetooth connection, bluetooth link, bt]
  targets: [bluetooth]
- names: [box, parcel, package, outer box]
  targets: [box, parcel, package, carton, envelope, seal]
- names: [bubble wrap, wrapping, wrap, cushioning]
  targets: [wrap, wrapped, wrapping, bubble, styrofoam, foam]
- names: [bugs, crashes, freezing, hangs and restarts]
  targets: [bug, crash, crashing, freeze, freezing, hang, hanging, restart, restarting, reboot, rebooting, glitch, fault]
- names: [family members, relatives, bought for family, family use]
  targets: [mother, mum, mom, father, dad, parent, son, daughter, wife, husband, child, children, kid, nephew, niece, sister, brother, grandson, granddaughter]
