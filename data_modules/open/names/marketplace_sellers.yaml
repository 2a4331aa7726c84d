# Small sellers answer an online marketplace's seller survey
- names: [seller fees, commission, cost of selling, Fees & margins]
  description: What the marketplace takes from each sale
  categories: [fees]
- names: [payouts, getting paid, cash flow, Payment holds & schedule]
  description: When sellers receive their money
  categories: [pay]
- names: [visibility, search ranking, traffic, Exposure to buyers]
  description: Whether buyers see the seller's listings
  categories: [vis]
- names: [listing tools, adding products, inventory management, Catalogue editor]
  description: Tools for creating and managing listings
  categories: [list]
- names: [shipping labels, postage, logistics, Carrier & fulfilment services]
  description: The shipping services offered to sellers
  categories: [ship]
- names: [dispute fairness, seller protection, returns and claims, Buyer claims handling]
  description: Whether disputes with buyers are decided fairly
  categories: [disp]
- names: [ratings system, buyer reviews, feedback scores, Seller reputation]
  description: How buyers' ratings are collected and counted
  categories: [rev]
- names: [seller support, help desk, account help, Support quality]
  description: Help from the marketplace's staff
  categories: [supp]
- names: [policy stability, rule changes, clear rules, Policies & notice]
  description: Whether rules are clear and changed with notice
  categories: [pol]
- names: [account stability, fear of suspension, suspensions, Risk of being shut down]
  description: Whether sellers feel safe from sudden suspension
  categories: [sec]
- names: [fair competition, level playing field, copycats, Counterfeits & undercutting]
  description: Whether honest sellers compete on equal terms
  categories: [comp]
- names: [promoted listings, advertising, paid promotion, Ad return]
  description: Paid adverts that sellers buy on the site
  categories: [ad]
- names: [analytics, sales reports, shop stats, Insights & data]
  description: Statistics given to sellers about their shop
  categories: [data]
- names: [feeling valued, respect for sellers, having a voice, Partnership / being heard]
  description: Whether the company cares about and listens to sellers
  categories: [val]
- names: [overall, marketplace in general, would recommend, General satisfaction]
  description: A verdict on selling there as a whole
  categories: [all]
- names: [money, finances, Costs & payments]
  description: What sellers pay and are paid
  categories: [fees, pay, ad]
- names: [fairness, how sellers are governed, Rules & enforcement]
  description: How rules are made and applied
  categories: [disp, pol, sec, comp]
