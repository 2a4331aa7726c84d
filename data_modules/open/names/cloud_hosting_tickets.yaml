# Customers of a web and server host write tickets and follow-up comments
- names: [uptime, availability, staying online, Outages / downtime]
  description: Whether hosted sites and servers stay reachable
  categories: [up]
- names: [server performance, site speed, load times, Compute & disk speed]
  description: How fast hosted sites and servers run
  categories: [perf]
- names: [security, feeling protected, protection from attacks, Hacking & malware]
  description: Whether accounts and sites are safe from attackers
  categories: [sec]
- names: [backups, restores, data safety, Snapshots & recovery]
  description: Whether data is backed up and can be recovered
  categories: [back]
- names: [billing accuracy, invoices, unexpected charges, Billing & payments]
  description: Whether charges are correct and predictable
  categories: [bill]
- names: [prices, affordability, value for money, Plan cost]
  description: How much the plans cost
  categories: [price]
- names: [control panel, dashboard, admin console, Management interface]
  description: The web interface for managing the hosting
  categories: [panel]
- names: [scalability, room to grow, upgrading capacity, Scaling & limits]
  description: How easily resources can grow with demand
  categories: [scale]
- names: [support speed, reply time, waiting for support, Ticket turnaround]
  description: How quickly support responds
  categories: [wait]
- names: [support expertise, technical competence, staff knowledge, Quality of answers]
  description: Whether support staff understand and solve problems
  categories: [know]
- names: [transparency, advance notice, being told the truth, Incident communication]
  description: Whether the host is open about incidents and changes
  categories: [open]
- names: [migration, moving in, site transfer, Switching hosts]
  description: Moving sites to or from the host
  categories: [mig]
- names: [overall, host in general, would recommend, General satisfaction]
  description: A verdict on the host as a whole
  categories: [all]
- names: [support, technical support, Help desk]
  description: Anything about the support team
  categories: [wait, know]
- names: [money matters, cost and billing, Charges]
  description: Anything about what is paid
  categories: [bill, price]
