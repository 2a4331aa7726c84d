# Users rate a video doctor service after their consultation
- names: [overall, the service generally, would use again, General rating]
  description: A verdict on the online doctor service as a whole
  categories: [all]
- names: [convenience, saving a trip, fits my day, Ease vs in-person visit]
  description: "Whether it saves travel, time off or effort"
  categories: [conv]
- names: [call quality, video and audio, connection, Technical quality of call]
  description: How well picture and sound worked
  categories: [av]
- names: [sign-up, logging in, app usability, Registration & navigation]
  description: How easy it is to register and use the app
  categories: [set]
- names: [wait time, speed of access, virtual waiting room, Time to see a clinician]
  description: How soon a clinician is available and joins
  categories: [wait]
- names: [empathy, personal connection, doctor's manner, Rapport]
  description: Whether the clinician was warm and attentive
  categories: [emp]
- names: [thoroughness, proper assessment, diagnosis by video, Clinical adequacy]
  description: Whether the problem was assessed fully and correctly
  categories: [thor]
- names: [prescriptions, getting medication, e-prescribing, Scripts & refills]
  description: Whether medicines were ordered and reached the pharmacy
  categories: [rx]
- names: [privacy, data protection, confidentiality, Privacy & data security]
  description: Whether calls and health data stay private
  categories: [priv]
- names: [cost, price, fees and subscription, Value for money]
  description: What the service charges
  categories: [cost]
- names: [customer support, help desk, support team, Customer service]
  description: Help from non-medical staff when things go wrong
  categories: [sup]
- names: [technology, the platform, Tech experience]
  description: The app and the call technology
  categories: [av, set]
- names: [doctor, clinician, Provider quality]
  description: How the clinician behaved and assessed
  categories: [emp, thor]
