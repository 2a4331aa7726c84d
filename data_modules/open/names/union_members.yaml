# Members tell their trade union what they think of it
- names: [pay negotiations, bargaining, deals won, Collective bargaining results]
  description: The pay and conditions the union wins
  categories: [barg]
- names: [individual representation, casework, help with my case, Grievance & disciplinary support]
  description: Help for a member in trouble at work
  categories: [case]
- names: [local rep, shop steward, workplace representative, Branch reps]
  description: The representative in the member's workplace
  categories: [rep]
- names: [subscription cost, dues, membership fees, Value for money]
  description: What membership costs and whether it is worth it
  categories: [dues]
- names: [strikes, industrial action, strike strategy, Action & strike pay]
  description: "How strikes are called, run and funded"
  categories: [strike]
- names: [democracy, having a say, member voice, Ballots & consultation]
  description: Whether members really decide things
  categories: [demo]
- names: [national leadership, general secretary, union officials, Head office leaders]
  description: The people running the union nationally
  categories: [lead]
- names: [political activity, party links, campaigning on politics, Political stance]
  description: The union's involvement in wider politics
  categories: [pol]
- names: [communications, updates, emails and magazine, Information to members]
  description: What the union tells members and how
  categories: [comm]
- names: [getting through, helpline, contactability, Access / response times]
  description: How easily members can reach the union
  categories: [reach]
- names: [legal services, solicitors, legal advice, Legal assistance]
  description: Lawyers provided through membership
  categories: [legal]
- names: [member benefits, discounts, extras, Offers & courses]
  description: "Discounts, insurance and other extras"
  categories: [perk]
- names: [solidarity, unity, feeling protected, Strength in numbers]
  description: Feeling that members stand together and are not alone
  categories: [solid]
- names: [overall, the union in general, would recommend joining, General satisfaction]
  description: A verdict on the union as a whole
  categories: [all]
- names: [personal support, help for individuals, representation]
  description: All help given to a single member
  categories: [case, legal, rep]
- names: [collective action, pay campaign, disputes]
  description: Negotiating and striking for everyone
  categories: [barg, strike]
