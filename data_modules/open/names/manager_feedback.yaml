# Direct reports give anonymous upward feedback on their manager
- names: [clarity, clear expectations, setting direction, Goals & priorities]
  description: Whether people know what is wanted of them
  categories: [clear]
- names: [availability, making time, responsiveness, Access to manager]
  description: How easy the manager is to reach and get time with
  categories: [avail]
- names: [autonomy, micromanagement, being trusted, Delegation / empowerment]
  description: How much freedom people get to do their work
  categories: [auto]
- names: [feedback, performance feedback, constructive criticism, Feedback quality]
  description: Usefulness and timing of comments on people's work
  categories: [fb]
- names: [coaching, career support, developing people, Growth & development]
  description: Helping reports learn and advance
  categories: [dev]
- names: [empathy, caring, wellbeing support, Compassion / consideration]
  description: Concern for people's lives and feelings
  categories: [care]
- names: [decision making, decisiveness, judgement, Speed and quality of decisions]
  description: Making sound calls and sticking with them
  categories: [dec]
- names: [expertise, technical knowledge, knowing the job, Subject competence]
  description: How well the manager understands the work
  categories: [know]
- names: [fairness, even-handedness, favouritism, Impartiality]
  description: Treating all team members alike
  categories: [fair]
- names: [advocacy, standing up for the team, having our back, Backing / protection]
  description: Defending and representing the team to others
  categories: [adv]
- names: [composure, temper, calm under pressure, Emotional control]
  description: How the manager behaves when things get tense
  categories: [temp]
- names: [listening, openness to ideas, being heard, Receptiveness]
  description: Taking in other views and disagreement
  categories: [listen]
- names: [meetings, running meetings, meeting discipline, Team meetings]
  description: How team meetings are organised and chaired
  categories: [meet]
- names: [overall, manager in general, general effectiveness, Overall rating]
  description: A verdict on the manager as a whole
  categories: [all]
- names: [communication, communication skills, how they communicate]
  description: "Telling, explaining and listening"
  categories: [clear, fb, listen]
- names: [character, personal conduct, how they treat people]
  description: The manager's behaviour towards people
  categories: [care, temp, fair]
