# The paper's "SCAN w/o iLoss": scan.yaml without the loss that keeps categories apart.
name: scan_no_iloss
model:
  class_path: Scan
  init_args:
    interactive_weight: 0
trainer:
  max_epochs: 100
  gradient_clip_val: 5
  gradient_clip_algorithm: value
