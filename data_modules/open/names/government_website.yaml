# Visitors leave feedback at the bottom of a government website's pages
- names: [findability, navigation, Site structure & menus, finding what I need]
  description: Whether people can get to the right page by browsing
  categories: [find]
- names: [search, search results, Site search function, search box]
  description: Whether the search box returns useful results
  categories: [search]
- names: [plain language, clarity, Readability of content, easy to understand]
  description: Whether the wording is easy to understand
  categories: [plain]
- names: [completeness, level of detail, Content gaps, answering my question]
  description: Whether the page covers what the person needs
  categories: [full]
- names: [up-to-date content, accuracy, Currency of information, correct details]
  description: Whether the information is current and right
  categories: [fresh]
- names: [signing in, login, Account & identity verification, passwords and codes]
  description: Getting into an account and proving identity
  categories: [login]
- names: [online forms, filling in the form, Transactions & data entry, completing an application]
  description: How well forms take and keep answers
  categories: [form]
- names: [technical reliability, errors and speed, Performance / broken links, site working]
  description: Whether pages load promptly without errors
  categories: [tech]
- names: [mobile use, phone display, Small screen compatibility, using it on my phone]
  description: How the site works on phones and tablets
  categories: [mobile]
- names: [accessibility, assistive technology, Inclusive design, use with a disability]
  description: Whether disabled people can use the site
  categories: ["a11y"]
- names: [human help, contact options, Offline support, reaching a person]
  description: Whether a person can be reached when the site fails
  categories: [human]
- names: [privacy, trust with my data, Data protection & cookies, feeling secure]
  description: Whether people feel their information is safe
  categories: [priv]
- names: [visual design, appearance, Look & layout, page design]
  description: How the pages look
  categories: [look]
- names: [overall, website in general, General satisfaction, whole experience]
  description: A verdict on the website as a whole
  categories: [gen]
- names: [getting around, locating information, Discovery]
  description: Any way of getting to the right page
  categories: [find, search]
- names: [content, information quality, Guidance]
  description: Anything about what the pages say
  categories: [plain, full, fresh]
