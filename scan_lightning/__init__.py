"""Aspect-category sentiment analysis that shows which phrase says so."""

__version__ = "0.1.0"
