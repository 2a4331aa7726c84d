"""A parser that needs no model: clauses cut at punctuation and conjunctions."""

from collections.abc import Iterator, Sequence

from ..records.predictions import Span
from .base import Parser, Sentence

_STOPS = {".", "!", "?", "...", "…", ";", ":", "--", "—", "–", "。", "！", "？", "；", "："}
_CONTRASTS = {"but", "although", "though", "however", "yet", "whereas", "while", "except", "because", "unless"}
_COMMAS = {",", "(", ")", "[", "]", "{", "}", "，", "、", "（", "）", "،"}
_CONJUNCTIONS = {"and", "or", "nor", "so", "&", "plus", "then"}
# Strongest first: each level is cut within the parts of the level before.
_LEVELS = (_STOPS, _CONTRASTS, _COMMAS, _CONJUNCTIONS)
LEVEL_OF = {mark: level for level, marks in enumerate(_LEVELS) for mark in marks}
SEPARATORS = frozenset(LEVEL_OF)


class ClauseParser(Parser):
    """Nests clauses by the strength of what separates them. The separators stay outside the clauses."""

    name = "clauses"

    @property
    def identity(self) -> str:
        return "clauses-1"

    def find_phrases(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        return [list(_clauses(_separator_levels(sentence), 0, len(sentence.words))) for sentence in sentences]


def _separator_levels(sentence: Sentence) -> dict[int, int]:
    """The level of each word that separates, by its position."""
    levels = {}
    for index, word in enumerate(sentence.words):
        level = LEVEL_OF.get(word.lower())
        spaced = index > 0 and sentence.space_after[index - 1] and sentence.space_after[index]
        if level is not None:
            levels[index] = level
        elif word.startswith("..") or (word == "-" and spaced):
            levels[index] = 0
    return levels


def _clauses(levels: dict[int, int], start: int, end: int) -> Iterator[Span]:
    while start < end and start in levels:
        start += 1
    while start < end and end - 1 in levels:
        end -= 1
    if start == end:
        return
    yield start, end
    inside = {index: level for index, level in levels.items() if start < index < end}
    if inside:
        strongest = min(inside.values())
        cuts = [index for index, level in inside.items() if level == strongest]
        for before, after in zip([start - 1, *cuts], [*cuts, end], strict=True):
            yield from _clauses(inside, before + 1, after)
