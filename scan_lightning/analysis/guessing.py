"""Which of a file's other columns hold groups, dates and ratings."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..errors import UserError
from ..reading.tables.dates import read_date
from ..records.predictions import InputRow
from .breakdown import cell_text
from .costs.scale import Scale
from .ratings import is_rating

# These can be read as dates, but are far more often not. A date with stops has two digits in each part, or a full year.
_IDENTIFIER_OR_VERSION = re.compile(r"\d+|(?!\d\d\.\d\d\.\d\d$)\d{1,2}\.\d{1,2}\.\d{1,2}")
# A column suits grouping if it has this few values, short ones, with a few reviews to each.
SUITABLE_GROUPS = 200
_SUITABLE_LENGTH = 60
_SUITABLE_GROUP_SIZE = 5
_SUITABLE_SHARE_OF_DATES = 0.8
# These count other things than the reviewer's verdict, as "thumbsUpCount" and "reviewer_ratings_count" do.
_COUNT = re.compile(r"(?i)count|total|number|num_|helpful|votes")


class Guess(NamedTuple):
    """The likeliest of each come first."""

    groups: list[str]
    dates: list[str]
    ratings: list[str]


def guess_columns(rows: Iterable[InputRow], columns: Sequence[str]) -> Guess:
    cells: dict[str, Counter[str]] = {name: Counter() for name in columns}
    for row in rows:
        for name, seen in cells.items():
            if not row.error and len(seen) <= SUITABLE_GROUPS:
                seen[cell_text(row.columns.get(name))] += 1
    return guess_from(cells)


def guess_from(cells: Mapping[str, Counter[str]]) -> Guess:
    """Given each column's count of each cell, or of its first few hundred different ones."""
    fullest = sorted(cells, key=lambda name: round(cells[name][""] / max(cells[name].total(), 1), 1))
    dates = [name for name in fullest if _holds_dates(cells[name])]
    ratings = [name for name in fullest if name not in dates and _holds_ratings(name, cells[name])]
    groups = [name for name in fullest if name not in dates + ratings and holds_groups(cells[name])]
    return Guess(groups, dates, ratings)


def holds_groups(cells: Counter[str]) -> bool:
    filled = {text.casefold() for text in cells if text}
    most = min(SUITABLE_GROUPS - 1, (cells.total() - cells[""]) / _SUITABLE_GROUP_SIZE)
    return 1 < len(filled) <= most and max(map(len, filled)) <= _SUITABLE_LENGTH


def _holds_dates(cells: Counter[str]) -> bool:
    filled = [text for text in cells if text]
    dates = sum(not _IDENTIFIER_OR_VERSION.fullmatch(text) and read_date(text, None) is not None for text in filled)
    return len(filled) > 1 and dates >= _SUITABLE_SHARE_OF_DATES * len(filled)


def _holds_ratings(name: str, cells: Counter[str]) -> bool:
    if _COUNT.search(name) or not is_rating(name, [text for text in cells if text]):
        return False
    try:
        return bool(Scale.of(name, cells))
    except UserError:
        return False
