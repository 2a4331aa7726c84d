# Subscribers comment on a film and series streaming service
- names: [catalogue, content range, choice of titles, Library size & variety]
  description: How much there is to watch
  categories: [lib]
- names: [original series, own productions, originals quality, In-house shows]
  description: How good the service's own shows and films are
  categories: [orig]
- names: [continuity, cancelled shows, titles being removed, Keeping titles available]
  description: Whether shows are finished and titles stay available
  categories: [keep]
- names: [buffering, playback reliability, smooth streaming, Freezes & errors]
  description: Whether video plays without interruption
  categories: [buff]
- names: [picture and sound, video quality, resolution, Audio-visual quality]
  description: How good the stream looks and sounds
  categories: [pic]
- names: [recommendations, discovery, finding something to watch, Suggestions & personalisation]
  description: Whether suggestions help viewers find what they like
  categories: [rec]
- names: [interface, navigation, menus, App layout & controls]
  description: Moving around the app and its player controls
  categories: [nav]
- names: [adverts, commercials, ad breaks, Advertising load]
  description: Adverts shown before or during programmes
  categories: [ads]
- names: [subtitles, captions, accessibility, "Subtitles, dubbing & description"]
  description: "Captions, dubbing and audio description"
  categories: [subs]
- names: [child safety, parental controls, family friendliness, Suitability for children]
  description: Whether children are kept from unsuitable content
  categories: [kids]
- names: [account sharing, household rules, device limits, Screens & sharing policy]
  description: Rules on who can watch and where
  categories: [share]
- names: [downloads, offline viewing, watching without internet, Offline mode]
  description: Saving titles to watch offline
  categories: [down]
- names: [price, value for money, subscription cost, Monthly fee]
  description: What the subscription costs
  categories: [price]
- names: [cancelling, freedom to leave, ending a subscription, Cancellation process]
  description: How easy it is to stop or pause paying
  categories: [quit]
- names: [overall, service in general, general satisfaction, Overall view]
  description: A verdict on the service as a whole
  categories: [all]
- names: [content, shows and films, Programming]
  description: Anything about what there is to watch
  categories: [lib, orig, keep]
- names: [streaming quality, playback, Technical quality]
  description: How well video is delivered
  categories: [buff, pic]
