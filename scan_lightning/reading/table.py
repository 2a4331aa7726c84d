"""The form that every format is read into: named columns and a stream of numbered rows."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

from ..errors import UserError
from .formats.packed import DataFile
from .limits import MAX_COLUMNS
from .wording import quoted

SAMPLE_ROWS = 1_000
SAMPLE_CHARACTERS = 2_000_000


class Row(NamedTuple):
    """`number` is the row's place in the file, from 1. `cells` holds plain JSON values, and may lack some columns.

    `origin` is as in `InputRow`.
    """

    number: int
    cells: dict[str, Any]
    error: str | None = None
    origin: tuple[Any, int] | None = None


class Sheet(NamedTuple):
    """A worksheet. `rows` starts a pass over its cells, and `recorded_rows` is how many the file says that it has."""

    title: str
    is_visible: bool
    recorded_rows: int
    rows: Callable[[], Iterator[Sequence[Any]]]


@dataclass
class Table:
    """An open file.

    Attributes:
        unit: What `Row.number` counts: "line", "row" or "record".
        fixed_columns: The format names the columns "text" and "labels", so options that name columns do not apply.
        is_label_sheet: `suggest` wrote it, so its first column has the texts and the others are categories.
        has_only_categories: Its other columns are known to be categories, whatever their cells hold.
    """

    path: DataFile
    columns: list[str]
    rows: Iterator[Row]
    notes: list[str]
    estimated_rows: int | None
    unit: str = "line"
    fixed_columns: bool = False
    is_label_sheet: bool = False
    has_only_categories: bool = False

    def __post_init__(self) -> None:
        check_width(self.path, len(self.columns))

    def sample(self) -> list[Row]:
        """The first rows, which stay in `rows` too."""
        first_rows, self.rows = peek(self.rows)
        return first_rows

    def place(self, number: int) -> str:
        return f"{self.path}, {self.unit} {number}"


def peek(rows: Iterator[Any]) -> tuple[list[Any], Iterator[Any]]:
    """A sample of bounded size from the start of `rows`, and an iterator that still yields them all."""
    sample, size = [], 0
    for row in islice(rows, SAMPLE_ROWS):
        sample.append(row)
        size += len(str(row[:3]))
        if size > SAMPLE_CHARACTERS:
            break
    return sample, chain(sample, rows)


def check_width(path: DataFile, width: int) -> None:
    if width > MAX_COLUMNS:
        raise UserError(f"{path} has more than {MAX_COLUMNS:,} columns. Remove those that are not needed.")


@contextmanager
def as_user_errors(path: DataFile, kind: str, remedy: str) -> Iterator[None]:
    """The libraries of binary formats let a dozen unrelated types through for a damaged file."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        cause = quoted(str(error) or type(error).__name__)
        raise UserError(f"{path} cannot be read as {kind} ({cause}). {remedy}.") from None


def cell_text(value: Any) -> str:
    """A cell as a string: a review that a spreadsheet stored as the number 5 is still a text."""
    return "" if value is None else str(value)


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def filled_values(rows: list[Row], column: str) -> list[Any]:
    return [value for row in rows if not is_blank(value := row.cells.get(column))]
