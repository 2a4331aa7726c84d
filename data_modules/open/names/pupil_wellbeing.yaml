# School pupils aged 10 to 16 write in an anonymous wellbeing survey
- names: [friendships, friends, having someone to be with, Peer relationships / loneliness]
  description: Having friends or being alone
  categories: [fr]
- names: [bullying, being picked on, teasing, Bullying & name-calling]
  description: Being targeted by other pupils
  categories: [bul]
- names: [feeling safe, safety, safe places, Safety in and around school]
  description: Feeling physically safe at and near school
  categories: [safe]
- names: [stress, exam pressure, worry about grades, Academic pressure]
  description: Worry from tests and amount of work
  categories: [str]
- names: [sleep, tiredness, rest, Sleep & energy]
  description: Getting enough sleep
  categories: [sleep]
- names: [someone to talk to, trusted adult, getting help, Support from adults]
  description: Having an adult at school to turn to
  categories: [talk]
- names: [fairness, fair rules, being treated fairly, Rules & punishments]
  description: Whether rules and teachers' treatment are fair
  categories: [fair]
- names: [being listened to, pupil voice, having a say, Student participation]
  description: Whether pupils' views change anything
  categories: [voice]
- names: [confidence, self-esteem, how I see myself, Self-image]
  description: How pupils feel about themselves and their looks
  categories: [conf]
- names: [home life, family, things at home, Family situation]
  description: How things are with family
  categories: [home]
- names: [social media, online life, phones, Digital wellbeing]
  description: How being online makes pupils feel
  categories: [onl]
- names: [sport and hobbies, clubs, being active, Free-time activities]
  description: "Sport, clubs and things to do at break"
  categories: [act]
- names: [overall happiness, school in general, general mood, Life satisfaction]
  description: A general verdict on school or life
  categories: [all]
- names: [other pupils, classmates, getting on with peers]
  description: How things are with other children
  categories: [fr, bul]
- names: [mental health, emotional health, how I feel inside]
  description: "Stress, rest and self-image"
  categories: [str, sleep, conf]
