"""Streams the texts of a file for bulk prediction."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from ...errors import UserError
from ...records.labels import Polarity
from ...records.limits import fault_of_text
from ...records.predictions import InputRow, Part
from ..formats.opening import open_table
from ..names import is_text_name, is_title_name
from ..options import DEFAULT_OPTIONS, ReadOptions
from ..sides import side_of_column
from ..table import Table, cell_text, filled_values
from ..wording import listed, quoted
from .columns import find_text_columns, holds_reviews, likely_text_columns
from .nested import flattened, is_nested, unrolled

_SIDES = {"positive": "praise", "negative": "a complaint"}


@dataclass(frozen=True)
class TextFile:
    """An open file of texts.

    Attributes:
        columns: The names of the columns other than the text. A JSON record may lack some of them. Where the text is
            joined from several columns, they are among these.
        rows: One per row of the file, in order. It can be iterated once.
        notes: How the file was understood.
        estimated_rows: For a progress bar. It is too high where texts span several lines.
    """

    columns: list[str]
    rows: Iterator[InputRow]
    notes: list[str]
    estimated_rows: int | None


def read_texts(path: Path, options: ReadOptions = DEFAULT_OPTIONS) -> TextFile:
    """Open a file of texts. A fault of the whole file is a `UserError`; a fault of one row is that row's `error`."""
    table, names = _table_with_texts(partial(open_table, Path(path), options, labelled=False), options)
    notes = table.notes if table.fixed_columns else [*table.notes, *_notes(table, names, options)]
    columns = [column for column in table.columns if [column] != names]
    return TextFile(columns, _input_rows(table, names), notes, table.estimated_rows)


def text_columns_of(path: Path, options: ReadOptions = DEFAULT_OPTIONS) -> tuple[list[str], list[str]]:
    """All the columns, and those that could hold the texts, to choose from. A plain list of texts has none."""
    opened = partial(open_table, Path(path), options, labelled=False)
    try:
        table, names = _table_with_texts(opened, options)
    except UserError:  # a fault of the file itself is raised again here
        table = flattened(opened) if is_nested(opened().sample()) else opened()
        sample = table.sample()
        names = likely_text_columns({column: filled_values(sample, column) for column in table.columns})
    return ([], []) if table.fixed_columns else (table.columns, names)


def joined(cells: Sequence[str], sides: Sequence[Polarity | None]) -> tuple[str, tuple[Part, ...]]:
    """One review from its cells, each on a line of its own."""
    if len(cells) == 1 and sides[0] is None:
        return cells[0], ()
    text, parts = "", []
    for cell, side in zip(cells, sides, strict=True):
        if cell.strip():
            text += "\n" * bool(text) + cell
            parts.append(Part(len(text) - len(cell), len(text), side))
    return text, tuple(parts)


def _table_with_texts(opened: Callable[[], Table], options: ReadOptions) -> tuple[Table, list[str]]:
    """The table as it is, unless its texts lie deeper. Those named like reviews come before any that are only prose."""
    table = opened()
    if table.fixed_columns or not is_nested(table.sample()):
        return table, find_text_columns(table, table.sample(), options)
    found, fault = [], None
    for shape in chain([table], map(flattened, [opened]), unrolled(opened)):
        try:
            names = find_text_columns(shape, sample := shape.sample(), options)
        except UserError as error:
            fault = error
            continue
        if any(isinstance(cell, str) for name in names for cell in filled_values(sample, name)):
            if options.text_column is not None or all(is_text_name(name) or side_of_column(name) for name in names):
                return shape, names
            found.append((shape, names))
    if found:
        return found[0]
    with suppress(UserError):  # a list of records was named, so the texts are somewhere in those
        if options.text_column is not None and find_text_columns(table, table.sample(), options):
            return _table_with_texts(opened, DEFAULT_OPTIONS)
    raise fault or UserError(f"{table.path} has lists and objects, but no texts in them.")


def _notes(table: Table, names: list[str], options: ReadOptions) -> Iterator[str]:
    yield f"Texts are in {' and '.join(map(quoted, names))}."
    for name in names:
        if side := side_of_column(name):
            yield f"What is listed in {quoted(name)} counts as {_SIDES[side]}."
    if options.text_column is None:
        sample = table.sample()
        others = [name for name in table.columns if name not in names and (is_title_name(name) or side_of_column(name))]
        if others := [name for name in others if holds_reviews(filled_values(sample, name))]:
            titles = [name for name in others if is_title_name(name)]
            together = shlex.join(dict.fromkeys([*titles, *names, *others]))
            yield f"Left out: {listed(others)}. To read it as part of each review, give --data.text_column {together}."


def _input_rows(table: Table, names: list[str]) -> Iterator[InputRow]:
    sides = list(map(side_of_column, names))
    for number, cells, fault, origin in table.rows:
        values = [cells.pop(names[0], None)] if len(names) == 1 else list(map(cells.get, names))
        values = list(map(_with_paragraphs_joined, values))
        text, parts = joined(list(map(cell_text, values)), sides)
        if fault:
            error: str | None = f"{table.unit} {number}: {fault}"
        elif any(isinstance(value, list | dict) for value in values):
            error = "the text is a list or an object, not a string"
        else:
            error = fault_of_text(text)
        yield InputRow(text, cells, error, parts, origin)


def _with_paragraphs_joined(value: Any) -> Any:
    return "\n".join(value) if isinstance(value, list) and all(isinstance(item, str) for item in value) else value
