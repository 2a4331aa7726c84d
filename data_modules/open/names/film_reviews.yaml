# Ordinary viewers post short reviews on a film website
- names: [acting, performances, cast, Actors' work]
  description: How convincing the actors are
  categories: [act]
- names: [plot, story, storyline, Narrative & logic]
  description: Whether the story is gripping and makes sense
  categories: [plot]
- names: [characters, character development, caring about the characters, Characterisation]
  description: Whether the people are believable and worth caring about
  categories: [char]
- names: [dialogue, lines, the way people talk, Screenplay dialogue]
  description: The quality of the spoken lines
  categories: [dial]
- names: [pacing, length, runtime, Pace / editing]
  description: "Whether it drags, rushes or flows"
  categories: [pace]
- names: [ending, finale, last act, Resolution]
  description: How satisfying the conclusion is
  categories: [end]
- names: [cinematography, visuals, camerawork, Look & photography]
  description: How the film is shot and lit
  categories: [look]
- names: [special effects, CGI, stunts and effects, Effects & action]
  description: How good effects and action scenes are
  categories: [fx]
- names: [music and sound, soundtrack, score, Audio]
  description: The music and the sound mix
  categories: [snd]
- names: [humour, comedy, laughs, Funniness]
  description: Whether it is funny when it tries to be
  categories: [fun]
- names: [suspense, tension, scariness, Thrills / scares]
  description: Whether it frightens or keeps you on edge
  categories: [fear]
- names: [emotional impact, being moved, heart, Emotional pull]
  description: Whether it touches the viewer
  categories: [emo]
- names: [originality, freshness, cliches, Novelty vs formula]
  description: Whether it feels new or recycled
  categories: [orig]
- names: [faithfulness, accuracy to the source, true to the book or facts, Fidelity / authenticity]
  description: How true it is to its book or real events
  categories: ["true"]
- names: [film in general, overall, recommendation, Overall verdict]
  description: A verdict on the film as a whole
  categories: [all]
- names: [writing, screenplay, The script]
  description: Anything about how the film is written
  categories: [plot, char, dial, end]
- names: [technical craft, production values, Sight and sound]
  description: How the film looks and sounds
  categories: [look, fx, snd]
