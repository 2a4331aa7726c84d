"""Texts from a pandas table, and flat answers back into one. Whoever has such a table has pandas."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from ..errors import UserError
from ..reading.formats.values import plain_value
from ..reading.sides import side_of_column
from ..reading.table import SAMPLE_ROWS
from ..reading.tables.columns import holds_identifiers, is_one_review, likely_text_columns
from ..reading.tables.texts import joined
from ..records.labels import Polarity
from ..records.predictions import InputRow, Prediction
from .flat import FlatColumns, free_names

if TYPE_CHECKING:
    import pandas as pd

_TEXT_NAMES = {"text", "review", "review text", "comment", "feedback", "sentence"}
_DTYPES = {str: "string", float: "float64", bool: "boolean"}


def row_of_text(text: object) -> InputRow:
    """A data frame's empty cell arrives as None or NaN."""
    return InputRow(text) if isinstance(text, str) else InputRow("", error=f"{text!r:.60} is not a text")


def rows_of(frame: "pd.DataFrame | pd.Series", text_column: Any) -> Iterator[InputRow]:
    """`text_column` is a column's name, a list of them, or None."""
    if not hasattr(frame, "iloc"):
        raise UserError(f"`predict_frame` takes a pandas DataFrame, not a {type(frame).__name__}. Use `predict`.")
    frame = frame.to_frame() if frame.ndim == 1 else frame[_text_columns(frame, text_column)]
    sides = [side_of_column(str(name)) for name in frame.columns]
    return (_row(cells, sides) for cells in frame.itertuples(index=False, name=None))


def other_columns(frame: "pd.DataFrame | pd.Series", text_column: Any) -> tuple[list[str], list[dict[str, Any]]]:
    """Their names, and each row's cells, as a file would give them."""
    rest = frame.to_frame().iloc[:, :0] if frame.ndim == 1 else frame.drop(columns=_text_columns(frame, text_column))
    names, values = list(map(str, rest.columns)), rest.astype(object).where(rest.notna(), None).to_numpy().tolist()
    return names, [dict(zip(names, map(plain_value, cells), strict=True)) for cells in values]


def _row(cells: Sequence[object], sides: Sequence[Polarity | None]) -> InputRow:
    if len(cells) == 1 and not isinstance(cells[0], str):
        return row_of_text(cells[0])
    text, parts = joined([cell if isinstance(cell, str) else "" for cell in cells], sides)
    return InputRow(text, parts=parts)


def _text_columns(frame: "pd.DataFrame", text_column: Any) -> list[Hashable]:
    columns = list(frame.columns)
    choice = f"Give `text_column` one or a list of: {', '.join(map(repr, columns))}."
    if text_column is None:
        found = _found_columns(frame)
        if not found or any(columns.count(name) > 1 for name in found):
            raise UserError(f"Cannot tell which column holds the texts. {choice}")
        return found
    names = text_column if isinstance(text_column, list) and text_column else [text_column]
    for name in names:
        if columns.count(name) != 1:
            raise UserError(f"No one column is {name!r}. {choice}")
    return list(dict.fromkeys(names))


def _found_columns(frame: "pd.DataFrame") -> list[Hashable]:
    strings = {
        name: [*islice((cell for cell in cells if isinstance(cell, str) and cell.strip()), SAMPLE_ROWS)]
        for name, cells in frame.items()
    }
    strings = {name: cells for name, cells in strings.items() if not holds_identifiers(cells)}
    # By its name alone, so that each part of a large table gives the same column, however little it holds.
    named = [name for name in strings if str(name).strip().casefold().replace("_", " ") in _TEXT_NAMES]
    filled = [name for name in strings if strings[name]]
    if len(named or filled) == 1:
        return named or filled
    likely = likely_text_columns({str(name): strings[name] for name in filled})
    return [name for name in filled if str(name) in likely] if is_one_review(likely) else []


def flat_frame(
    frame: "pd.DataFrame | pd.Series",
    predictions: Iterable[Prediction],
    categories: Sequence[str],
    named: bool,
) -> "pd.DataFrame":
    """The frame's index and columns, then the answers."""
    import pandas as pd

    flat = FlatColumns(categories, named)
    dtypes = {name: _DTYPES[kind] for name, kind in flat.types.items() if name != "text"}
    answers = pd.DataFrame([flat.cells(item)[1:] for item in predictions], columns=list(dtypes)).astype(dtypes)
    given = frame.to_frame("text" if frame.name is None else frame.name) if frame.ndim == 1 else frame
    # Joined by position, since an index may repeat its labels.
    given = given.set_axis(free_names(given.columns, dtypes), axis="columns").reset_index(drop=True)
    return pd.concat([given, answers], axis="columns").set_axis(frame.index)
