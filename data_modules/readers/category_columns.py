"""Tells the columns that are each a category from ids, star ratings and other details."""

from collections import Counter
from typing import Any

from scan_lightning.errors import UserError

from .names import is_metadata_name, is_polarity_name
from .polarities import is_nothing, is_number, is_polarity_word, polarity_key
from .table import Row, Table
from .wording import listed, quoted

_SIGNED = {"-2", "-1", "0", "1"}


def holds_polarity_words(cells: list[Any]) -> bool:
    """A share is enough, so that a typing mistake is reported rather than hiding its whole column."""
    keys = _keys(cells)
    return sum(count for key, count in keys.items() if is_polarity_word(key)) >= max(keys.total() / 3, 1)


def find_category_columns(
    table: Table, rows: list[Row], values: dict[str, list[Any]], codes: dict[str, str], quiet: bool = False
) -> list[str]:
    """`values` has the filled cells of each column. With `quiet`, only columns with clear signs of labels count."""
    keys = {column: _keys(cells) for column, cells in values.items() if not is_polarity_name(column)}
    worded = [column for column in keys if holds_polarity_words(values[column])]
    keys = {column: found for column, found in keys.items() if found and not _is_detail(column, found)}
    signed = [column for column in keys if keys[column].keys() & {"-1", "-2"} and _share(keys[column], _is_small) > 0.5]
    if quiet:
        return signed

    if codes:
        chosen = [column for column in keys if _share(keys[column], codes.__contains__) > 0.5] + signed
    elif worded:
        chosen = signed
    elif signed:
        chosen = signed + [column for column in keys if keys[column].keys() <= _SIGNED]
        for column in chosen:
            # Never negative and never "not mentioned", where other columns are: it may be a yes-or-no flag.
            if column not in signed and keys[column].total() == len(rows):
                raise UserError(
                    f"{table.place(rows[0].number)}: {quoted(column)} ({quoted(values[column][0])}) could be a "
                    f"category like {listed(signed, 3)}, or not. List the categories in --data.label_columns."
                )
    else:
        chosen = [column for column in keys if _share(keys[column], _is_small) > 0.5]
    if any("+" in keys.get(column, ()) for column in worded):
        chosen += [
            column
            for column in values
            if "-" in map(polarity_key, values[column]) and not _keys(values[column]).keys() - {"0"}
        ]
    return [column for column in values if column in {*worded, *chosen}]


def _keys(cells: list[Any]) -> Counter[str]:
    return Counter(key for key in map(polarity_key, cells) if not is_nothing(key))


def _share(keys: Counter[str], test: Any) -> float:
    return sum(count for key, count in keys.items() if test(key)) / keys.total()


def _is_small(key: str) -> bool:
    return is_number(key) and abs(float(key)) <= 10


def _is_detail(column: str, keys: Counter[str]) -> bool:
    """Ids and overall ratings. Labels repeat, so a column of many numbers that never do is a row number."""
    return (
        is_metadata_name(column) or (len(keys) == keys.total() > 5) or (column.isdigit() and len(keys) == keys.total())
    )
