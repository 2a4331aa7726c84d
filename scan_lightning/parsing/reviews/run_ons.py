"""Where the sentences began in a text that has lost all its punctuation but kept its capitals."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ...records.predictions import Span
from ..breaks import SENTENCE_OPENERS
from ..language import other_language

_PUNCTUATION = re.compile(r"[.!?,;:]")
_WORD = re.compile(r"\S+")
_OPENERS = (SENTENCE_OPENERS - {"i"}) | {
    *("a", "no", "not", "nothing", "very", "too", "also", "however", "all", "everything", "would", "could", "will"),
    *("had", "was", "were", "when", "if", "great", "good", "nice", "poor", "bad", "staff", "room", "rooms"),
}
# A capital after one of these begins a name.
_UNFINISHED = frozenset(
    """
    a an the my our their your his her its this that these those and or but of in on at to from by for with near as
    like than called named is was are were very some any no via about into
    """.split()  # noqa: SIM905
)
_ADJECTIVES = frozenset({"new", "old", "best", "good", "great", "little", "more"})
_VERB = re.compile(r"\b(?:is|are|was|were|had|did)(?:n.t)?\b")
_FEWEST_WORDS = _MOST_REPEATS = 2


def sentences_of_run_on(text: str) -> list[Span]:
    """The whole text, unless it shows that its stops are gone."""
    # The signs are English ones: German gives every noun a capital.
    cuts = [] if _PUNCTUATION.search(text) or other_language(text) else list(_cuts(text))
    starts = [start for start, _ in cuts]
    is_lone_cut_between_clauses = len(cuts) == 1 and _VERB.search(text, 0, starts[0]) and _VERB.search(text, starts[0])
    is_run_on = len(cuts) > 1 or any(is_sure for _, is_sure in cuts) or is_lone_cut_between_clauses
    return list(pairwise([0, *(starts if is_run_on else []), len(text)]))


def _cuts(text: str) -> Iterator[tuple[int, bool]]:
    """Where a sentence may begin, and whether that is sure."""
    found = list(_WORD.finditer(text))
    words, last = [word[0].partition("'")[0] for word in found], 0
    counts = Counter(words)
    for index in range(1, len(words) - 1):
        before, word, after = words[index - 1 : index + 2]
        gap = text[found[index - 1].end() : found[index].start()]
        if "\n" in gap:
            last = index
        if index - last < _FEWEST_WORDS or before in _UNFINISHED:
            continue
        is_opener = word.lower() in _OPENERS
        is_set_off = len(gap) > 1 and (is_opener or word.istitle())
        # A name goes on with another capital, or keeps coming back.
        is_name = word == "I" or after.istitle() or (counts[word] > _MOST_REPEATS and not is_opener)
        is_finished = before not in _ADJECTIVES or is_opener or _VERB.fullmatch(found[index + 1][0])
        if is_set_off or (before.islower() and word.istitle() and is_finished and not is_name):
            yield found[index].start(), is_opener or is_set_off
            last = index
