"""Sentence boundaries, by rule."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..predictions import Span

# Chart parsing is cubic in the words, and benepar's encoder ends at 510.
MAX_SENTENCE_WORDS = 150
_ENDS = frozenset(".!?。！？؟।")
_UNSPACED_ENDS = frozenset("。！？")
_CLOSERS = frozenset(")]}\"'”’»」")
_PAUSES = frozenset({",", ";", ":", "，", "、", "and", "but"})
# spaCy keeps most abbreviations whole, but cuts the full stop from these.
_ABBREVIATIONS = frozenset(
    {"approx", "ave", "blvd", "esp", "etc", "hr", "hrs", "incl", "lb", "lbs", "min", "mins", "oz", "prob", "rd", "st"}
)


def find_sentences(text: str, offsets: Sequence[Span]) -> list[Span]:
    """Word spans that tile the words, none longer than `MAX_SENTENCE_WORDS`."""
    if not offsets:
        return []
    words = [text[start:end] for start, end in offsets]
    # A closing smiley belongs to the sentence before it.
    last_content = max((index for index, word in enumerate(words) if word[0].isalnum()), default=0)
    cuts = [0, *(cut for cut in _boundaries(text, offsets, words) if cut <= last_content), len(words)]
    return [part for sentence in pairwise(cuts) for part in _within_limit(sentence, words)]


def _boundaries(text: str, offsets: Sequence[Span], words: Sequence[str]) -> Iterator[int]:
    ended = False
    has_content = False
    for index in range(1, len(words)):
        previous, word = words[index - 1], words[index]
        gap = text[offsets[index - 1][1] : offsets[index][0]]
        has_content = has_content or any(map(str.isalnum, previous))
        if _is_sentence_end(words, index - 1):
            ended = True
        elif previous not in _CLOSERS:
            ended = False
        if ended and not _ENDS.issuperset(word):
            starts = _opens_sentence(previous, gap, word)
        else:
            # A single line break before a lower-case word is a wrapped line.
            starts = "\n" in gap and (gap.count("\n") > 1 or not word[0].islower())
        if starts and has_content:
            yield index
            ended = has_content = False


def _opens_sentence(previous: str, gap: str, word: str) -> bool:
    if not gap:
        return word not in _CLOSERS and (previous in _UNSPACED_ENDS or word[0].isupper())
    if previous in _CLOSERS:  # "a bottle (or two!) of wine"
        return not word[0].islower()
    return word not in {",", ";", ":"}


def _is_sentence_end(words: Sequence[str], index: int) -> bool:
    word = words[index]
    if not _ENDS.issuperset(word):
        return False
    if word.startswith("..") or (word == "." and index > 0 and words[index - 1].lower() in _ABBREVIATIONS):
        return words[index + 1].istitle() and words[index + 1] != "I"
    return True


def _within_limit(sentence: Span, words: Sequence[str]) -> Iterator[Span]:
    start, end = sentence
    while end - start > MAX_SENTENCE_WORDS:
        latest = start + MAX_SENTENCE_WORDS
        pauses = (cut for cut in range(latest, start + MAX_SENTENCE_WORDS // 2, -1) if words[cut - 1] in _PAUSES)
        cut = next(pauses, latest)
        yield start, cut
        start = cut
    yield start, end
