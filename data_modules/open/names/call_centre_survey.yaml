# Callers leave a comment after phoning an insurer's contact centre
- names: [waiting time, time in the queue, hold time, Speed of answer]
  description: How long the caller waits or is kept on hold
  categories: [wait]
- names: [phone menu, automated system, IVR, Options & voice recognition]
  description: The recorded menu before a person answers
  categories: [menu]
- names: [agent courtesy, friendliness, politeness, Adviser manner]
  description: How polite and friendly the agent is
  categories: [polite]
- names: [empathy, compassion, feeling cared about, Sensitivity to circumstances]
  description: Whether the agent shows care for the caller's situation
  categories: [emp]
- names: [being listened to, listening, attentiveness, Hearing the customer out]
  description: Whether the agent lets the caller speak and takes it in
  categories: [listen]
- names: [agent knowledge, competence, expertise, Product knowledge]
  description: Whether the agent knows the policies and systems
  categories: [know]
- names: [resolution, first call resolution, problem solved, Query outcome]
  description: Whether the matter was settled on the call
  categories: [res]
- names: [transfers, being passed around, right department, Call routing]
  description: Being moved between agents and departments
  categories: [trans]
- names: [keeping promises, follow-through, callbacks, Doing what was agreed]
  description: Whether promised calls and actions happen
  categories: [prom]
- names: [line quality, audibility, sound, Connection & background noise]
  description: Whether the call can be heard and stays connected
  categories: [line]
- names: [security checks, identity questions, verification, ID & data protection steps]
  description: The questions asked to confirm who is calling
  categories: [id]
- names: [opening hours, availability, when I can call, Access times]
  description: The times at which the lines are open
  categories: [hours]
- names: [sales pressure, upselling, being sold to, Cross-selling]
  description: Attempts to sell during the call
  categories: [sell]
- names: [overall, call in general, general satisfaction, Overall service]
  description: A verdict on the call or service as a whole
  categories: [all]
- names: [agent, adviser, the person I spoke to]
  description: Anything about the agent
  categories: [polite, emp, listen, know]
- names: [getting through, access, Reaching the right person]
  description: How easy it is to reach someone who can help
  categories: [wait, menu, hours, trans]
