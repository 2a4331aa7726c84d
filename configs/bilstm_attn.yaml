# BiLSTM+Attn, which never sees the category, with the protocol of Li, Yin and Zhong (2020).
name: bilstm_attn
model:
  class_path: BiLstmAttention
trainer:
  max_epochs: 100
