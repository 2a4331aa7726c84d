# Fine-tunes the starter model, a SCAN-Open on all-MiniLM-L6-v2: the config for your own labels.
name: scan_open
model:
  class_path: ScanOpen
data:
  parser: clauses
  batch_size: 16
trainer:
  gradient_clip_val: 1
