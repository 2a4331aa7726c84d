# The paper's "SCAN w/o tree": scan.yaml without the GATs, so attention runs over the words.
# The authors' code also adds a 3-layer BiLSTM here. This follows the paper, and changes one thing only.
name: scan_no_tree
model:
  class_path: Scan
  init_args:
    tree: false
trainer:
  max_epochs: 100
  gradient_clip_val: 5
  gradient_clip_algorithm: value
