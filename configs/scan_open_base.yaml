# SCAN-Open on a base-size encoder, from its public weights: for a GPU and some thousands of labelled texts.
name: scan_open_base
model:
  class_path: ScanOpen
  init_args:
    encoder: sentence-transformers/all-mpnet-base-v2
    learning_rate: 6.0e-5
    head_learning_rate: 1.0e-3
    least_steps: 300
data:
  parser: clauses
  batch_size: 16
trainer:
  gradient_clip_val: 1
