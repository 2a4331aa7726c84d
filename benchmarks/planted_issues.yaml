# Made-up, model-written complaints for new_complaints.py. Those under `dev` chose the settings.
restaurants:
  dev:
    card machine:
      - Their card machine was down and I had to walk to an ATM.
      - They could not take cards that night, cash only, and nobody warned us.
      - The payment terminal kept declining everyone's card.
      - We were told the card reader is broken only when the check came.
      - Had to run out for cash because the credit card system had crashed.
      - My Visa would not go through on their machine after four tries.
      - No card payments, the reader was out of order.
      - The terminal froze while I was paying and I stood there for ten minutes.
      - Couldn't pay by card, which is ridiculous these days.
      - card machine not working again
    wasps:
      - Wasps were all over the patio.
      - My son got stung by a wasp at our table.
      - There is a hornet nest right above the outdoor seating.
      - We spent the meal swatting wasps away from our drinks.
      - Bees kept landing on the plates so we moved inside.
      - A yellow jacket crawled into my lemonade.
      - Could not sit outside because of the swarm of wasps.
      - Somebody needs to deal with the stinging insects on the terrace.
      - I was stung on the arm while eating on the deck.
      - The wasp problem is out of control.
    match stick:
      - There was a match stick in my curry.
      - I found a burnt match in the rice.
      - My wife pulled a matchstick out of her soup.
      - Bit into a piece of wood, it turned out to be a match.
      - A used match was sitting in the middle of the salad.
      - Found a wooden match baked into the bread.
      - We discovered half a match stick under the noodles.
      - Who leaves a spent match in a burrito?
      - My daughter nearly swallowed a matchstick that was in her pasta.
      - The stew came with a charred match floating in it.
    construction:
      - They were drilling in the next room the whole time we ate.
      - Builders were hammering right behind our table.
      - The renovation work left plaster dust on everything.
      - Half the dining room is a construction site.
      - Workmen with power tools made it impossible to talk.
      - We had to climb around scaffolding to get in.
      - The remodeling noise ruined our lunch.
      - Nobody mentioned the building works when we booked.
      - A jackhammer was going outside the kitchen for an hour.
      - Why stay open during construction with all that sawing and drilling?
    gift card:
      - They refused to accept my gift card.
      - Our gift certificate was rejected although it had not expired.
      - The voucher I got for my birthday was turned down.
      - Was told that they no longer honor gift cards.
      - My gift card showed a zero balance and I had never used it.
      - The manager would not take the voucher they sold us.
      - Apparently gift certificates from the old owner are worthless now.
      - Tried to redeem a fifty dollar gift card and they said no.
      - I ended up paying in full because the voucher code did not scan.
      - gift card declined, very embarrassing
  test:
    QR menu:
      - The QR code on the table led to a dead page.
      - You have to scan a code to see the menu and it would not load.
      - No paper menus any more, and the QR thing did not work on my phone.
      - I scanned the barcode five times and only got an error.
      - The online menu link from the QR sticker is broken.
      - My parents don't have smartphones so they could not scan to order.
      - Ordering through the QR code crashed twice.
      - The code you scan for the menu sent me to some ad site.
      - We gave up on the QR ordering after ten minutes.
      - qr menu is useless
    towed cars:
      - My car was towed from their lot while we were eating.
      - Came out to find a boot on my wheel.
      - A tow truck took our car although we were customers.
      - We got a parking ticket in the restaurant's own lot.
      - It cost me 200 dollars to get my car back from the impound.
      - They let a towing company haul off diners' cars.
      - Our van was clamped during dinner.
      - Nobody told us that we would be towed for parking behind the building.
      - I was fined for parking in the space the host pointed me to.
      - Got towed, and the owner just shrugged.
    leaking roof:
      - Water was dripping from the ceiling onto our table.
      - The roof leaks when it rains.
      - There were buckets on the floor catching drips.
      - Rain came through the ceiling and soaked my coat.
      - A leak above our booth dripped into my glass.
      - We had to change tables because the roof was leaking.
      - Brown water fell on my head from a ceiling tile.
      - The ceiling has a big wet patch that drips on customers.
      - It was raining indoors near the window seats.
      - Fix the leaky roof please.
    surcharge:
      - They added a 5% kitchen wellness fee to the bill without telling us.
      - There was a surprise surcharge at the bottom of the check.
      - An automatic service charge appeared on our receipt.
      - I noticed a hidden fee only after I had paid.
      - What is this inflation surcharge that is nowhere on the menu?
      - They tack on an extra four percent for no reason.
      - The receipt had a mystery fee that the waiter could not explain.
      - Beware of the new surcharge they sneak onto every bill.
      - We were charged an undisclosed hospitality fee on top of the tip.
      - Sneaky extra charge added to the total.
    loose dog:
      - The owner's dog was running loose between the tables.
      - A dog jumped up and took bread off our table.
      - Somebody's big dog growled at my kids all through dinner.
      - There was a dog wandering in and out of the kitchen.
      - Their terrier barked nonstop while we ate.
      - I was nipped on the ankle by the dog they keep there.
      - An unleashed labrador kept begging at our table.
      - I am allergic and they let a dog roam the dining room.
      - The resident puppy peed next to my chair.
      - Keep that dog on a leash, it scared my mother.
