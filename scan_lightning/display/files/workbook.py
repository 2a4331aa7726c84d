"""An Excel workbook: a summary, the breakdowns, the recurring phrases, and a row for each review."""

import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...analysis.breakdown import NOWHERE
from ...analysis.digest import Digest
from ...analysis.flat import FlatColumns, free_names
from ...analysis.tally import COMPLAINTS
from ...errors import UserError
from ...records.predictions import VERDICTS, InputRow, Prediction
from ..figures import EVEN_CHANCE
from .sheets import TINTS, Book, Column, Sheet
from .workbook_figures import figure_sheets, write_uncategorised
from .workbook_summary import breakdown_titles, write_breakdown, write_recurring, write_summary

SHEET_ROWS = 1_048_576 - 1  # below the header
SHEET_COLUMNS = 16_384
# A CSV file's numbers arrive as texts. These read back exactly as they were written, unlike "007" or "1.50".
_EXACT_NUMBER = re.compile(r"(0|-?[1-9]\d{0,8})(\.\d{0,5}[1-9])?", re.ASCII)
_LARGEST_SHOWN_IN_FULL = 10**11
_HOW_COUNTED = ("repeat_of_row", "complains_about")
_LOOKS = {
    "text": (70, "wrapped"),
    "polarity": (15, "plain"),
    "score": (12, "decimal"),
    "confidence": (14, "share"),
    "evidence": (32, "wrapped"),
    "mentioned": (14, "plain"),
    "error": (30, "plain"),
}


@contextmanager
def workbook_writer(
    path: Path, columns: Sequence[str], digest: Digest
) -> Iterator[Callable[[InputRow, Prediction], None]]:
    """The caller adds each row to `digest`, which is written out at the end."""
    flat, timeline = FlatColumns(digest.categories, digest.named), digest.breakdown.timeline
    period = [timeline.periods.unit] if timeline else []
    carried = free_names(columns, {*period, *flat.types})
    header = [Column(name, 14) for name in (*carried, *period)]
    header += [Column(name, *_LOOKS[name.rpartition("_")[2]]) for name in flat.types]
    header += [Column(name, 18) for name in free_names(_HOW_COUNTED, set(carried), prefix="model_")]
    places = {column.heading: place for place, column in enumerate(header)}
    _require_room(digest, len(header))

    def write(row: InputRow, prediction: Prediction) -> None:
        _require_rows(reviews.row, "reviews")
        cells = [_carried_cell(row.columns.get(name)) for name in columns]
        if timeline:
            cells.append(None if (place := timeline.place(row)) == NOWHERE else timeline.periods.labels[place])
        first = digest.repeats.first_of.get(digest.summary.rows)
        faulted = [aspect.category for aspect in prediction.mentions if VERDICTS.index(aspect.verdict) in COMPLAINTS]
        # The header is the sheet's first row.
        how_counted = [first + 1, None] if first else [None, ", ".join(faulted)]
        in_words = {places[heading]: style for heading, style in _figures_in_words(prediction)}
        reviews.add([*cells, *flat.cells(prediction), *how_counted], in_words)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        book = Book(path, scratch)
        summary = book.sheet("Summary")
        figures = [(book.sheet(title), write_sheet) for title, write_sheet in figure_sheets(digest).items()]
        breakdowns = {cut: book.sheet(title) for cut, title in breakdown_titles(digest).items()}
        recurring, reviews = book.sheet("Recurring phrases"), book.sheet("Reviews")
        reviews.header(header)
        yield write
        reviews.finish_table()
        _tint_polarities(reviews, header, first=len(carried) + len(period))
        write_summary(summary, digest)
        for sheet, write_sheet in figures:
            write_sheet(sheet, digest)
        for (grouping, by_period), sheet in breakdowns.items():
            write_breakdown(sheet, digest, grouping, by_period)
        write_recurring(recurring, digest, SHEET_ROWS)
        if digest.uncategorised.reviews or digest.uncategorised.groups:
            write_uncategorised(book.sheet("Other complaints"), digest)
        book.workbook.close()


def _figures_in_words(prediction: Prediction) -> Iterator[tuple[str, str]]:
    """The heading and style of each figure that would seem to deny the verdict beside it."""
    for aspect in prediction.aspects:
        if aspect.mixed:
            yield f"{aspect.category}_score", "both sides"
        elif aspect.confidence < EVEN_CHANCE:
            yield f"{aspect.category}_confidence", "close call"
            yield f"{aspect.category}_score", "close call"


def _require_room(digest: Digest, columns: int) -> None:
    _require_rows(digest.survey.rows, "reviews")
    periods = len(digest.breakdown.periods) or 1
    for grouping in digest.breakdown.groupings:
        cells = min(digest.survey.rows, len(grouping.names) * periods) * len(digest.categories)
        _require_rows(cells, f"rows in the breakdown by {grouping.column!r}")
    if columns > SHEET_COLUMNS:
        raise UserError(
            f"A sheet holds {SHEET_COLUMNS:,} columns, and this needs {columns:,}. Write .parquet or .jsonl."
        )


def _require_rows(rows: int, what: str) -> None:
    if rows > SHEET_ROWS:
        raise UserError(
            f"A sheet holds {SHEET_ROWS:,} rows, too few for {rows:,} {what}. Write .parquet or .csv instead."
        )


def _carried_cell(value: Any) -> Any:
    if isinstance(value, str) and _EXACT_NUMBER.fullmatch(value):
        return float(value)
    # Excel would show a long identifier as 1.2E+11, and keeps only fifteen digits.
    return str(value) if isinstance(value, int) and abs(value) >= _LARGEST_SHOWN_IN_FULL else value


def _tint_polarities(sheet: Sheet, header: list[Column], first: int) -> None:
    looks = {verdict: {"bg_color": tint} for verdict, tint in TINTS.items()}
    looks["not mentioned"] = {"font_color": "#8A94A0"}
    formats = {verdict: sheet.book.workbook.add_format(look) for verdict, look in looks.items()}
    for place, column in enumerate(header):
        if place >= first and column.heading.endswith("_polarity"):
            for verdict, look in formats.items():
                rule = {"type": "cell", "criteria": "==", "value": f'"{verdict}"', "format": look}
                sheet.worksheet.conditional_format(1, place, max(sheet.row - 1, 1), place, rule)
