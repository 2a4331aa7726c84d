# Customers comment after an eye test or buying glasses
- names: [overall, the store in general, would recommend, Overall experience]
  description: A verdict on the optician as a whole
  categories: [all]
- names: [eye test, thoroughness of exam, eye health checks, Examination quality]
  description: How carefully the eyes were examined
  categories: [test]
- names: [vision, prescription accuracy, seeing clearly, Clarity with new lenses]
  description: Whether the new lenses give clear sight
  categories: [vis]
- names: [fit, comfort of glasses, how they sit, Fitting & comfort]
  description: Whether glasses sit comfortably and stay put
  categories: [fit]
- names: [durability, build quality, sturdiness, Wear & breakage]
  description: Whether frames and coatings last
  categories: [dur]
- names: [frame range, choice of frames, selection, Styles available]
  description: The variety of frames on offer
  categories: [range]
- names: [styling advice, help choosing, frame advice, Help picking frames]
  description: Help with finding frames that suit
  categories: [sty]
- names: [price, cost, value, Prices & offers]
  description: What tests and glasses cost
  categories: [price]
- names: [sales pressure, upselling, hard sell, Pushy selling]
  description: Whether customers are pressed to buy more
  categories: [push]
- names: [turnaround, order time, glasses ready on time, Order fulfilment]
  description: How soon orders are ready
  categories: [turn]
- names: [aftercare, repairs and returns, putting things right, After-sales service]
  description: Help when something goes wrong after purchase
  categories: [aft]
- names: [contact lenses, contacts service, lens trials and teaching, Contact lens care]
  description: "Fitting, teaching and supplying contact lenses"
  categories: [cl]
- names: [appointments, booking and waiting, being seen on time, Appointment handling]
  description: Booking a test and being seen promptly
  categories: [ap]
- names: [glasses, product quality, The spectacles]
  description: How good the finished glasses are
  categories: [vis, fit, dur]
- names: [choosing frames, frame shopping, Selection experience]
  description: Looking for and picking frames
  categories: [range, sty]
