# Buyers review rings, necklaces and earrings from an online jeweller
- names: [beauty, design, appearance, Style & sparkle]
  description: How attractive the piece is
  categories: [look]
- names: [craftsmanship, workmanship, finish, Quality of making]
  description: How carefully it is made and finished
  categories: [craft]
- names: [durability, tarnishing, standing up to wear, Lasting quality]
  description: Whether it stays whole and bright over time
  categories: [dur]
- names: [fit, sizing, length, Ring size / chain length]
  description: Whether it is the right size for the wearer
  categories: [fit]
- names: [comfort, wearability, skin reactions, Feel when worn]
  description: Whether it can be worn without pain or irritation
  categories: [comf]
- names: [clasp, fastening, ease of putting on, Closures & backs]
  description: How easily and securely it does up
  categories: [clasp]
- names: [as described, matching the photos, authenticity, Listing accuracy]
  description: Whether it is what the listing showed and claimed
  categories: [desc]
- names: [sentimental value, meaning, emotional impact, Significance as a gift]
  description: What it means to the giver or wearer
  categories: [mean]
- names: [personalisation, engraving, custom work, Bespoke options]
  description: How well custom wording or changes are done
  categories: [pers]
- names: [presentation, gift box, wrapping, Packaging]
  description: How it is boxed and wrapped
  categories: [box]
- names: [ethical sourcing, provenance, responsible materials, Ethics & traceability]
  description: Where metals and stones come from
  categories: [eth]
- names: [customer service, aftercare, seller communication, Returns & repairs]
  description: How the seller helps before and after purchase
  categories: [cs]
- names: [delivery, shipping, arriving in time, Dispatch]
  description: Whether it arrives promptly
  categories: [del]
- names: [price, value for money, cost, Affordability]
  description: Whether it is worth the price
  categories: [val]
- names: [overall, general satisfaction, would recommend, purchase in general]
  description: A verdict on the purchase as a whole
  categories: [all]
- names: [quality, how well made it is, Build & longevity]
  description: How well it is made and lasts
  categories: [craft, dur]
- names: [buying experience, service, the seller]
  description: Everything around the piece itself
  categories: [cs, del, box]
