"""The groups and periods that reviews are sorted into."""

import datetime
import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Self

from ..errors import UserError
from ..reading.tables.date_order import ORDER_NAMES, order_of
from ..reading.tables.dates import DateOrder, read_date
from ..records.predictions import InputRow
from .costs.scale import Scale
from .periods import Period, Periods, periods_of
from .ratings import is_rating

NOWHERE = -1
BLANK = "(blank)"
# A final full stop, or the ".0" that pandas gives whole numbers in a column with gaps.
_IDLE_ENDING = re.compile(r"(?<=\d)\.0$|(?<=\w)\.$")
_NUMBER = re.compile(r"((?:^-)?\d+(?:,\d{3}(?!\d))*(?:[.,]\d+)?)")
_THOUSANDS = re.compile(r",(?=\d{3}(?!\d))")
_GRADES = (
    *("one", "two", "three", "four", "five"),
    *("terrible", "very poor", "very bad", "very dissatisfied", "poor", "bad", "dissatisfied", "negative", "detractor"),
    *("fair", "average", "ok", "okay", "neutral", "passive"),
    *("good", "satisfied", "positive", "promoter", "very good", "very satisfied", "great", "excellent"),
)


def cell_text(value: Any) -> str:
    """A cell without the differences that a reader would not see."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None or value != value else " ".join(unicodedata.normalize("NFC", str(value)).split())


def _group_key(text: str) -> str:
    return _IDLE_ENDING.sub("", unicodedata.normalize("NFKC", text).casefold())


def _natural_order(key: str) -> tuple[bool, int, list[str | float], str]:
    """Numbers go by their value, within a name too, and the words of a rating from worst to best. Blanks come last."""
    grade = _GRADES.index(word) if (word := key.removesuffix("s").removesuffix(" star")) in _GRADES else len(_GRADES)
    pieces = _NUMBER.split(key.replace("☆", ""))
    # Numbers stand at the odd places, so one is only ever compared with another.
    parts = [_value_of(piece) if place % 2 else piece for place, piece in enumerate(pieces)]
    return not key, grade, parts, key


def _value_of(number: str) -> float:
    return float(_THOUSANDS.sub("", number).replace(",", "."))


@dataclass(frozen=True)
class Grouping:
    """The values of one column. Spellings that differ only in form, such as case, go under the commonest."""

    column: str
    names: list[str]
    places: dict[str, int]
    is_the_rating: bool = False

    @classmethod
    def of(cls, column: str, cells: Counter[str]) -> Self:
        spellings = {_group_key(text): text or BLANK for text, _ in reversed(cells.most_common())}
        keys = sorted(spellings, key=_natural_order)
        return cls(column, [spellings[key] for key in keys], {key: place for place, key in enumerate(keys)})

    @property
    def is_rating(self) -> bool:
        return self.is_the_rating or is_rating(self.column, [name for name in self.names if name != BLANK])

    @property
    def is_pair(self) -> bool:
        return len(self.names) == 2 and BLANK not in self.names

    def place(self, row: InputRow) -> int:
        return self.places.get(_group_key(cell_text(row.columns.get(self.column))), NOWHERE)


@dataclass(frozen=True)
class Timeline:
    """The dates of one column, by their text. `notes` say how they were understood."""

    column: str
    dates: dict[str, datetime.date]
    periods: Periods
    notes: list[str]

    @classmethod
    def of(cls, column: str, cells: Counter[str], order: DateOrder | None, unit: Period | None) -> Self:
        order = order_of(cells, column, order)
        dates = {text: date for text in cells if text and (date := read_date(text, order))}
        unread = [text for text in cells if text and text not in dates]
        if not dates:
            found = f"It has {unread[0][:60]!r}" if unread else "It is empty in every row with a text"
            raise UserError(f"No date could be read in the column {column!r}. {found}, and a date is like 2025-03-31.")
        reviews: Counter[datetime.date] = Counter()
        for text, date in dates.items():
            reviews[date] += cells[text]
        periods = periods_of(reviews, unit)
        read_as = f", read {ORDER_NAMES[order]}" if order else ""
        notes = [f"Dates in {column!r} run from {min(reviews)} to {max(reviews)}{read_as}. Counting by {periods.unit}."]
        faults = [f"{cells['']:,} blank"] if cells[""] else []
        if unread:
            faults.append(f"{sum(cells[text] for text in unread):,} could not be read, such as {unread[0][:60]!r}")
        if faults:
            notes.append(f"Dates: {' and '.join(faults)}. Those reviews count in the totals, and in no {periods.unit}.")
        return cls(column, dates, periods, notes)

    def date(self, row: InputRow) -> datetime.date | None:
        return self.dates.get(cell_text(row.columns.get(self.column)))

    def place(self, row: InputRow) -> int:
        return self.periods.places[date] if (date := self.date(row)) else NOWHERE


@dataclass(frozen=True)
class Breakdown:
    """Each grouping is counted on its own, and against the periods.

    Attributes:
        controls: The file's other columns of groups. They are not shown, but a change may come from their mix alone.
    """

    groupings: list[Grouping] = field(default_factory=list)
    timeline: Timeline | None = None
    controls: list[Grouping] = field(default_factory=list)
    scale: Scale | None = None

    def __bool__(self) -> bool:
        return bool(self.groupings or self.timeline)

    @property
    def compared(self) -> list[int]:
        """The groupings that findings are about, or allow for. A rating follows from complaints, so it is neither."""
        return [number for number, grouping in enumerate(self.groupings) if not grouping.is_rating]

    @property
    def periods(self) -> list[str]:
        return self.timeline.periods.labels if self.timeline else []

    @property
    def notes(self) -> list[str]:
        return [note for part in (self.timeline, self.scale) if part for note in part.notes]

    def rating(self, row: InputRow) -> float:
        """NaN if the row has none."""
        return (
            self.scale.values.get(cell_text(row.columns.get(self.scale.column)), math.nan) if self.scale else math.nan
        )

    def period_name(self, period: int) -> str:
        return (
            "the week of " * (self.timeline is not None and self.timeline.periods.unit == "week") + self.periods[period]
        )

    def when(self, periods: tuple[int, int]) -> str:
        """Such as "in 2025-03", given the first and last period."""
        first, last = map(self.period_name, periods)
        is_day = self.timeline is not None and self.timeline.periods.unit == "day"
        return f"from {first} to {last}" if first != last else f"{'on' if is_day else 'in'} {first}"
