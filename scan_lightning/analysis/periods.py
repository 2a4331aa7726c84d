"""The periods that a file's dates are counted in."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..errors import UserError

Period = Literal["day", "week", "month", "quarter", "year"]

MAX_PERIODS = 500
# The longest span, in days, that each period suits. Past them all it is the year.
_SPANS: dict[Period, int] = {"day": 21, "week": 120, "month": 3 * 366, "quarter": 8 * 366}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
# This share of the reviews at either end has no say in the span, so that a few mistyped years do not stretch it.
_STRAY_SHARE = 0.01


@dataclass(frozen=True)
class Periods:
    """Consecutive periods, and any others that a stray date falls in. `places` gives each date's place in `labels`."""

    unit: Period
    labels: list[str]
    places: dict[datetime.date, int]


def periods_of(reviews: Mapping[datetime.date, int], unit: Period | None) -> Periods:
    """`reviews` counts each date. Without a `unit`, the one that suits their span is taken."""
    dates = sorted(reviews)
    running = np.cumsum([reviews[date] for date in dates])
    strays = int(_STRAY_SHARE * running[-1])
    first, last = (dates[place] for place in np.searchsorted(running, [strays + 1, running[-1] - strays]))
    if unit is None:
        suiting = [name for name, days in _SPANS.items() if (last - first).days <= days]
        if all(date.day == 1 for date in dates) and len(dates) > 1:  # such as "March 2024"
            suiting = [name for name in suiting if name in _MONTHS_IN]
        unit = suiting[0] if suiting else "year"
    numbers = sorted({*range(_number(first, unit), _number(last, unit)), *(_number(date, unit) for date in dates)})
    if len(numbers) > MAX_PERIODS:
        raise UserError(
            f"The dates span {len(numbers):,} {unit}s, and the limit is {MAX_PERIODS}. Give a longer --period."
        )
    place_of = {number: place for place, number in enumerate(numbers)}
    labels = [_label(number, unit) for number in numbers]
    return Periods(unit, labels, {date: place_of[_number(date, unit)] for date in dates})


def _number(date: datetime.date, unit: Period) -> int:
    if unit in _MONTHS_IN:
        return (12 * date.year + date.month - 1) // _MONTHS_IN[unit]
    # Day 1 of the calendar is a Monday.
    return date.toordinal() if unit == "day" else (date.toordinal() - 1) // 7


def _label(number: int, unit: Period) -> str:
    """Labels sort as their periods do. A week goes by its Monday."""
    match unit:
        case "year":
            return str(number)
        case "quarter":
            return f"{number // 4}-Q{number % 4 + 1}"
        case "month":
            return f"{number // 12}-{number % 12 + 1:02}"
    return datetime.date.fromordinal(number if unit == "day" else 7 * number + 1).isoformat()
