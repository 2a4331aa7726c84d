"""Readers of users' files: labelled texts to train on, and plain texts to predict."""

from .labelled import LabelledFile, read_labelled
from .options import ReadOptions
from .polarities import merge_polarities
from .texts import TextFile, read_texts

__all__ = ["LabelledFile", "ReadOptions", "TextFile", "merge_polarities", "read_labelled", "read_texts"]
