# BERT-pair-QA-B (Sun et al., 2019), with the protocol of Li, Yin and Zhong (2020).
name: bert_pair_qa_b
model:
  class_path: BertPairQaB
  init_args:
    encoder: google-bert/bert-base-uncased
data:
  batch_size: 16
trainer:
  max_epochs: 100
