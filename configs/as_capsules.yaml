# AS-Capsules (Wang et al., 2019), with the protocol of Li, Yin and Zhong (2020).
name: as_capsules
model:
  class_path: AsCapsules
trainer:
  max_epochs: 100
  gradient_clip_val: 5
  gradient_clip_algorithm: value
