"""How a category is put into words for SCAN-Open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Wording:
    """What is said of a category beside its name. It is false if nothing is."""

    other_words: tuple[str, ...] = ()
    description: str = ""

    def __bool__(self) -> bool:
        return bool(self.other_words or self.description)


Worded = dict[str, Wording]
# The texts whose mean vector is one way to look for a category.
View = tuple[str, ...]


def views_of(name: str, wording: Wording, words_add: bool) -> tuple[View, ...]:
    """A category is found by whichever of its views fits best, so that another word can only add to it.

    A model without `words_add` learned to take the mean of all the words.
    """
    described = (name, wording.description) if wording.description else (name,)
    if not words_add:
        return ((*described, *wording.other_words),)
    return (described, *((word,) for word in wording.other_words))


def view_places(view_counts: Sequence[int]) -> np.ndarray:
    """[categories, most views]: where each category's views are in a list of them all, padded with its last."""
    counts = np.array(view_counts)[:, None]
    return counts.cumsum(axis=0) - counts + np.minimum(np.arange(counts.max()), counts - 1)


def as_assets(categories: Mapping[str, Wording]) -> dict[str, Any]:
    """The form in which a stored model holds them."""
    return {
        "other_words": {name: list(one.other_words) for name, one in categories.items() if one.other_words},
        "descriptions": {name: one.description for name, one in categories.items() if one.description},
    }


def from_assets(assets: Mapping[str, Any]) -> Worded:
    words, descriptions = assets.get("other_words", {}), assets.get("descriptions", {})
    return {name: Wording(tuple(words.get(name, ())), descriptions.get(name, "")) for name in {**words, **descriptions}}
