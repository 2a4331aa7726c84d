"""A file of texts to check, filled in with a model's answers, that `--checked`, `teach` and `fit` read."""

import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ...analysis.flat import NOT_MENTIONED
from ...errors import UserError
from ...records.draws import CHECKED, DRAW, EVIDENCE, Drawn, Ticket, mark_of, own_column
from ...records.labels import LABEL_SHEET, NOT_LABELLED_YET, LabelledText
from ...records.predictions import VERDICTS, Prediction
from ...utils.files import atomic_path
from .csv_file import write_csv
from .output_file import spreadsheet_cell

_ANSWERS = {
    "validate": "list",
    "source": [*VERDICTS, NOT_MENTIONED, NOT_LABELLED_YET],
    "error_message": f"Choose from the list. A blank means {NOT_MENTIONED}.",
}
_YES = {"validate": "list", "source": ["yes", "no"], "error_message": "Choose yes once you have read the row."}


class LabelRow(NamedTuple):
    """A text that was not `drawn` was picked by hand. `mixed` are the categories to show so, whatever their label."""

    labelled: LabelledText
    checked: bool
    drawn: Drawn | None = None
    evidence: str = ""
    mixed: Collection[str] = ()


def row_to_check(prediction: Prediction, drawn: Drawn) -> LabelRow:
    mentions = prediction.mentions
    labelled = LabelledText(prediction.text, {aspect.category: aspect.polarity for aspect in mentions})
    phrases = {item.category: ", ".join(f"“{one.text}”" for one in item.evidence) for item in mentions if item.evidence}
    evidence = " | ".join(f"{category}: {said}" for category, said in phrases.items())
    return LabelRow(labelled, False, drawn, evidence, [aspect.category for aspect in mentions if aspect.mixed])


def require_label_file_name(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise UserError(f"A file of texts to check takes a name that ends in .xlsx or .csv, not {path}.")


def write_label_file(
    path: Path,
    categories: Sequence[str],
    rows: Sequence[LabelRow],
    export: str = "none",
    model: str = "none",
    set_aside: int = 0,
    suffix: str = "",
) -> None:
    """A category that is not mentioned is left blank, which is quicker to read over.

    Args:
        export: The fingerprint of the export that the rows were drawn from.
        model: The mark of the model that drew them.
        set_aside: How many of the export's texts were kept out of the draw, for having labels of another origin.
        suffix: `.csv` or `.xlsx`, where the path's own does not say.
    """
    first_turn = min((row.drawn.turn for row in rows if row.drawn), default=0)

    def cells(row: LabelRow) -> list[str | None]:
        text, drawn = row.labelled, row.drawn
        answers = dict.fromkeys(text.unlabelled, NOT_LABELLED_YET) | text.labels | dict.fromkeys(row.mixed, "mixed")
        marks = export, mark_of(text.text), model
        ticket = drawn and Ticket(*marks, first_turn, drawn.turn, drawn.among, set_aside, drawn.chance)
        return [text.text, *map(answers.get, categories), "yes" * row.checked, row.evidence, ticket and str(ticket)]

    text, *own = (own_column(name, categories) for name in ("text", CHECKED, EVIDENCE, DRAW))
    header = [text, *categories, *own]
    if (suffix or path.suffix).lower() == ".csv":
        write_csv(path, list(map(spreadsheet_cell, header)), map(cells, rows))
    else:
        _write_sheet(path, header, list(map(cells, rows)))


def _write_sheet(path: Path, header: list[str], rows: list[list[str | None]]) -> None:
    from .sheets import TINTS, Book, Column  # its library is slow to import

    text, *categories, checked, evidence, draw = header
    with atomic_path(path) as scratch, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        book = Book(scratch, folder)
        sheet = book.sheet(LABEL_SHEET)
        own = Column(checked, 12), Column(evidence, 60, "note"), Column(draw, 8, "clipped")
        sheet.header([Column(text, 70, "wrapped"), *(Column(name, 14) for name in categories), *own])
        for row in rows:
            sheet.add(row)
        sheet.finish_table(frozen_columns=1)
        last = max(len(rows), 1)
        answers = (1, 1, last, len(categories))
        sheet.worksheet.data_validation(*answers, _ANSWERS)
        sheet.worksheet.data_validation(1, len(categories) + 1, last, len(categories) + 1, _YES)
        for verdict, tint in TINTS.items():
            look = book.workbook.add_format({"bg_color": tint})
            rule = {"type": "cell", "criteria": "==", "value": f'"{verdict}"', "format": look}
            sheet.worksheet.conditional_format(*answers, rule)
        book.workbook.close()
