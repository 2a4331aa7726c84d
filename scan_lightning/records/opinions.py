"""Texts in which people, or a model, marked what is judged and the words that judge it."""

from dataclasses import dataclass

from .labels import Polarity
from .predictions import Span


@dataclass(frozen=True)
class MarkedOpinion:
    """`target` and `words` are character spans, or None where the text only implies them.

    `topic` is a free label for this one opinion, which few sources have.
    """

    category: str
    polarity: Polarity
    target: Span | None
    words: Span | None
    topic: str = ""


@dataclass(frozen=True)
class MarkedText:
    text: str
    opinions: tuple[MarkedOpinion, ...]
