# Customers rate a conversation with a utility company's virtual assistant
- names: [understanding, comprehension, getting what I mean, Intent recognition]
  description: Whether the bot grasps what the customer is asking
  categories: [under]
- names: [accuracy, correct information, reliable answers, Factual correctness]
  description: Whether what the bot says is true
  categories: [right]
- names: [resolution, getting it sorted, task completion, Outcome of the chat]
  description: Whether the customer's need was actually dealt with
  categories: [done]
- names: [reaching a human, escalation, handover to an agent, Access to live staff]
  description: How easily the customer can get to a person
  categories: [human]
- names: [tone, empathy, personality, Warmth & manner]
  description: Whether the bot's manner suits the situation
  categories: [tone]
- names: [speed, response time, quickness, Time taken]
  description: How fast the bot replies and finishes
  categories: [speed]
- names: [memory, not repeating myself, keeping context, Conversation continuity]
  description: Whether details already given are remembered
  categories: [mem]
- names: [clarity, concise answers, readability, Length & wording]
  description: Whether answers are short and easy to follow
  categories: [clear]
- names: [chat window, widget, chat interface, Display & buttons]
  description: How the chat box looks and behaves on screen
  categories: [win]
- names: [overall, assistant in general, general satisfaction, Overall experience]
  description: A verdict on the assistant as a whole
  categories: [all]
- names: [answer quality, responses, Quality of replies]
  description: How good the bot's answers are
  categories: [under, right, clear]
- names: [getting help, outcome, Resolution & escalation]
  description: Whether the customer ends up helped
  categories: [done, human]
