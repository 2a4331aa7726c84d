"""Words, by spaCy's English rules, as character spans."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.metadata import version
from typing import TYPE_CHECKING

from ..predictions import Span
from ..trees import encodable

if TYPE_CHECKING:
    from spacy.language import Language

# Raise when words or sentences are cut differently: cached trees are keyed by it.
_RULES_VERSION = 1
# spaCy is given one unspaced run at a time. Scripts written without spaces go by character, and a run too long to
# be a word goes in blocks, because spaCy's time grows with the square of its length.
_UNSPACED = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff0f\uff1a-\uff1f"
_RUN = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]{{1,200}}")
_REMEMBERED_RUNS = 30_000


def tokeniser_identity() -> str:
    return f"spacy-{version('spacy')}-rules-{_RULES_VERSION}"


def find_words(texts: Sequence[str]) -> list[list[Span]]:
    """For each text, the character span of each word. White space belongs to none."""
    # Outside a memory zone spaCy keeps every string it has seen, and bulk prediction would grow without end.
    with _english().memory_zone():
        return [_word_spans(encodable(text)) for text in texts]


def _word_spans(text: str) -> list[Span]:
    return [
        (run.start() + start, run.start() + end) for run in _RUN.finditer(text) for start, end in _words_within(run[0])
    ]


# spaCy has such a cache itself, but not within a memory zone.
@lru_cache(_REMEMBERED_RUNS)
def _words_within(run: str) -> tuple[Span, ...]:
    return tuple((token.idx, token.idx + len(token)) for token in _english().tokenizer(run))


@cache
def _english() -> "Language":
    import spacy

    return spacy.blank("en")
