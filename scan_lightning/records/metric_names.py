"""The metrics, as they are named in files and described to people."""

METRIC_TITLES = {
    "accuracy": "Accuracy on the gold categories",
    "hard_accuracy": "The same, on mixed sentences",
    "macro_f1": "Macro F1 over polarities",
    "detection_f1": "Category detection F1",
    "pair_f1": "Category and polarity F1",
}
