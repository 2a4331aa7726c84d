# SCAN-One on a base-size encoder: the most accurate model here, best on a GPU. See docs/scan-one.md.
name: scan_one
model:
  class_path: ScanOne
  init_args:
    encoder: FacebookAI/roberta-base
    learning_rate: 4.0e-5
data:
  parser: clauses
  batch_size: 16
trainer:
  gradient_clip_val: 1
