"""Excel workbooks. Formulas are never run: a cell gives the result that was saved with it."""

import datetime
import math
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from scan_lightning.errors import UserError

from .columns import find_text_column
from .header import GridRow, names_the_text, table_from_grid
from .limits import MAX_SHEET_ROWS, MAX_UNZIP_RATIO, MAX_UNZIPPED_BYTES, MEGABYTE, UNZIP_RATIO_FLOOR
from .names import fold
from .options import ReadOptions
from .table import Table
from .wording import listed, quoted


def read_workbook(path: Path, options: ReadOptions) -> Table:
    with _faults_reported(path):
        _check_expansion(path)
    files = ExitStack()
    with _faults_reported(path), files:
        workbook = files.enter_context(_opened(path, saved_results=False))
        table = _choose_sheet(path, workbook, options)
        table.rows = _closing_after(table.rows, files.pop_all())
    return table


def _choose_sheet(path: Path, workbook: Any, options: ReadOptions) -> Table:
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if options.sheet is not None:
        sheets = [sheet for sheet in workbook.worksheets if fold(sheet.title) == fold(str(options.sheet))]
    if not sheets:
        raise UserError(f"{path} has the sheets {listed(workbook.sheetnames)}. Name one of them with --data.sheet.")
    if len(sheets) == 1:
        return _read_sheet(path, sheets[0], options)

    tables, faults = {}, []
    for sheet in sheets:
        try:
            table = _read_sheet(path, sheet, options)
            if sample := table.sample():
                find_text_column(table, sample, options)
                tables[sheet.title] = table
        except UserError as fault:
            faults.append(f" In {quoted(sheet.title)}: {fault}")
    named = [title for title in tables if any(names_the_text(name, options) for name in tables[title].columns)]
    titles = named or list(tables)
    if len(titles) != 1:
        raise UserError(
            f"{path}: the texts could be in any of the sheets {listed(titles or [sheet.title for sheet in sheets])}. "
            "Name one with --data.sheet." + ("" if titles else "".join(faults[:1]))
        )
    table = tables[titles[0]]
    table.notes.insert(1, f"Sheets not read: {listed(sheet.title for sheet in sheets if sheet.title != titles[0])}.")
    return table


def _read_sheet(path: Path, sheet: Any, options: ReadOptions) -> Table:
    last_row = sheet.max_row if (sheet.max_row or 0) > 1 else None
    table = table_from_grid(path, _grid(path, sheet), options, "row", last_row)
    table.notes.insert(0, f"Read as an Excel workbook, from the sheet {quoted(sheet.title)}.")
    return table


def _grid(path: Path, sheet: Any) -> Iterator[GridRow]:
    sheet.reset_dimensions()  # some programs record too small a size, which would cut the table short
    saved_rows = None
    with _faults_reported(path), ExitStack() as files:
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if number > MAX_SHEET_ROWS:
                raise UserError(f"{path} has more than {MAX_SHEET_ROWS:,} rows. Save it as CSV.")
            # openpyxl gives either formulas or their results, so a sheet with formulas is read twice, in step.
            if saved_rows is None and any(map(_may_be_formula, values)):
                saved_sheet = files.enter_context(_opened(path, saved_results=True))[sheet.title]
                saved_sheet.reset_dimensions()
                saved_rows = saved_sheet.iter_rows(min_row=number)
            if saved_rows is not None:
                values = map(_result_or_formula, values, next(saved_rows))
            yield number, [_plain(value) for value in values]


def _may_be_formula(value: Any) -> bool:
    return value.startswith("=") if isinstance(value, str) else hasattr(value, "ref")


def _result_or_formula(value: Any, saved_cell: Any) -> Any:
    """Scripts store a text that begins with "=" as a formula with no result. Its source is then the text."""
    if saved_cell.value is None and saved_cell.data_type != "str" and isinstance(value, str):
        return value
    return saved_cell.value


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return value.replace("_x000D_", "\r")  # Excel's escape, which openpyxl leaves in place
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value if value is None or isinstance(value, int | float) else str(value)


def _check_expansion(path: Path) -> None:
    # The declared sizes can be trusted, because zipfile stops reading a member at its declared size.
    with zipfile.ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
    limit = min(MAX_UNZIPPED_BYTES, max(UNZIP_RATIO_FLOOR, MAX_UNZIP_RATIO * path.stat().st_size))
    if size > limit:
        raise UserError(
            f"{path} would unzip to {size // MEGABYTE:,} MB, and the limit for a workbook of its size is "
            f"{limit // MEGABYTE:,} MB. Save the sheet as CSV."
        )


@contextmanager
def _opened(path: Path, saved_results: bool) -> Iterator[Any]:
    import openpyxl  # slow to import, and most files are not workbooks

    # Given a path rather than a file, openpyxl goes by the extension.
    with path.open("rb") as file:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            workbook = openpyxl.load_workbook(file, read_only=True, data_only=saved_results, keep_links=False)
        with closing(workbook):
            yield workbook


def _closing_after(rows: Iterator[Any], files: ExitStack) -> Iterator[Any]:
    with files:
        yield from rows


@contextmanager
def _faults_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except Exception as error:  # openpyxl lets a dozen unrelated types through for a damaged file
        raise UserError(
            f"{path} cannot be read as an xlsx workbook ({quoted(error)}). Save it again as .xlsx or CSV."
        ) from None
