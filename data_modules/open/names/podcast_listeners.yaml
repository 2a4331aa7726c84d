# Listeners leave reviews of podcasts in an app
- names: [hosts, presenters' personality, chemistry, Host likeability]
  description: "How likeable the hosts are, alone and together"
  categories: [host]
- names: [interviewing, questioning, letting guests speak, Interview skill]
  description: How well the hosts question and listen to guests
  categories: [int]
- names: [guests, choice of guests, interviewees, Guest booking]
  description: Who is invited on and how good they are
  categories: [guest]
- names: [research, accuracy, depth, Facts & preparation]
  description: Whether the content is well researched and correct
  categories: [res]
- names: [staying on topic, rambling, focus and length, Structure / editing]
  description: Whether episodes get to the point and stay there
  categories: [focus]
- names: [audio quality, sound, recording, Sound levels & mixing]
  description: How clear and well mixed the recording is
  categories: [audio]
- names: [adverts, ads, sponsorship, Commercial breaks]
  description: The number and kind of adverts and plugs
  categories: [ads]
- names: [release schedule, regularity, new episodes, Frequency / reliability]
  description: Whether episodes come out often and on time
  categories: [reg]
- names: [sensitivity, respectfulness, tact, Handling of difficult subjects]
  description: Whether people and painful subjects are treated with respect
  categories: [resp]
- names: [companionship, feeling less alone, comfort, Emotional support]
  description: Whether listening gives company and comfort
  categories: [comp]
- names: [podcast in general, overall, would recommend, Overall rating]
  description: A verdict on the show as a whole
  categories: [all]
- names: [presenting, the presenters, Presentation]
  description: Anything about how the hosts do their job
  categories: [host, int]
- names: [production, how the show is delivered, Production & release]
  description: "How the show is recorded, funded and released"
  categories: [audio, ads, reg]
