# An LSTM that never sees the category, with the protocol of Li, Yin and Zhong (2020).
name: lstm
model:
  class_path: Lstm
trainer:
  max_epochs: 100
