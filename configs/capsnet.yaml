# CapsNet (Jiang et al., 2019), with the protocol of Li, Yin and Zhong (2020).
name: capsnet
model:
  class_path: CapsNet
trainer:
  max_epochs: 100
  gradient_clip_val: 5
  gradient_clip_algorithm: norm
