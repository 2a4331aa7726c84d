"""Predictions written row by row to a file, in the format that its name asks for."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from ...analysis.digest import Digest
from ...analysis.flat import NOT_MENTIONED, evidence_cell, free_names
from ...errors import UserError
from ...records.predictions import Aspect, InputRow, Prediction
from ...utils.outputs import output_path
from .cells import as_text, cut_to_fit, to_json

WriteRow = Callable[[InputRow, Prediction], None]

_SUFFIXES = (".jsonl", ".csv", ".xlsx", ".parquet")
_JSONL_KEYS = ("text", "aspects", "uncategorised", "error")
_CATEGORY_FIELDS = ("polarity", "confidence", "evidence")
# JSON allows these unescaped, but `str.splitlines` and many editors end a line at them.
_UNICODE_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
# Spreadsheets skip leading blanks, and East Asian editions also accept the full-width signs.
_FORMULA_START = re.compile(r"[\t\r]|[\s\x00]*[=+\-@＝＋－＠]")
_PLAIN_NUMBER = re.compile(r" *[+-]?(\d+([.,]\d+)*|\.\d+)([eE][+-]?\d+)?%? *", re.ASCII)


def format_of(path: Path) -> str:
    if (suffix := path.suffix.lower()) not in _SUFFIXES:
        raise UserError(
            f"Cannot tell which format to write from the name {path}. End it in .jsonl, .csv, .xlsx or .parquet."
        )
    return suffix


@contextmanager
def prediction_file(path: Path, columns: Sequence[str], digest: Digest) -> Iterator[WriteRow]:
    """Yield a function that writes one row. The file appears at `path` only if the block succeeds.

    Args:
        path: Ends in `.jsonl`, `.csv`, `.xlsx` or `.parquet`, which chooses the format.
        columns: The input's other columns, in order. One that is named like an output column gets the prefix `input_`.
        digest: Each row is added to it. A table has columns for its categories, and a workbook shows its counts.
    """
    suffix = format_of(path)
    with output_path(path) as scratch, _writer(scratch, suffix, columns, digest) as write:

        def count_and_write(row: InputRow, prediction: Prediction) -> None:
            digest.add(row, prediction)
            write(row, prediction)

        yield count_and_write


@contextmanager
def _writer(path: Path, suffix: str, columns: Sequence[str], digest: Digest) -> Iterator[WriteRow]:
    # The libraries behind these two are slow to import.
    if suffix == ".xlsx":
        from .workbook import workbook_writer

        with workbook_writer(path, columns, digest) as write:
            yield write
    elif suffix == ".parquet":
        from .parquet_file import parquet_writer

        with parquet_writer(path, columns, digest) as write:
            yield write
    else:
        # Without a byte order mark, Excel reads a CSV file in the system's legacy encoding.
        encoding = "utf-8-sig" if suffix == ".csv" else "utf-8"
        # UTF-8 cannot hold a lone surrogate. Its backslash form is also its JSON escape, so JSONL loses nothing.
        with path.open("w", encoding=encoding, errors="backslashreplace", newline="") as file:
            yield _csv_writer(file, columns, digest) if suffix == ".csv" else _jsonl_writer(file, columns)


def _jsonl_writer(file: TextIO, columns: Sequence[str]) -> WriteRow:
    def write(row: InputRow, prediction: Prediction) -> None:
        record = row.columns
        if not record.keys().isdisjoint(_JSONL_KEYS):
            record = dict(zip(free_names(record, _JSONL_KEYS, columns), record.values(), strict=True))
        line = to_json({**record, **prediction.to_dict()})
        if not line.isascii():
            line = _UNICODE_LINE_BREAK.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
        file.write(line + "\n")

    return write


def _csv_writer(file: TextIO, columns: Sequence[str], digest: Digest) -> WriteRow:
    categories = digest.categories
    ours = ["text", *(f"{category}_{field}" for category in categories for field in _CATEGORY_FIELDS), "error"]
    header = [*free_names(columns, set(ours)), *ours]
    # Scripts count on the places and names of the columns above, so these go last, and give way in a clash.
    last_fields = ("score", "mentioned") if digest.named else ("score",)
    last = [f"{category}_{field}" for field in last_fields for category in categories]
    writer = csv.writer(file)
    writer.writerow(map(spreadsheet_cell, [*header, *free_names(last, set(header), prefix="model_")]))

    def write(row: InputRow, prediction: Prediction) -> None:
        found = {aspect.category: aspect for aspect in prediction.aspects}
        aspects = [found.get(category) for category in categories]
        absent = ("" if prediction.error else NOT_MENTIONED, "", "")
        cells = [spreadsheet_cell(row.columns.get(name)) for name in columns]
        cells.append(spreadsheet_cell(prediction.text))
        cells += (cell for aspect in aspects for cell in (_aspect_cells(aspect) if aspect else absent))
        cells.append(spreadsheet_cell(prediction.error))
        cells += (f"{aspect.score:.3f}" if aspect else "" for aspect in aspects)
        if digest.named:
            cells += (str(aspect.mentioned) if aspect else "" for aspect in aspects)
        writer.writerow(cells)

    return write


def _aspect_cells(aspect: Aspect) -> tuple[str, str, str]:
    # The confidence belongs to one polarity, and beside "mixed" it would be read as that of being mixed.
    confidence = "" if aspect.mixed else f"{aspect.confidence:.3f}"
    return aspect.verdict, confidence, spreadsheet_cell(evidence_cell(aspect))


def spreadsheet_cell(value: Any) -> str:
    """The value as text, behind an apostrophe if a spreadsheet would run it, and no longer than one can hold."""
    if value is None:
        return ""
    text = as_text(value)
    if _FORMULA_START.match(text) and not _PLAIN_NUMBER.fullmatch(text):
        text = f"'{text}"
    return cut_to_fit(text)
