# BERT on the sentence alone, with the protocol of Li, Yin and Zhong (2020).
name: bert_single
model:
  class_path: BertSingle
  init_args:
    encoder: google-bert/bert-base-uncased
data:
  batch_size: 16
trainer:
  max_epochs: 100
