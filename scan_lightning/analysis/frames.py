"""Texts from a pandas table, and flat answers back into one. Whoever has such a table has pandas."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING

from ..errors import UserError
from ..records.predictions import Prediction
from .flat import FlatColumns, free_names

if TYPE_CHECKING:
    import pandas as pd

_TEXT_NAMES = {"text", "review", "review text", "comment", "feedback", "sentence"}
_DTYPES = {str: "string", float: "float64", bool: "boolean"}


def texts_of(frame: "pd.DataFrame | pd.Series", text_column: Hashable | None) -> "pd.Series":
    if not hasattr(frame, "iloc"):
        raise UserError(f"`predict_frame` takes a pandas DataFrame, not a {type(frame).__name__}. Use `predict`.")
    if frame.ndim == 1:
        return frame
    columns = list(frame.columns)
    if text_column is None:
        named = [name for name in columns if str(name).strip().casefold().replace("_", " ") in _TEXT_NAMES]
        fitting = named or [name for name, values in frame.items() if any(isinstance(cell, str) for cell in values)]
    else:
        fitting = [name for name in columns if name == text_column]
    if len(fitting) != 1:
        fault = (
            "Cannot tell which column holds the texts" if text_column is None else f"No one column is {text_column!r}"
        )
        raise UserError(f"{fault}. Give `text_column` one of: {', '.join(map(repr, columns))}.")
    return frame[fitting[0]]


def flat_frame(
    frame: "pd.DataFrame | pd.Series",
    text_column: Hashable,
    predictions: Iterable[Prediction],
    categories: Sequence[str],
    named: bool,
) -> "pd.DataFrame":
    """The frame's index and columns, then the answers."""
    import pandas as pd

    flat = FlatColumns(categories, named)
    dtypes = {name: _DTYPES[kind] for name, kind in flat.types.items() if name != "text"}
    answers = pd.DataFrame([flat.cells(item)[1:] for item in predictions], columns=list(dtypes)).astype(dtypes)
    given = frame.to_frame("text" if text_column is None else text_column) if frame.ndim == 1 else frame
    # Joined by position, since an index may repeat its labels.
    given = given.set_axis(free_names(given.columns, dtypes), axis="columns").reset_index(drop=True)
    return pd.concat([given, answers], axis="columns").set_axis(frame.index)
