# ATAE-LSTM (Wang et al., 2016), with the protocol of Li, Yin and Zhong (2020).
name: atae_lstm
model:
  class_path: AtaeLstm
trainer:
  max_epochs: 100
