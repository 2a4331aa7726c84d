# A software team's sticky notes from its sprint retrospectives
- names: [requirements, ticket clarity, acceptance criteria, Story definition]
  description: Whether it was clear what to build
  categories: [req]
- names: [estimation, planning accuracy, sprint commitment, Sizing & capacity]
  description: Whether the planned amount matched reality
  categories: [est]
- names: [scope changes, shifting priorities, stable goals, Scope creep]
  description: Work added or switched during the sprint
  categories: [scope]
- names: [code review, pull requests, review turnaround, Peer review of code]
  description: Speed and usefulness of code reviews
  categories: [rev]
- names: [testing, QA, test coverage, Test quality]
  description: Automated and manual testing
  categories: [test]
- names: [deployment, releases, shipping to production, Release process]
  description: Getting changes live
  categories: [dep]
- names: [build pipeline, CI, dev tooling, Tooling & environments]
  description: "Builds, local set-up and staging environments"
  categories: [build]
- names: [technical debt, code health, maintainability, Legacy code / refactoring]
  description: How easy the code is to change
  categories: [debt]
- names: [dependencies, other teams, external blockers, Cross-team handoffs]
  description: Relying on people outside the team
  categories: [block]
- names: [meetings, ceremonies, standups, Meeting time]
  description: Number and value of meetings
  categories: [meet]
- names: [teamwork, pairing, helping each other, Collaboration within team]
  description: How team members worked together
  categories: [team]
- names: [sustainable pace, overtime, stress, Team energy]
  description: Whether people were overworked
  categories: [pace]
- names: [incidents, on-call, production stability, Outages & alerts]
  description: Live problems and handling them
  categories: [inc]
- names: [documentation, docs, runbooks, Written knowledge]
  description: Whether things are written down and current
  categories: [doc]
- names: [sprint overall, general mood, the sprint, Overall outcome]
  description: A verdict on the sprint as a whole
  categories: [all]
- names: [planning, backlog management, deciding the work]
  description: "Defining, sizing and fixing the work"
  categories: [req, est, scope]
- names: [engineering process, delivery pipeline, path to production]
  description: Steps from written code to live software
  categories: [rev, test, dep, build]
