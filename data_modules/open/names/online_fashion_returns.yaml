# Shoppers explain a clothing return and comment on the returns process
- names: [fit, sizing, true to size, Size & cut]
  description: Whether the garment fits the wearer
  categories: [fit]
- names: [matching the description, as pictured, accurate photos, Expectation vs listing]
  description: Whether the item is like its photos and description
  categories: [desc]
- names: [fabric, material, feel of the cloth, Fabric quality]
  description: What the cloth is like
  categories: [fab]
- names: [workmanship, stitching, construction, Faults & finish]
  description: How well the garment is put together
  categories: [make]
- names: [durability, washing well, lasting, Wear over time]
  description: Whether it survives wearing and washing
  categories: [last]
- names: [style, look, flattering design, Appearance on me]
  description: Whether the design looks good
  categories: [style]
- names: [comfort, wearability, feeling comfortable, Comfort in wear]
  description: Whether it is comfortable to wear
  categories: [comf]
- names: [order accuracy, wrong item, picking errors, Correct item sent]
  description: Whether the item sent is the one ordered
  categories: [wrong]
- names: [delivery, shipping speed, arrival time, Delivery timing]
  description: How quickly the parcel arrived
  categories: [deliv]
- names: [ease of returning, returns process, sending it back, Labels & drop-off]
  description: How easy it is to send something back
  categories: [easy]
- names: [refund speed, getting my money back, reimbursement, Refund handling]
  description: How quickly and fully money is repaid
  categories: [refund]
- names: [return charges, free returns, return postage, Cost of returning]
  description: What it costs to send something back
  categories: [rfee]
- names: [value for money, price, worth it, Price vs quality]
  description: Whether the item is worth its price
  categories: [value]
- names: [overall, shop in general, general satisfaction, Overall experience]
  description: A verdict on the shop as a whole
  categories: [all]
- names: [quality, garment quality, Product quality]
  description: How good the garment is physically
  categories: [fab, make, last]
- names: [returns, returns and refunds, After-sales process]
  description: Everything about returning an item
  categories: [easy, refund, rfee]
