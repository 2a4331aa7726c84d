"""Names of categories from many settings. `python -m data_modules.open.library` writes the file."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...analysis.particulars import stems_of

LIBRARY_FILE = Path(__file__).with_name("library.tsv")
_WORD = re.compile(r"\w+")
# A word of so many settings belongs to none.
_SETTINGS_OF_A_COMMON_WORD = 20
# Reviewers speak of these without using the word.
_ABSTRACT = """
    price cost value money quality service staff customer support safety security privacy cleanliness hygiene ease use
    durability reliability comfort performance speed waiting time atmosphere location design appearance size weight
    fit noise taste accuracy communication delivery packaging selection variety availability clarity difficulty
    connectivity portability usability compatibility features facilities billing fairness workload pace relevance
    effectiveness punctuality freshness accessibility attitude
"""


class Entry(NamedTuple):
    """A line of the file, in which `|` parts the words. Those of one `setting` were written for one kind of text."""

    setting: int
    name: str
    words: tuple[str, ...]
    description: str


@cache
def entries() -> list[Entry]:
    lines = (line.split("\t") for line in LIBRARY_FILE.read_text(encoding="utf-8").splitlines())
    return [Entry(int(at), name, tuple(filter(None, words.split("|"))), said) for at, name, words, said in lines]


def uncommon_words(description: str) -> set[str]:
    """Those that may belong to one setting. They are not stemmed, or "book" would be as common as "booking"."""
    return {
        word for word in _WORD.findall(description.lower()) if _settings_by_word()[word] < _SETTINGS_OF_A_COMMON_WORD
    }


@cache
def _settings_by_word() -> Counter[str]:
    uses = {(entry.setting, word) for entry in entries() for word in _WORD.findall(entry.description.lower())}
    return Counter(word for _, word in uses)


@cache
def abstract_stems() -> frozenset[str]:
    return stems_of(_ABSTRACT, None)


@cache
def nouns() -> frozenset[str]:
    """The last word of each name, and what it may be the plural of."""
    last = {name.split()[-1] for entry in entries() for name in (entry.name, *entry.words)}
    firsts = {entry.name.split()[-1] for entry in entries()}
    kept = {word for word in last if word in firsts or not word.endswith(("ed", "ing", "ly"))}
    return frozenset(kept | {word.removesuffix("s") for word in kept})
