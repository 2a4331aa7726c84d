# M-AT-LSTM (Hu et al., 2019), on AdaGrad, with the protocol of Li, Yin and Zhong (2020).
name: m_at_lstm
model:
  class_path: MAtLstm
trainer:
  max_epochs: 100
  gradient_clip_val: 5
  gradient_clip_algorithm: value
