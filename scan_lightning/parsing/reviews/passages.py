"""Takes a review apart by its structure. One that has none is a single passage, with its text unchanged."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...records.labels import Polarity
from ...records.predictions import Part, Span
from .asides import only_translation, without_reply
from .checklists import only_ticked
from .headings import find_sections
from .placeholders import is_placeholder
from .repairs import repaired
from .run_ons import sentences_of_run_on
from .scores import find_scores
from .traced import Traced

# What is left between two scores or headings.
_SEPARATORS = " \t\r\n\xa0.,;:|/·•*_=#()–—-，；：、"


class Passage(NamedTuple):
    """Words for the model to read.

    Attributes:
        side: What their heading, column or score says of them.
        is_item: They begin a line of a list, so they are surely meant to be under its heading.
        score: Where their score is in the user's text. The words are then the name of what is scored.
    """

    words: Traced
    side: Polarity | None = None
    is_item: bool = False
    score: Span | None = None


def find_passages(text: str, parts: Sequence[Part] = ()) -> list[Passage]:
    """There are none if the customer said nothing. `parts` are the cells that the text was joined from."""
    whole = Traced.of(text)
    return [
        passage
        for start, end, side in parts or [Part(0, len(text))]
        for passage in _in_cell(only_ticked(only_translation(without_reply(repaired(whole[start:end])))), side)
    ]


def _in_cell(cell: Traced, column_side: Polarity | None) -> Iterator[Passage]:
    lines = cell.lines
    if is_placeholder(lines):
        return
    for start, end, side, is_item in find_sections(lines, column_side):
        done, section = start, cell[start:end]
        for score in find_scores(lines[start:end]):
            yield from _prose(_trimmed(cell, lines, done, start + score.name[0]), side, is_item)
            yield Passage(section[slice(*score.name)], score.polarity, True, section.source(*score.score))
            done = start + score.end
        is_whole = (done, end) == (0, len(lines))
        yield from _prose(cell if is_whole else _trimmed(cell, lines, done, end), side, is_item)


def _trimmed(cell: Traced, lines: str, start: int, end: int) -> Traced:
    words = lines[start:end].lstrip(_SEPARATORS)
    start = end - len(words)
    return cell[start : start + len(words.rstrip(_SEPARATORS.replace(".", "").replace(")", "")))]


def _prose(words: Traced, side: Polarity | None, is_item: bool) -> Iterator[Passage]:
    if not is_placeholder(words.text):
        for start, end in sentences_of_run_on(words.text):
            yield Passage(words[start:end], side, is_item and not start)


def as_one(passages: Sequence[Passage], text: str) -> Passage:
    """For a model that reads a text whole."""
    pieces = []
    for passage in passages:
        score = [Traced.of(text)[slice(*passage.score)]] if passage.score else []
        for piece in (passage.words, *score):
            pieces += [piece, piece[-1:].replaced_by("\n")]
    return Passage(Traced.joined(pieces[:-1]))
