"""Words, as character spans."""

import re
from functools import lru_cache
from itertools import accumulate, chain, pairwise

from ..records.predictions import Span
from ..records.trees import encodable
from .breaks import find_breaks
from .tokenizer import cut_into_other_words, cut_into_words
from .unspaced import LETTERS, cut_unspaced

# In an English text, scripts written without spaces go by character. A run too long to be a word goes in blocks,
# because the time to cut one grows with the square of its length.
_UNSPACED = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff0f\uff1a-\uff1f"
_RUN = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]{{1,200}}")
_OTHER_RUN = re.compile(rf"(?P<unspaced>[{LETTERS}]{{1,200}})|{_RUN.pattern}")
_CACHE_SIZE = 30_000


def find_words(text: str, language: str | None = None) -> list[Span]:
    """White space and line-break markup belong to no word. `language` is None for English."""
    pattern, within = (_OTHER_RUN, _other_words_within) if language else (_RUN, _words_within)
    text = encodable(text)
    edges = [0, *chain.from_iterable(find_breaks(text)), len(text)]
    runs = (run for part in zip(edges[::2], edges[1::2], strict=True) for run in pattern.finditer(text, *part))
    return [
        (run.start() + start, run.start() + end)
        for run in runs
        for start, end in (_unspaced_words(run) if run.lastgroup else within(run[0]))
    ]


@lru_cache(_CACHE_SIZE)
def _words_within(run: str) -> tuple[Span, ...]:
    return _spans(cut_into_words(run))


@lru_cache(_CACHE_SIZE)
def _other_words_within(run: str) -> tuple[Span, ...]:
    return _spans(cut_into_other_words(run))


def _unspaced_words(run: re.Match[str]) -> tuple[Span, ...]:
    # An encoder reads each sentence as if a space stood before it.
    before = run.string[run.start() - 1] if run.start() else " "
    return _spans(cut_unspaced(run[0], is_after_space=before.isspace() or before in "。！？!?"))


def _spans(words: list[str]) -> tuple[Span, ...]:
    return tuple(pairwise(accumulate(map(len, words), initial=0)))
