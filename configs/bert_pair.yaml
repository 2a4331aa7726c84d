# BERT on the sentence and the category, with the protocol of Li, Yin and Zhong (2020).
name: bert_pair
model:
  class_path: BertPair
  init_args:
    encoder: google-bert/bert-base-uncased
data:
  batch_size: 16
trainer:
  max_epochs: 100
