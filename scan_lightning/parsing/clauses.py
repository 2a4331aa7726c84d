"""A parser that needs no model: clauses cut at punctuation and conjunctions."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..records.predictions import Span
from .base import Parser, Sentence
from .grammars import grammar_of

_STOPS = {".", "!", "?", "...", "…", ";", ":", "--", "—", "–", "。", "！", "？", "；", "："}
_CONTRASTS = {"but", "although", "though", "however", "yet", "whereas", "while", "except", "because", "unless"}
_COMMAS = {",", "(", ")", "[", "]", "{", "}", "，", "、", "（", "）", "،"}
_CONJUNCTIONS = {"and", "or", "nor", "so", "&", "plus", "then"}
# Strongest first: each level is cut within the parts of the level before.
_LEVELS = (_STOPS, _CONTRASTS, _COMMAS, _CONJUNCTIONS)
LEVEL_OF = {mark: level for level, marks in enumerate(_LEVELS) for mark in marks}
SEPARATORS = frozenset(LEVEL_OF)
_STOP, _CONTRAST, _COMMA, _CONJUNCTION = range(len(_LEVELS))
_OTHER_MARKS = {"¿": _STOP, "¡": _STOP, "؟": _STOP, "؛": _STOP, "……": _STOP, "——": _STOP}
# Japanese ends a clause with its "but", and Chinese opens the next with it, often as a part of a longer word.
_BEFORE_CONTRAST = re.compile("(?:[いただするん]が|けど|けれども?|のに)$")
_AFTER_CONTRAST = re.compile("但|不[过過]|可是|就是|でも")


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
            levels[index] = _STOP
    if sentence.other_language is None:
        return levels
    # Within a sentence, a full stop is an abbreviation's or an ordinal's.
    inner = {index for index, pair in enumerate(pairwise(sentence.words)) if pair[0] == "." and pair[1][0].isalnum()}
    levels.update(_other_levels(sentence, sentence.other_language))
    return {index: level for index, level in sorted(levels.items()) if index not in inner}


def _other_levels(sentence: Sentence, language: str) -> Iterator[tuple[int, int]]:
    """A language's own words count only in it: "of", "ma" and "car" are English too."""
    grammar, words = grammar_of(language), sentence.words
    for index, word in enumerate(map(str.lower, words)):
        is_hyphenated = words[index + 1 : index + 2] == ["-"] and not sentence.space_after[index]
        if word in _OTHER_MARKS:
            yield index, _OTHER_MARKS[word]
        elif word in grammar.contrasts:
            yield index, _CONTRAST
        elif word in grammar.conjunctions and not is_hyphenated:
            yield index, _CONJUNCTION
        elif word in "，、," and (
            _BEFORE_CONTRAST.search("".join(words[max(index - 3, 0) : index]))
            or _AFTER_CONTRAST.match("".join(words[index + 1 : index + 3]))
        ):
            yield index, _CONTRAST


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
