# Voters tell the election office about voting in person
- names: [waiting time, lines, Queue length, how long it took]
  description: How long people waited to vote
  categories: [queue]
- names: [location, getting there, Polling place siting & parking, convenience of venue]
  description: How easy the polling place is to reach and find
  categories: [loc]
- names: [poll worker attitude, friendliness, Staff courtesy, welcome]
  description: How pleasant poll workers are
  categories: [att]
- names: [poll worker competence, staff training, Knowledge of procedures, workers knowing their job]
  description: Whether poll workers know and follow the procedures
  categories: [comp]
- names: [secrecy, privacy, Secret ballot, voting unobserved]
  description: Whether others can see or learn how someone votes
  categories: [secret]
- names: [confidence in the count, integrity, Election security, trusting my vote counts]
  description: Whether people believe votes are secure and counted honestly
  categories: [trust]
- names: [voter ID, check-in, Registration & identification, being on the list]
  description: Being found on the roll and proving identity
  categories: [id]
- names: [ballot design, ballot paper, Clarity of ballot & instructions, understanding the choices]
  description: Whether the ballot is easy to read and mark
  categories: [ballot]
- names: [voting machines, equipment, Scanners & touchscreens, technology]
  description: Whether machines work properly
  categories: [mach]
- names: [accessibility, disabled access, Assistance for voters with disabilities, voting independently]
  description: Whether disabled and older voters can vote with ease
  categories: [access]
- names: [intimidation, feeling free to vote, Campaigners & pressure, being left alone]
  description: Whether voters are pressured or frightened by others
  categories: [intim]
- names: [overall, voting experience in general, Overall satisfaction, how it went]
  description: A verdict on the whole experience of voting
  categories: [gen]
- names: [poll workers, election staff, Staffing]
  description: Anything about the people running the station
  categories: [att, comp]
- names: [free and fair election, electoral integrity, Democratic safeguards]
  description: "Whether voting is secret, free and honestly counted"
  categories: [secret, trust, intim]
