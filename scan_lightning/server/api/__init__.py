"""`POST /predict`, which knows nothing of projects."""
