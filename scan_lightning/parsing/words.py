"""Words, by spaCy's English rules, as character spans."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.metadata import version
from itertools import chain
from typing import TYPE_CHECKING, Any

from ..records.predictions import Span
from ..records.trees import encodable
from .breaks import find_breaks

if TYPE_CHECKING:
    from spacy.language import Language

# Raise when runs are cut differently: cached trees are keyed by it. The cache checks breaks and sentences itself.
_RULES_VERSION = 1
# spaCy is given one unspaced run at a time. Scripts written without spaces go by character, and a run too long to
# be a word goes in blocks, because spaCy's time grows with the square of its length.
_UNSPACED = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff0f\uff1a-\uff1f"
_RUN = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]{{1,200}}")
_CACHE_SIZE = 30_000


def tokeniser_identity() -> str:
    return f"spacy-{version('spacy')}-rules-{_RULES_VERSION}"


def find_words(texts: Sequence[str]) -> list[list[Span]]:
    """For each text, the character span of each word. White space and line-break markup belong to none."""
    # Outside a memory zone spaCy keeps every string it has seen, and bulk prediction would grow without end.
    with _english().memory_zone():
        return [_word_spans(encodable(text)) for text in texts]


def _word_spans(text: str) -> list[Span]:
    edges = [0, *chain.from_iterable(find_breaks(text)), len(text)]
    runs = (run for start, end in zip(edges[::2], edges[1::2], strict=True) for run in _RUN.finditer(text, start, end))
    return [(run.start() + start, run.start() + end) for run in runs for start, end in _words_within(run[0])]


# spaCy has such a cache itself, but not within a memory zone.
@lru_cache(_CACHE_SIZE)
def _words_within(run: str) -> tuple[Span, ...]:
    tokenizer: Any = _english().tokenizer
    # Only a listed exception, such as "cannot", cuts a run of plain letters, and most runs are those.
    if run.isascii() and run.isalpha() and run not in tokenizer.rules:
        return ((0, len(run)),)
    return tuple((token.idx, token.idx + len(token)) for token in tokenizer(run))


@cache
def _english() -> "Language":
    import spacy

    return spacy.blank("en")
