# AT-LSTM (Wang et al., 2016), with the protocol of Li, Yin and Zhong (2020).
name: at_lstm
model:
  class_path: AtLstm
trainer:
  max_epochs: 100
