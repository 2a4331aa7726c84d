"""The summary of a pandas table of reviews, as `--summary` writes it for a file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..analysis.as_data import summary_data
from ..analysis.checks.returned import read_returned
from ..analysis.digest import Digest
from ..analysis.frames import other_columns, rows_of
from ..analysis.periods import Period
from ..analysis.survey import survey_rows
from ..reading.tables.dates import DateOrder
from .checking import Analyser, Checking, for_categories_of

if TYPE_CHECKING:
    import pandas as pd


def analyse_frame(
    predictor: Analyser,
    frame: "pd.DataFrame | pd.Series",
    text_column: str | list[str] | None = None,
    *,
    group_by: str | Sequence[str] = (),
    date_column: str | None = None,
    rating_column: str | None = None,
    checked: str | Path | Sequence[str | Path] | None = None,
    date_order: DateOrder | None = None,
    period: Period | None = None,
) -> dict[str, Any]:
    texts = list(rows_of(frame, text_column))
    columns, cells = other_columns(frame, text_column)
    rows = [replace(row, columns=own) for row, own in zip(texts, cells, strict=True)]
    grouped = [group_by] if isinstance(group_by, str) else group_by or ()
    survey = survey_rows(rows, columns, grouped, date_column, date_order, period, rating_column)
    predictor.require_abilities(explaining=False)
    checking = None
    if checked:
        files = read_returned([checked] if isinstance(checked, str | Path) else checked)
        has_its_own = predictor.answered_categories == list(predictor.stored.categories)
        checking = Checking(for_categories_of(files, predictor) if has_its_own else predictor, files, rows)
        predictor = checking.predictor
    digest = Digest(predictor.answered_categories, survey, predictor.named is not None, predictor.readers.meanings)
    for chunk in predictor.in_chunks(rows):
        for row, explanation in zip(chunk, predictor.answer(chunk, with_attention=False), strict=True):
            digest.add(row, explanation.prediction)
            if checking:
                checking.see(explanation.prediction)
    digest.checked = checking.counts() if checking else None
    return summary_data(digest)
