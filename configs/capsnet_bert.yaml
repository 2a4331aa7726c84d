# CapsNet-BERT (Jiang et al., 2019), with the protocol of Li, Yin and Zhong (2020).
name: capsnet_bert
model:
  class_path: CapsNetBert
  init_args:
    encoder: google-bert/bert-base-uncased
data:
  batch_size: 16
trainer:
  max_epochs: 100
  gradient_clip_val: 5
  gradient_clip_algorithm: norm
