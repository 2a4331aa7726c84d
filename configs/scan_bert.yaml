# SCAN-BERT with the protocol of Li, Yin and Zhong (2020). It takes β from scan.yaml, which is trained first.
name: scan_bert
model:
  class_path: ScanBert
  init_args:
    encoder: google-bert/bert-base-uncased
data:
  batch_size: 16
trainer:
  max_epochs: 100
  gradient_clip_val: 5
  gradient_clip_algorithm: value
