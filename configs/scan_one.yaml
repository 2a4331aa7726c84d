# SCAN-One on a base-size encoder, best trained on a GPU. docs/results.md compares it with the small one.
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
