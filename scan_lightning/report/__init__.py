"""The results table: models by datasets, over seeds."""
