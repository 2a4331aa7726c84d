# SCAN-One on a small encoder: the model to start with on a CPU. docs/scan-one.md says how it was tuned.
name: scan_one_small
model:
  class_path: ScanOne
  init_args:
    encoder: sentence-transformers/all-MiniLM-L6-v2
    attention_dropout: false
data:
  parser: clauses
  batch_size: 16
trainer:
  gradient_clip_val: 1
