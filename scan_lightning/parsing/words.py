"""Words, by spaCy's English rules, as character spans."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import version
from typing import TYPE_CHECKING

from ..predictions import Span
from ..trees import encodable

if TYPE_CHECKING:
    from spacy.language import Language

# Raise when words or sentences are cut differently: cached trees are keyed by it.
_RULES_VERSION = 1
# Scripts written without spaces go a character at a time. So do runs too long to be words, in blocks, because
# spaCy's time grows with the square of their length.
_UNSPACED = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff0f\uff1a-\uff1f"
_OWN_WORD = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]{{200}}")


def tokeniser_identity() -> str:
    return f"spacy-{version('spacy')}-rules-{_RULES_VERSION}"


def find_words(texts: Sequence[str]) -> list[list[Span]]:
    """For each text, the character span of each word. White space belongs to none."""
    english = _english()
    # Outside a memory zone spaCy keeps every string it has seen, and bulk prediction would grow without end.
    with english.memory_zone():
        return [list(_word_spans(encodable(text), english)) for text in texts]


def _word_spans(text: str, english: "Language") -> Iterator[Span]:
    position = 0
    for own_word in _OWN_WORD.finditer(text):
        yield from _spacy_spans(text[position : own_word.start()], position, english)
        yield own_word.span()
        position = own_word.end()
    yield from _spacy_spans(text[position:], position, english)


def _spacy_spans(text: str, shift: int, english: "Language") -> list[Span]:
    if not text:
        return []
    rows = english.tokenizer(text).to_array(["IDX", "LENGTH"]).tolist()
    spans = ((start, start + length) for start, length in rows)
    return [(shift + start, shift + end) for start, end in spans if not text[start:end].isspace()]


@cache
def _english() -> "Language":
    import spacy

    return spacy.blank("en")