home goods:
  dev:
    missing screws:
      - The bag of screws was missing from the box.
      - No bolts were included so I can't put it together.
      - It came without any of the mounting hardware.
      - Four of the screws listed in the manual were not there.
      - I had to go to the store for nuts and bolts because none were supplied.
      - Hardware pack missing.
      - We were two screws short and could not finish the assembly.
      - They forgot to pack the fasteners.
      - Opened the carton and there was not a single screw in it.
      - The allen key and bolts never came.
    bugs in the box:
      - There were live cockroaches in the box.
      - Little beetles crawled out when I opened the package.
      - The carton was full of dead insects.
      - I found bed bugs in the packing material.
      - It arrived with maggots inside the wrapping.
      - A roach ran out of the parcel onto my floor.
      - The packaging was infested with tiny bugs.
      - Ants came pouring out of the shipping box.
      - Insect eggs were stuck all over the inside of the bag.
      - Unboxed it and found larvae.
    wrong plug:
      - It came with a European plug.
      - The plug does not fit American outlets.
      - Mine is wired for 220 volts so I can't use it here.
      - They sent the UK version with a three pin plug.
      - I had to buy an adapter because the plug has round prongs.
      - Wrong voltage for the US.
      - The power cord has a foreign plug on it.
      - Can't plug it into my wall socket, it is made for another country.
      - Received a unit with an overseas plug and no adapter.
      - The prongs are the wrong shape for our outlets.
    review bribe:
      - The seller offered me a gift card to change my review.
      - There was a card in the box promising money for five stars.
      - They keep emailing me to take down my rating.
      - I was offered a bribe for a good review.
      - The company harassed me to delete my negative feedback.
      - A note inside says you get 20 dollars for a positive review.
      - Seller pays people for fake reviews.
      - Got three messages begging me to raise my star rating for a refund.
      - They tried to buy a five star review from me with a coupon.
      - I don't like being pestered to edit my review in exchange for a voucher.
    rash:
      - It gave me a rash on my hands.
      - My skin broke out in hives after touching it.
      - I got itchy red welts wherever it touched me.
      - My daughter had an allergic reaction to the coating.
      - Two days of use and my arms were covered in blisters.
      - Something in the material irritates my skin.
      - My husband developed a nasty rash from it.
      - The dermatologist thinks this caused my eczema flare.
      - Made my fingers itch and swell.
      - I woke up with a burning rash.
  test:
    counterfeit:
      - This is a counterfeit, not the real brand.
      - The maker told me that the serial number is fake.
      - I received a knockoff with the logo misspelled.
      - Not genuine, it looks nothing like the one from the store.
      - They are selling fakes under this listing.
      - Mine turned out to be an imitation.
      - The hologram was missing and the manufacturer confirmed it is a copy.
      - Pretty sure I was sent a bootleg.
      - It is not authentic so the warranty is void.
      - Fake product, beware.
    left in the rain:
      - The driver left the parcel out in the rain.
      - The box was soaking wet when I found it on the lawn.
      - It was dumped in a puddle by the gate.
      - The courier left it in the snow and the carton was drenched.
      - My package sat in a downpour all day though I have a porch.
      - Arrived in a soggy box that fell apart in my hands.
      - Delivery guy tossed it on the wet driveway during a storm.
      - Everything inside was damp because the package was left outside.
      - Rainwater had soaked through the cardboard.
      - Why leave a delivery uncovered when it is pouring?
    needs an app:
      - You now have to install an app just to turn it on.
      - It won't work until you create an online account.
      - The phone app keeps logging me out.
      - I had to register and give my email before I could use it.
      - The mandatory app would not pair with it.
      - After the firmware update it demands a login.
      - Why does this need my wifi password and an app?
      - Their app crashes at the sign up screen so the thing is a brick.
      - It is locked until you activate it on your smartphone.
      - Forced to download an app that wants my location.
    charged twice:
      - I was charged twice for one order.
      - My credit card shows two payments for this.
      - They billed me double.
      - The money was taken out of my account two times.
      - There is a duplicate charge on my statement.
      - Ordered one and paid for two, still waiting for the money back.
      - A second charge hit my bank a week later.
      - Got double billed and had to dispute it with the bank.
      - They ran my card again after it shipped.
      - Check your statement, mine was debited twice.
    sparks:
      - Sparks shot out of it when I switched it on.
      - It caught fire on my counter.
      - The cord started smoking and melted.
      - I saw flames coming from the back.
      - It gave me an electric shock and tripped the breaker.
      - There was a loud pop and a flash, then black smoke.
      - This thing nearly burned my house down.
      - It sparked and scorched the outlet.
      - Fire hazard, mine went up in smoke on day two.
      - It shorted out with a shower of sparks.
