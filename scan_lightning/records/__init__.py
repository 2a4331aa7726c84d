"""Plain data: labels, trees, batches and predictions."""
