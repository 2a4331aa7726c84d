# GCAE (Xue and Li, 2018), with the protocol of Li, Yin and Zhong (2020).
name: gcae
model:
  class_path: Gcae
trainer:
  max_epochs: 100
