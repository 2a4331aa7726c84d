# Referees' sentences from reviews of submitted research papers
- names: [novelty, originality, new contribution, Originality / advance]
  description: Whether the work is new
  categories: [nov]
- names: [significance, importance, impact, Interest to the field]
  description: Whether the problem and findings matter
  categories: [sig]
- names: [methodology, soundness, study design, Technical correctness]
  description: Whether the design and reasoning are valid
  categories: [meth]
- names: [statistics, statistical analysis, uncertainty reporting, Statistical rigour]
  description: "Tests, power and error estimates"
  categories: [stat]
- names: [data, sample, dataset quality, Sample & data collection]
  description: Size and quality of the data used
  categories: [data]
- names: [comparisons, baselines, comparison with alternatives, Benchmarking]
  description: Whether it is compared fairly with other approaches
  categories: [comp]
- names: [support for claims, overclaiming, conclusions, Claims vs evidence]
  description: Whether conclusions follow from the results
  categories: [claim]
- names: [related work, citations, literature review, Coverage of prior work]
  description: How earlier work is cited and discussed
  categories: [lit]
- names: [clarity, writing, readability, Presentation & language]
  description: How clearly the paper is written and organised
  categories: [clar]
- names: [figures, tables and plots, visuals, Figures & tables]
  description: Quality of figures and tables
  categories: [fig]
- names: [reproducibility, replicability, code and data availability, Openness / detail]
  description: Whether others could repeat the work
  categories: [repro]
- names: [ethics, consent, research integrity, Ethical considerations]
  description: "Consent, approvals, harms and conflicts of interest"
  categories: [eth]
- names: [recommendation, overall assessment, paper in general, Accept / reject]
  description: A verdict on the paper as a whole
  categories: [all]
- names: [rigour, quality of evidence, empirical work]
  description: How solid the study is
  categories: [meth, stat, data, comp]
- names: [presentation, exposition, form of the paper]
  description: Writing and visuals
  categories: [clar, fig]
