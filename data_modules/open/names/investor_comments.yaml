# Private shareholders comment on a listed company's annual results
- names: [growth, revenue, sales trend, Top-line momentum]
  description: Whether sales and customer numbers are rising
  categories: [grow]
- names: [profitability, margins, earnings, Cost control & profit]
  description: Whether the company makes enough money on its sales
  categories: [prof]
- names: [debt, balance sheet, financial strength, Cash & borrowing]
  description: Whether its finances are sound
  categories: [debt]
- names: [dividend, shareholder returns, payouts and buybacks, Income]
  description: Cash handed back to shareholders
  categories: [div]
- names: [share price, valuation, stock performance, Market rating]
  description: How the shares have done and how they are priced
  categories: [share]
- names: [management, leadership, executive competence, Confidence in the team]
  description: Whether those running it are capable
  categories: [mgmt]
- names: [executive pay, remuneration, bonuses, Directors' rewards]
  description: Whether top pay is deserved
  categories: [pay]
- names: [strategy, direction, acquisitions, Long-term plan]
  description: Whether the plan and big decisions make sense
  categories: [strat]
- names: [transparency, disclosure, candour, Reporting & investor communication]
  description: Whether the company tells owners the truth clearly
  categories: [trans]
- names: [fair treatment of small shareholders, shareholder rights, dilution, being heard as an owner]
  description: Whether private holders are treated equally and listened to
  categories: [fair]
- names: [competitive position, moat, market share, Standing against rivals]
  description: How it fares against competitors
  categories: [comp]
- names: [risk, legal and regulatory exposure, uncertainty, Threats to the business]
  description: "Lawsuits, rules and dependencies that could hurt it"
  categories: [risk]
- names: [sustainability, social responsibility, ethics, ESG]
  description: "How it treats the environment, workers and communities"
  categories: [esg]
- names: [overall, company general, investment case, Buy / hold / sell]
  description: A verdict on the company as an investment
  categories: [all]
- names: [financial performance, the numbers, Results & finances]
  description: Anything about the reported figures
  categories: [grow, prof, debt]
- names: [governance, accountability, Board conduct]
  description: How properly the board behaves toward owners
  categories: [pay, trans, fair]
