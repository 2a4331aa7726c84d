# SCAN with the protocol of Li, Yin and Zhong (2020). Scan's defaults are the paper's sizes, rate and loss weights.
name: scan
model:
  class_path: Scan
trainer:
  max_epochs: 100
  gradient_clip_val: 5
  gradient_clip_algorithm: value
