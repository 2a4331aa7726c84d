"""Texts in which people, or a model, marked what is judged and the words that judge it."""

from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor

from .labels import Polarity
from .predictions import Span


@dataclass(frozen=True)
class MarkedOpinion:
    """`target` and `words` are character spans, or None where the text only implies them."""

    category: str
    polarity: Polarity
    target: Span | None
    words: Span | None


@dataclass(frozen=True)
class MarkedText:
    text: str
    opinions: tuple[MarkedOpinion, ...]


class Marks(NamedTuple):
    """A batch's marked opinions, padded, and how they bear on the batch's categories.

    Attributes:
        targets, words: [batch, opinions, tokens], true on an opinion's target and on its own words.
        polarities: [batch, opinions, polarities], one-hot, and zero for padding.
        about: [batch, opinions, categories].
        known: [batch, categories], false where the labels do not say whether the category is mentioned.
        has_words: Whether this source marks opinion words at all.
    """

    targets: Tensor
    words: Tensor
    polarities: Tensor
    about: Tensor
    known: Tensor
    has_words: bool
