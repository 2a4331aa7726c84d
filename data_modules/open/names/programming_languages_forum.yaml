# Developers answer a stranger asking whether to pick up a programming language
- names: [language overall, the language in general, would recommend, general verdict]
  description: A verdict on the language as a whole
  categories: [gen]
- names: [ease of learning, learning curve, beginner friendliness, Getting started]
  description: How hard it is to pick up
  categories: [learn]
- names: [runtime speed, performance, execution speed, Efficiency]
  description: How fast and lean programs run
  categories: [run]
- names: [build speed, compile times, compiler speed, Edit and rebuild cycle]
  description: How long compiling takes
  categories: [build]
- names: [library availability, ecosystem, packages, Third party support]
  description: Whether good libraries exist for common needs
  categories: [lib]
- names: [documentation quality, docs, manuals, Reference material]
  description: How good the documentation is
  categories: [doc]
- names: [code readability, syntax, maintainability, Clarity of code]
  description: How easy code is to read later
  categories: [read]
- names: [code safety, reliability, catching bugs, Correctness]
  description: Whether the language prevents mistakes and crashes
  categories: [safe]
- names: [job prospects, employability, demand, Career value]
  description: Whether knowing it gets one work
  categories: [job]
- names: [community, helpfulness of users, other developers, Community culture]
  description: How its users treat people who ask for help
  categories: [comm]
- names: [version stability, backward compatibility, churn, Breaking changes]
  description: Whether code keeps working across versions
  categories: [stab]
- names: [speed, how fast it is, time taken]
  description: Speed of running and compiling
  categories: [run, build]
- names: [getting help, support, learning resources]
  description: Where one turns when stuck
  categories: [doc, comm]
