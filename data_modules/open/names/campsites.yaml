# Campers and caravanners leave feedback on touring sites
- names: [pitches, pitch quality, the ground, Pitch size & drainage]
  description: "The size, level and drainage of pitches"
  categories: [pitch]
- names: [toilet and shower block, washrooms, amenities block, Sanitary facilities]
  description: The state and working of toilets and showers
  categories: [wash]
- names: [peace and quiet, tranquillity, noise, Quiet / disturbance]
  description: Whether the site is restful by day and night
  categories: [peace]
- names: [wardens, site staff, owners' attitude, Welcome & helpfulness]
  description: How the people running the site treat campers
  categories: [ward]
- names: [rules and enforcement, site rules, regulations, Site policy]
  description: Whether rules are sensible and are applied
  categories: [rule]
- names: [children's activities, child friendliness, things for kids, Play & family fun]
  description: How much there is for children to enjoy
  categories: [kids]
- names: [scenery and nature, natural setting, views, Landscape & wildlife]
  description: The beauty of the setting and its wildlife
  categories: [nat]
- names: [hook-ups and services, "electricity, water and waste", utilities, Site services]
  description: "Power, taps, bins, waste points and wifi"
  categories: [util]
- names: [vehicle access, getting on site, roads and signs, Access / approach]
  description: How easily the site is found and driven into
  categories: [acc]
- names: [shop and cafe, on-site food, provisions, Retail & catering]
  description: "The shop, cafe and food vans on site"
  categories: [shop]
- names: [price, fees, value, Pitch fees & extras]
  description: "What it costs to stay, with extras"
  categories: [cost]
- names: [site general, overall, would return, Overall impression]
  description: A verdict on the site as a whole
  categories: [gen]
- names: [safety, feeling secure, hazards, Safety & security]
  description: "Risks from traffic, theft, darkness or hazards"
  categories: [safe]
- names: [facilities, amenities, On-site facilities]
  description: The built facilities and services on site
  categories: [wash, util, shop]
- names: [surroundings, environment, Setting]
  description: What it is like to be in the place
  categories: [peace, nat]
