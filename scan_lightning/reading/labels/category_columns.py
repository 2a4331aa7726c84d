"""Tells the columns that are each a category from ids, star ratings and other details."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from ...errors import UserError
from ..names import is_flag_name, is_metadata_name, is_polarity_name
from ..polarities import NONE, is_nothing, is_number, is_polarity_word, polarity_key
from ..table import Row, Table, is_blank
from ..wording import listed, quoted

_LIST_THEM = "list the categories in --data.label_columns."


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


def label_sheet_columns(table: Table, values: dict[str, list[Any]]) -> list[str]:
    """Whatever they are called. A labeller may have added a column of remarks."""
    if table.has_only_categories:
        return list(values)
    if empty := [column for column, cells in values.items() if not _keys(cells)]:
        table.notes.append(
            f"Warning: no text has a label of {listed(empty)}, so this file cannot teach it. To go on looking for it, "
            "give the next `suggest` all the categories again."
        )
    return [column for column, cells in values.items() if holds_polarity_words(cells)]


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
    elif coded:
        binary = [
            name for name in candidates if candidates[name].keys() <= {"0", "1"} and (name in chosen or not codes)
        ]
        others = [name for name in coded if name not in binary]
        for column in binary if others else []:
            chosen.discard(column)
            if not _is_flag(table, rows, column, others, candidates, codes):
                chosen.add(column)
    if any("+" in candidates.get(column, ()) for column in worded):
        chosen |= {name for name, cells in values.items() if cells and set(map(polarity_key, cells)) <= {"-", "0"}}
    return [column for column in values if column in chosen]


def _is_flag(
    table: Table, rows: list[Row], column: str, others: list[str], keys: dict[str, Counter[str]], codes: dict[str, str]
) -> bool:
    """Whether a column of 0s and 1s is a detail such as "verified". It takes its name and its values to be sure."""
    chance = _chance_of_binary(keys[column], sum((keys[name] for name in others), Counter[str]()), codes)
    is_named = is_flag_name(column)
    # A rare category may well have no complaint, so without the name only a column on most rows is suspect.
    is_dense = sum(count for key, count in keys[column].items() if codes.get(key) != NONE) > len(rows) / 2
    is_unlikely = chance < 0.05 and (is_named or is_dense)
    if is_named and is_unlikely:
        table.notes.append(f"Took {quoted(column)} for a yes-or-no flag. If it is a category, {_LIST_THEM}")
    elif is_named or is_unlikely or (not codes and keys[column].total() == len(rows)):
        row = next(row for row in rows if not is_blank(row.cells.get(column)))
        raise UserError(
            f"{table.place(row.number)}: {quoted(column)} ({quoted(row.cells[column])}) could be a yes-or-no flag, "
            f"or a category like {listed(others, 3)}. To settle it, {_LIST_THEM}"
        )
    elif chance < 0.25:
        table.notes.append(f"Warning: {quoted(column)} has only 0 and 1. If it is a yes-or-no flag, {_LIST_THEM}")
    return is_named and is_unlikely


def _chance_of_binary(keys: Counter[str], others: Counter[str], codes: dict[str, str]) -> float:
    """How often a category that is like the others would get this many labels and only 0s and 1s."""
    mentions = {key: count for key, count in others.items() if codes.get(key) != NONE}
    beyond = sum(count for key, count in mentions.items() if key not in ("0", "1", "-2"))
    labels = sum(count for key, count in keys.items() if codes.get(key) != NONE)
    return (1 - beyond / (sum(mentions.values()) + 1)) ** labels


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
