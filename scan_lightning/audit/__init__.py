"""Measuring whether a model's evidence is true."""
