# Comments in the issue tracker and user survey of an open source data tool
- names: [installation, setup, building from source, Install & packaging]
  description: Getting the tool installed or built
  categories: [install]
- names: [stability, crashes, robustness, Hangs & fatal errors]
  description: Whether the program runs without crashing or hanging
  categories: [crash]
- names: [correctness, accuracy of results, trusting the output, Wrong output]
  description: Whether the results it produces are right
  categories: [right]
- names: [speed, performance, run time, Execution time]
  description: How long it takes to do its work
  categories: [speed]
- names: [memory use, RAM, resource footprint, Memory consumption]
  description: How much memory it needs
  categories: [mem]
- names: [documentation, readme, user guide, Docs & examples]
  description: Written guidance for users
  categories: [docs]
- names: [maintainer responsiveness, review speed, getting a reply, Triage & turnaround]
  description: How promptly maintainers answer issues and review patches
  categories: [resp]
- names: [community tone, feeling welcome, friendliness, Inclusion / conduct]
  description: How people are treated in the project's spaces
  categories: [welcome]
- names: [code quality, maintainability, readable source, Codebase & tests]
  description: How clean and well tested the source is
  categories: [code]
- names: [governance, transparency, how decisions are made, Project direction & licensing]
  description: Whether decisions and licensing are open and fair
  categories: [gov]
- names: [features, functionality, capabilities, Feature requests]
  description: What the tool can and cannot do
  categories: [feat]
- names: [project in general, overall, general appreciation, Overall opinion]
  description: A verdict on the project as a whole
  categories: [all]
- names: [efficiency, resource use, Time & memory]
  description: How economical the tool is to run
  categories: [speed, mem]
- names: [the community, project people, Maintainers & community]
  description: How the project is run and treats people
  categories: [resp, welcome, gov]
