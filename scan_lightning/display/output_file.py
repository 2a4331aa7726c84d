"""Predictions written row by row to a JSONL or CSV file."""

import csv
import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from scan_lightning.errors import UserError
from scan_lightning.files import atomic_path
from scan_lightning.predictions import Aspect, InputRow, Prediction

from .verdicts import polarity_needs_saying, verdict_of

WriteRow = Callable[[InputRow, Prediction], None]

_JSONL_KEYS = ("text", "aspects", "error")
_CATEGORY_FIELDS = ("polarity", "confidence", "evidence")
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=str)
# JSON allows these unescaped, but `str.splitlines` and many editors end a line at them.
_UNICODE_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
# Spreadsheets skip leading blanks, and East Asian editions also accept the full-width signs.
_FORMULA_START = re.compile(r"[\t\r]|[\s\x00]*[=+\-@＝＋－＠]")
_PLAIN_NUMBER = re.compile(r" *[+-]?(\d+([.,]\d+)*|\.\d+)([eE][+-]?\d+)?%? *", re.ASCII)
# Excel spills a longer cell into rows of its own. It counts UTF-16 units.
_CELL_LIMIT = 32_767
_CUT_MARK = "… [cut to fit a spreadsheet cell]"


@contextmanager
def prediction_file(path: Path, columns: Sequence[str], categories: Sequence[str]) -> Iterator[WriteRow]:
    """Yield a function that writes one row. The file appears at `path` only if the block succeeds.

    Args:
        path: Ends in `.jsonl` or `.csv`, which chooses the format.
        columns: The input's other columns, in order. One that is named like an output column gets the prefix `input_`.
        categories: The categories that a CSV file has columns for.
    """
    suffix = path.suffix.lower()
    if suffix not in (".jsonl", ".csv"):
        raise UserError(f"Cannot tell which format to write from the name {path}. End it in .jsonl or .csv.")
    # Without a byte order mark, Excel reads a CSV file in the system's legacy encoding.
    encoding = "utf-8-sig" if suffix == ".csv" else "utf-8"
    with (
        atomic_path(path) as scratch,
        # UTF-8 cannot hold a lone surrogate. Its backslash form is also its JSON escape, so JSONL loses nothing.
        scratch.open("w", encoding=encoding, errors="backslashreplace", newline="") as file,
    ):
        yield _csv_writer(file, columns, categories) if suffix == ".csv" else _jsonl_writer(file, columns)


def _carried_names(columns: Iterable[str], ours: Collection[str], also_taken: Iterable[str] = ()) -> list[str]:
    """The output name of each input column: its own, or with `input_` in front as often as it takes to be free."""
    names = list(columns)
    taken = {*names, *ours, *also_taken}
    for index, name in enumerate(names):
        if name in ours:
            while name in taken:
                name = f"input_{name}"
            taken.add(name)
            names[index] = name
    return names


def _jsonl_writer(file: TextIO, columns: Sequence[str]) -> WriteRow:
    def write(row: InputRow, prediction: Prediction) -> None:
        record = row.columns
        if not record.keys().isdisjoint(_JSONL_KEYS):
            record = dict(zip(_carried_names(record, _JSONL_KEYS, columns), record.values(), strict=True))
        line = _to_json({**record, **prediction.to_dict()})
        if not line.isascii():
            line = _UNICODE_LINE_BREAK.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
        file.write(line + "\n")

    return write


def _to_json(value: Any) -> str:
    try:
        return _ENCODER.encode(value)
    except ValueError:
        # NaN and the infinities, which an input cell may hold, are not JSON: strict readers refuse the whole line.
        return _ENCODER.encode(json.loads(json.dumps(value, default=str), parse_constant=lambda _: None))


def _csv_writer(file: TextIO, columns: Sequence[str], categories: Sequence[str]) -> WriteRow:
    first_cell = {category: index * len(_CATEGORY_FIELDS) for index, category in enumerate(categories)}
    ours = ["text", *(f"{category}_{field}" for category in categories for field in _CATEGORY_FIELDS), "error"]
    nothing_mentioned = ["not mentioned", "", ""] * len(categories)
    no_answer = [""] * len(nothing_mentioned)
    writer = csv.writer(file)
    writer.writerow(map(spreadsheet_cell, [*_carried_names(columns, set(ours)), *ours]))

    def write(row: InputRow, prediction: Prediction) -> None:
        answers = (no_answer if prediction.error else nothing_mentioned).copy()
        for aspect in prediction.aspects:
            start = first_cell[aspect.category]
            answers[start : start + len(_CATEGORY_FIELDS)] = _aspect_cells(aspect)
        carried = [spreadsheet_cell(row.columns.get(name)) for name in columns]
        writer.writerow([*carried, spreadsheet_cell(prediction.text), *answers, spreadsheet_cell(prediction.error)])

    return write


def _aspect_cells(aspect: Aspect) -> tuple[str, str, str]:
    with_polarity = polarity_needs_saying(aspect)
    phrases = [f"{item.text} ({item.polarity})" if with_polarity else item.text for item in aspect.evidence]
    # The confidence belongs to one polarity, and beside "mixed" it would be read as that of being mixed.
    confidence = "" if aspect.mixed else f"{aspect.confidence:.3f}"
    return verdict_of(aspect), confidence, spreadsheet_cell(" | ".join(phrases))


def spreadsheet_cell(value: Any) -> str:
    """The value as text, behind an apostrophe if a spreadsheet would run it, and no longer than one can hold."""
    if value is None:
        return ""
    text = _to_json(value) if isinstance(value, list | dict) else str(value)
    if _FORMULA_START.match(text) and not _PLAIN_NUMBER.fullmatch(text):
        text = f"'{text}"
    if len(text) > _CELL_LIMIT // 2 and len(units := text.encode("utf-16-le", "replace")) > 2 * _CELL_LIMIT:
        return units[: 2 * (_CELL_LIMIT - len(_CUT_MARK))].decode("utf-16-le", "ignore") + _CUT_MARK
    return text
