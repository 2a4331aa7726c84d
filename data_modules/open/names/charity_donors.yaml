# Current and lapsed donors answer a charity's supporter survey
- names: [impact, making a difference, Effectiveness of the work, results achieved]
  description: Whether the charity's work really changes things
  categories: [impact]
- names: [overheads, where the money goes, Admin costs & salaries, efficient use of donations]
  description: How much goes on the cause versus running costs
  categories: [over]
- names: [transparency, reporting back, Accountability & updates, being told how it's spent]
  description: Whether donors are shown honestly what was done
  categories: [open]
- names: [being thanked, feeling valued, Recognition & acknowledgement, appreciation]
  description: Whether donors feel their gift is noticed and appreciated
  categories: [thank]
- names: [amount of mail, contact frequency, Volume of appeals, how often they ask]
  description: "How often the charity writes, emails or rings"
  categories: [freq]
- names: [pressure, guilt, Fundraising tactics, being pushed to give]
  description: Whether asking is pushy or emotionally manipulative
  categories: [press]
- names: [ease of giving, donation process, Payments & managing my gift, donating online]
  description: "How easy it is to give, change or stop a gift"
  categories: [ease]
- names: [supporter care, helpline staff, Query handling, help from the office]
  description: How staff deal with donors' questions and problems
  categories: [care]
- names: [shared values, the cause, Mission & campaigning stance, what they stand for]
  description: Whether the charity's aims and positions match the donor's
  categories: [value]
- names: [events, fundraising events, Challenge & community events, taking part]
  description: "Runs, dinners, open days and other events"
  categories: [event]
- names: [overall, charity in general, would recommend, General satisfaction]
  description: A verdict on the charity as a whole
  categories: [gen]
- names: [fundraising approach, asking for money, Solicitation]
  description: How and how often the charity asks
  categories: [freq, press]
- names: [stewardship, use of my donation, Trust in spending]
  description: What is done with donations and how it is shown
  categories: [impact, over, open]
