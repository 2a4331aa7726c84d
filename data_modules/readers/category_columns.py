"""Tells the columns that are each a category from ids, star ratings and other details."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from scan_lightning.errors import UserError

from .names import is_metadata_name, is_polarity_name
from .polarities import is_nothing, is_number, is_polarity_word, polarity_key
from .table import Row, Table
from .wording import listed, quoted


def holds_polarity_words(cells: list[Any]) -> bool:
    """A share is enough, so that a typing mistake is reported rather than hiding its whole column."""
    keys = _keys(cells)
    return sum(count for key, count in keys.items() if is_polarity_word(key)) >= max(keys.total() / 3, 1)


def coded_columns(values: dict[str, list[Any]], codes: dict[str, str]) -> list[str]:
    """The columns that clearly hold polarity codes: small numbers of which some are negative, or the user's codes."""
    return [
        column
        for column, keys in _candidates(values).items()
        if (keys.keys() & {"-1", "-2"} and _is_mostly(keys, _is_small)) or _is_mostly(keys, codes.__contains__)
    ]


def find_category_columns(
    table: Table, rows: list[Row], values: dict[str, list[Any]], codes: dict[str, str]
) -> list[str]:
    """`values` has the filled cells of each column but the text."""
    candidates = _candidates(values)
    worded = [column for column in values if not is_polarity_name(column) and holds_polarity_words(values[column])]
    coded = coded_columns(values, codes)
    chosen = {*worded, *coded}
    if not chosen:
        # Codes such as 0/1/2 have no clear meaning, but they are found so that the error can ask for one.
        chosen = {column for column, keys in candidates.items() if _is_mostly(keys, _is_small)}
    elif coded and not codes:
        for column in [name for name in candidates if name not in chosen and candidates[name].keys() <= {"0", "1"}]:
            if candidates[column].total() == len(rows):  # never negative and never unmentioned: a yes-or-no flag?
                raise UserError(
                    f"{table.place(rows[0].number)}: {quoted(column)} ({quoted(values[column][0])}) could be a "
                    f"category like {listed(coded, 3)}, or not. List the categories in --data.label_columns."
                )
            chosen.add(column)
    if any("+" in candidates.get(column, ()) for column in worded):
        chosen |= {name for name, cells in values.items() if cells and set(map(polarity_key, cells)) <= {"-", "0"}}
    return [column for column in values if column in chosen]


def _candidates(values: dict[str, list[Any]]) -> dict[str, Counter[str]]:
    keys = {
        name: _keys(cells) for name, cells in values.items() if not (is_polarity_name(name) or is_metadata_name(name))
    }
    return {column: found for column, found in keys.items() if found and not _is_row_number(column, found)}


def _keys(cells: list[Any]) -> Counter[str]:
    keys: Counter[str] = Counter()
    for cell, count in Counter(map(str, cells)).items():
        if not is_nothing(key := polarity_key(cell)):
            keys[key] += count
    return keys


def _is_mostly(keys: Counter[str], test: Callable[[str], bool]) -> bool:
    return sum(count for key, count in keys.items() if test(key)) > keys.total() / 2


def _is_small(key: str) -> bool:
    return is_number(key) and abs(float(key)) <= 10


def _is_row_number(column: str, keys: Counter[str]) -> bool:
    """Labels repeat and row numbers do not. A column that goes by its position had no name, like pandas' index."""
    return len(keys) == keys.total() and (len(keys) > 5 or column.isdigit())
