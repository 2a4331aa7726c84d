"""Reporting: what a run or a prediction shows in the terminal, in files and in TensorBoard."""
