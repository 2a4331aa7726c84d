"""Writing the cells and tables of a workbook. A text is always written as a text, never as a formula or a link."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import xlsxwriter

from ..figures import CLOSE_CALL
from .cells import as_text, cut_to_fit

COLOURS = {"positive": "#2F7FC1", "negative": "#E07B2A", "neutral": "#A3ACB7", "mixed": "#5D4A86"}
TINTS = {"positive": "#DFEDF9", "negative": "#FCE8D5", "mixed": "#EBE6F5"}
_STYLES: dict[str, dict[str, Any]] = {
    "plain": {},
    "title": {"bold": True, "font_size": 16},
    "heading": {"bold": True, "font_size": 12},
    "header": {"bold": True, "font_color": "#FFFFFF", "bg_color": "#2B3745", "text_wrap": True},
    "note": {"font_color": "#5B6673", "text_wrap": True},
    "clipped": {"font_color": "#8A94A0", "align": "fill"},
    "wrapped": {"text_wrap": True},
    "count": {"num_format": "#,##0"},
    "share": {"num_format": "0%"},
    "fine share": {"num_format": "0.0%"},
    "decimal": {"num_format": "0.00"},
    # These show words in place of a number of any sign, which stays in the cell for formulas and programs.
    "close call": {"num_format": ";".join([f'"{CLOSE_CALL}"'] * 3), "align": "right"},
    "both sides": {"num_format": ";".join(['"both sides"'] * 3), "align": "right"},
}
_CHARACTERS_PER_HEADER_LINE = 0.8  # of a column's width, since the rest is taken by the filter's button
LINE_HEIGHT = 15


class Column(NamedTuple):
    heading: str
    width: float = 11
    style: str = "plain"


class Book:
    """An xlsxwriter workbook that keeps no rows in memory, so each sheet must be written from the top down."""

    def __init__(self, file: Any, scratch_folder: str) -> None:
        options = {"constant_memory": True, "tmpdir": scratch_folder, "use_zip64": True}
        self.workbook = xlsxwriter.Workbook(file, options)
        self.style = cache(lambda name: self.workbook.add_format({"valign": "top", **_STYLES[name]}))

    def sheet(self, title: str) -> "Sheet":
        """Excel refuses a long name, one that is taken, and some characters."""
        name = stem = "".join(c if c.isprintable() and c not in "[]:*?/\\'" else " " for c in title)[:27].strip()
        taken = {sheet.name.lower() for sheet in self.workbook.worksheets()}
        for number in range(2, len(taken) + 2):
            if name.lower() in taken:
                name = f"{stem} {number}"
        return Sheet(self, self.workbook.add_worksheet(name))


class Sheet:
    def __init__(self, book: Book, worksheet: Any) -> None:
        self.book, self.worksheet = book, worksheet
        self.row = 0
        self._styles: list[Any] = []
        worksheet.set_landscape()

    def header(self, columns: Sequence[Column]) -> None:
        lines = max(math.ceil(len(column.heading) / column.width / _CHARACTERS_PER_HEADER_LINE) for column in columns)
        self.worksheet.set_row(self.row, LINE_HEIGHT * min(max(lines, 1), 4) + 3)
        self._styles = [self.book.style("header")] * len(columns)
        for place, column in enumerate(columns):
            self.worksheet.set_column(place, place, column.width)
        self.add(column.heading for column in columns)
        self._styles = [self.book.style(column.style) for column in columns]

    def add(self, values: Iterable[Any], restyled: Mapping[int, str] | None = None) -> None:
        """`restyled` gives, by place, the cells that do not take their column's style."""
        for place, (value, style) in enumerate(zip(values, self._styles, strict=True)):
            if restyled and place in restyled:
                style = self.book.style(restyled[place])
            if isinstance(value, bool):
                self.worksheet.write_boolean(self.row, place, value, style)
            elif isinstance(value, int | float):
                if math.isfinite(value):
                    self.worksheet.write_number(self.row, place, value, style)
            elif value is not None and value != "":
                self.worksheet.write_string(self.row, place, cut_to_fit(as_text(value)), style)
        self.row += 1

    def paragraph(self, text: str, style: str, columns: int, characters_per_line: int) -> None:
        """Text across several columns. Merged cells do not grow to fit, so the row's height is set here."""
        lines = math.ceil(len(text) / characters_per_line) + (style == "title") * 0.7
        self.worksheet.set_row(self.row, LINE_HEIGHT * max(lines, 1) + 2)
        self.worksheet.merge_range(self.row, 0, self.row, columns - 1, "", self.book.style(style))
        self.worksheet.write_string(self.row, 0, cut_to_fit(as_text(text)), self.book.style(style))
        self.row += 1

    def finish_table(self, frozen_columns: int = 0) -> None:
        """For a sheet that is one table."""
        self.worksheet.autofilter(0, 0, max(self.row - 1, 1), len(self._styles) - 1)
        self.worksheet.freeze_panes(1, frozen_columns)
        self.worksheet.repeat_rows(0)
