"""Lets a review's own headings and scores decide a sentence's polarity, where the words alone would not."""

from dataclasses import replace

import numpy as np

from ..parsing.grammars import grammar_of
from ..parsing.language import other_language
from ..parsing.reviews.passages import Passage
from ..records.labels import POLARITIES, Polarity
from ..records.readings import Reading
from ..records.trees import Tree
from .verdicts import OPINION_ROLE

# With one of these, an item is a statement, as in "The staff were lovely, but the bed was hard".
_CLAUSE_WORDS = frozenset({"is", "are", "was", "were", "but", "although", "though", "however", "otherwise"})
# Elsewhere, so is one with a word of contrast or one of these. Chinese and Japanese have no such verb.
_OTHER_VERBS = {
    "es": {"es", "son", "era", "eran", "fue", "fueron", "está", "están", "estaba", "estaban"},
    "pt": {"é", "são", "era", "eram", "foi", "está", "estava", "estavam"},
    "fr": {"est", "sont", "était", "étaient"},
    "it": {"è", "sono", "era", "erano"},
    "de": {"ist", "sind", "war", "waren"},
    "nl": {"is", "zijn", "was", "waren"},
    "ru": {"был", "была", "было", "были"},
}


def in_users_text(sentence: Tree, passage: Passage, text: str) -> Tree:
    """The tree of a passage's sentence, with offsets into the text that the passage came from."""
    if sentence.text == text:
        return sentence
    return replace(sentence, text=text, offsets=tuple(passage.words.source(*word) for word in sentence.offsets))


def under_heading(reading: Reading, sentence: Tree, passage: Passage) -> Reading:
    """An item takes its heading's side, unless it is a statement with an opinion of its own."""
    if passage.side is None:
        return reading
    is_item = passage.is_item and not sentence.text[: sentence.offsets[0][0]].strip()
    is_fragment = is_item and _clause_words(passage).isdisjoint(word.lower() for word in sentence.words)
    has_opinion = reading.opinions is None or (reading.opinions.role_logits[:, OPINION_ROLE] > 0).any()
    if passage.score or is_fragment or not has_opinion:
        return _all_on(passage.side, reading)
    is_neutral = reading.probabilities.argmax(axis=-1, keepdims=True) == POLARITIES.index("neutral")
    return reading._replace(probabilities=np.where(is_neutral, _certain(passage.side), reading.probabilities))


def _clause_words(passage: Passage) -> frozenset[str]:
    language = other_language(passage.words.text)
    return _CLAUSE_WORDS if language is None else grammar_of(language).contrasts.union(_OTHER_VERBS.get(language, ()))


def _all_on(side: Polarity, reading: Reading) -> Reading:
    opinions = reading.opinions and reading.opinions._replace(
        polarity_logits=np.broadcast_to(_certain(side), reading.opinions.polarity_logits.shape)
    )
    return reading._replace(
        probabilities=np.broadcast_to(_certain(side), reading.probabilities.shape), opinions=opinions
    )


def _certain(side: Polarity) -> np.ndarray:
    return np.eye(len(POLARITIES), dtype=np.float32)[POLARITIES.index(side)]
