# Model-written names for the targets and opinion words of DMASTE (book).
- names: [plot, story, storyline, narrative]
  description: The story and how its events unfold
  targets: [plot, story, storyline, tale, event, narrative, twist]
  cues: [plot, predictable, twists]
- names: [ending, conclusion, how it ends, finale]
  description: How the story ends and whether that satisfies
  targets: [ending, end, conclusion, finale]
  cues: [ending, cliffhanger]
- names: [characters, cast, characterisation, people in the story]
  description: The characters and how well they are drawn
  targets: [character, characterization, hero, heroine, protagonist, villain, development]
  cues: [characters, likable, likeable, well drawn]
- names: [story and characters, plot and cast, storytelling, narrative content]
  description: The plot, its ending and the people in it
  targets: [plot, story, storyline, tale, event, narrative, twist, ending, end, conclusion, finale, character, characterization, hero, heroine, protagonist, villain, development]
  cues: [plot, predictable, twists, ending, cliffhanger, characters, likable, likeable, well drawn]
- names: [writing, writing style, prose, how it is written]
  description: The quality and style of the prose
  targets: [writing, written, style, prose, wording, voice, language, dialogue]
  cues: [written, writing, writes, wordy]
- names: [author, writer, novelist, the person who wrote it]
  description: The author and their skill as a writer
  targets: [author, writer, novelist, christie, tolkien, storyteller]
- names: [author and writing, authorship, writer's craft, the writer and the prose]
  description: The author and the way that they write
  targets: [writing, written, style, prose, wording, voice, language, dialogue, author, writer, novelist, christie, tolkien, storyteller]
  cues: [written, writing, writes, wordy]
- names: [descriptions, detail, descriptive detail, level of detail]
  description: How detailed and vivid the book's descriptions are
  targets: [description, detail, imagery]
  cues: [detailed, descriptive, vivid]
- names: [suspense, excitement, tension, thrills]
  description: How suspenseful and exciting the book is to read
  targets: [suspense, action, tension]
  cues: [suspense, suspenseful, exciting, thrilling, gripping, riveting, scary, creepy, edge of]
- names: [interest, how engaging it is, holding attention, engagement]
  description: Whether the book holds the reader's interest or bores them
  cues: [interesting, intresting, engaging, fascinating, absorbing, captivating, compelling, intriguing, boring, bored, dull, tedious, gripping, riveting, attention, page turner, put down, it down, hooked]
- names: [entertainment value, fun, how entertaining it is, a fun read]
  description: How much fun the book is to read
  cues: [fun, entertaining, enjoyable]
- names: [humour, humor, wit, how funny it is]
  description: How funny or witty the book is
  targets: [humor, wit, joke]
  cues: [funny, hilarious, humorous, witty, humor, laugh, laughing]
- names: [emotional impact, feelings it stirs, how moving it is, mood]
  description: How moving, sad or uplifting the book is
  targets: [emotion]
  cues: [depressing, sad, uplifting, touching, heartwarming, inspiring, inspirational, emotional, cry, tears, poignant]
- names: [reading experience, involvement, interest and excitement, how it feels to read]
  description: How gripping, entertaining or moving the book is
  targets: [suspense, action, tension, humor, wit, joke, emotion]
  cues: [suspense, suspenseful, exciting, thrilling, gripping, riveting, scary, creepy, edge of, interesting, intresting, engaging, fascinating, absorbing, captivating, compelling, intriguing, boring, bored, dull, tedious, attention, page turner, put down, it down, hooked, fun, entertaining, enjoyable, funny, hilarious, humorous, witty, humor, laugh, laughing, depressing, sad, uplifting, touching, heartwarming, inspiring, inspirational, emotional, cry, tears, poignant]
- names: [pace, pacing, speed of the story, tempo]
  description: How quickly or slowly the story moves along
  targets: [pace, pacing]
  cues: [paced, slow, dragged, drags, fast moving]
- names: [readability, ease of reading, clarity, how easy it is to follow]
  description: How easy the book is to read and understand
  cues: [easy to read, easy read, easy to follow, easy to understand, readable, difficult to read, hard to read, hard to follow, confusing, difficult to follow]
- names: [informativeness, usefulness, educational value, what you learn]
  description: How much useful knowledge the reader gets from it
  targets: [information, advice, research, lesson]
  cues: [informative, helpful, useful, educational, insightful, researched, learned, practical]
- names: [originality, creativity, imagination, freshness of ideas]
  description: How original and imaginative its ideas are
  targets: [idea, premise, concept]
  cues: [imaginative, creative, unique, inventive, formulaic, cliche]
- names: [believability, realism, plausibility, how true to life it is]
  description: How believable the events and people seem
  cues: [believable, realistic, unrealistic, implausible, plausible, contrived, far fetched]
- names: [length, book length, page count, how long it is]
  description: Whether the book is too long or too short
  targets: [length]
  cues: [too long, too short, lengthy, short]
- names: [illustrations, pictures, artwork, images]
  description: The pictures and illustrations in the book
  targets: [illustration, picture, artwork, drawing, photo, map, art]
  cues: [illustrated, illustrations, pictures]
- names: [binding, cover and binding, how it is bound, covers and slipcase]
  description: The binding, cover and slipcase of the book
  targets: [binding, cover, slipcase, spine, hardcover, leather]
  cues: [bound, binding]
- names: [print, typeface, pages and print, text size]
  description: The print, the type and the paper of the pages
  targets: [print, font, type, paper, page]
  cues: [print, font]
- names: [book size, dimensions, size and weight, format]
  description: How large and heavy the physical book is
  targets: [size, weight]
  cues: [lightweight, compact, too small, too big]
- names: [physical book, production quality, print and binding, the printed copy]
  description: The book as an object, with its binding, print and size
  targets: [binding, cover, slipcase, spine, hardcover, leather, print, font, type, paper, page, size, weight, quality]
  cues: [bound, binding, print, font, lightweight, compact, too small, too big]
- names: [edition, version, this edition, release]
  description: The particular edition or version of the book
  targets: [edition, version]
- names: [translation, translator, how it is translated, rendering into English]
  description: How well the text has been translated
  targets: [translation, translator]
  cues: [translated, translation]
- names: [series, book series, the set, collection]
  description: The series or set that the book belongs to
  targets: [series, set, trilogy, collection, sequel]
  cues: [series]
- names: [genre, type of book, kind of story, literary genre]
  description: The kind of book, such as mystery, fantasy or adventure
  targets: [mystery, fantasy, fiction, adventure, romance, thriller, genre]
- names: [chapters, structure, organisation, how it is arranged]
  description: The chapters and how the book is organised
  targets: [chapter, structure, section]
  cues: [organized]
- names: [Bible, scripture, the Bible, religious text]
  description: The Bible, in any of its versions
  targets: [bible, scripture]
- names: [recipes, cookbook, cookery, recipe collection]
  description: Cookbooks and the recipes that are in them
  targets: [cookbook, recipe]
  cues: [recipes]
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
  targets: [listing]
  cues: [described, advertised, pictured, misleading, deceptive, false advertising, as shown]
- names: [recommendation, would recommend, word of mouth, advice to other buyers]
  description: Whether the reviewer would recommend it to other people
  cues: [recommend, recommended, recommending, recomend, reccomend, recommendation]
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
