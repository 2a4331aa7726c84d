"""A quick pass over a file before the model's slow one, so that a fault in its groups or dates costs no work."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import UserError
from ..reading.tables.columns import columns_called
from ..reading.tables.dates import DateOrder
from ..records.predictions import InputRow
from .breakdown import Breakdown, Grouping, Timeline, cell_text
from .costs.scale import Scale
from .guessing import SUITABLE_GROUPS, Guess, guess_from, holds_groups
from .periods import Period

MAX_GROUPS = 2_000
_LARGEST_EXACT_INTEGER = 2**53


@dataclass(frozen=True)
class Survey:
    """What is known of a file before it is analysed.

    Attributes:
        types: The type that each column's cells share: `bool`, `int`, `float`, or else `str`. For a column that came
            only from Parquet, it is its Arrow type.
        notes: How the dates and ratings were understood, or which columns would suit.
    """

    rows: int = 0
    breakdown: Breakdown = field(default_factory=Breakdown)
    types: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def survey_rows(
    rows: Iterable[InputRow],
    columns: Sequence[str],
    group_by: Sequence[str] = (),
    date_column: str | None = None,
    date_order: DateOrder | None = None,
    period: Period | None = None,
    rating_column: str | None = None,
) -> Survey:
    if date_column is None and (date_order or period):
        raise UserError("--date_order and --period need a --date_column.")
    grouped = list(dict.fromkeys(_column_named(name, columns, "--group_by") for name in group_by))
    dated = None if date_column is None else _column_named(date_column, columns, "--date_column")
    rated = None if rating_column is None else _column_named(rating_column, columns, "--rating_column")
    chosen = {*grouped, dated, rated}
    cells: dict[str, Counter[str]] = {name: Counter() for name in columns}
    types: dict[str, set[type]] = defaultdict(set)
    arrow_types: dict[str, set[Any]] = defaultdict(set)
    count = 0
    for row in rows:
        count += 1
        for name, value in row.columns.items():
            types[name].add(str if type(value) is int and abs(value) > _LARGEST_EXACT_INTEGER else type(value))
        if not row.origin or row.origin[1] == 0:
            stored = {column.name: column.type for column in row.origin[0].schema} if row.origin else {}
            for name in row.columns:
                arrow_types[name].add(stored.get(name))
        if not row.error:
            for name, seen in cells.items():
                if name in chosen or len(seen) <= SUITABLE_GROUPS:
                    seen[cell_text(row.columns.get(name))] += 1

    timeline = None if dated is None else Timeline.of(dated, cells[dated], date_order, period)
    others = (Grouping.of(name, seen) for name, seen in cells.items() if name not in chosen and holds_groups(seen))
    controls = [grouping for grouping in others if not grouping.is_rating] if timeline else []
    scale = None if rated is None else Scale.of(rated, cells[rated])
    groupings = [replace(_grouping(name, cells[name]), is_the_rating=name == rated) for name in grouped]
    breakdown = Breakdown(groupings, timeline, controls, scale)
    notes = [*breakdown.notes, *_suggestions(guess_from(cells), bool(breakdown), bool(scale))]
    kept = {name: kind for name, (kind, *others) in arrow_types.items() if kind is not None and not others}
    return Survey(count, breakdown, {name: _shared_type(types[name]) for name in columns} | kept, notes)


def _column_named(name: str, columns: Sequence[str], option: str) -> str:
    if len(alike := columns_called(name, columns)) == 1:
        return alike[0]
    others = f"Choose from: {', '.join(map(repr, columns))}." if columns else "It has only texts."
    raise UserError(f"{option} names {name!r}, and the file has no such column beside its texts. {others}")


def _grouping(column: str, cells: Counter[str]) -> Grouping:
    grouping = Grouping.of(column, cells)
    if len(grouping.names) > MAX_GROUPS:
        raise UserError(
            f"The column {column!r} has {len(grouping.names):,} different values, and --group_by takes at most "
            f"{MAX_GROUPS:,}. Choose a column whose values repeat. Dates go in --date_column."
        )
    return grouping


def _shared_type(types: set[type]) -> type:
    types = types - {type(None)}
    return float if types == {int, float} else types.pop() if types in ({bool}, {int}, {float}) else str


def _suggestions(guess: Guess, has_breakdown: bool, has_ratings: bool) -> Iterator[str]:
    options = [f"--group_by {' '.join(map(shlex.quote, guess.groups))}"] if guess.groups else []
    options += [f"--date_column {' or '.join(map(shlex.quote, guess.dates))}"] if guess.dates else []
    if options and not has_breakdown:
        yield f"To break the results down, these columns would suit: {' '.join(options)}"
    if guess.ratings and not has_ratings:
        yield f"To see what each complaint costs, give --rating_column {' or '.join(map(shlex.quote, guess.ratings))}"
