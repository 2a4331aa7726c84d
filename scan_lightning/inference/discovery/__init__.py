"""Proposing categories: candidates from a library and from the texts, tried on a sample, and chosen to cover it."""
