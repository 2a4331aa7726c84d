# TextCNN, which never sees the category, with the protocol of Li, Yin and Zhong (2020).
name: textcnn
model:
  class_path: TextCnn
trainer:
  max_epochs: 100
