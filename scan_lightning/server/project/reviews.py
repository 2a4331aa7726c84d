"""A project's exports and their reviews. A review keeps its place for good, since draws refer to it by that."""

import datetime
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

from ...analysis.periods import Period
from ...analysis.survey import Survey, survey_rows
from ...errors import UserError
from ...reading.tables.columns import columns_called
from ...reading.tables.dates import DateOrder
from ...records.predictions import InputRow, Part
from .database import Database, set_in
from .overlap import new_among

# The app keeps every sentence's states in memory.
MOST_REVIEWS = 100_000


@dataclass(frozen=True)
class Roles:
    """What the columns beside the texts are used for."""

    groups: list[str] = field(default_factory=list)
    date: str | None = None
    rating: str | None = None
    date_order: DateOrder | None = None
    period: Period | None = None

    def survey(self, rows: Sequence[InputRow], columns: Sequence[str]) -> Survey:
        order, period = (self.date_order, self.period) if self.date else (None, None)
        return survey_rows(rows, columns, self.groups, self.date, order, period, self.rating)


@dataclass(frozen=True)
class Export:
    """`rows` counts all of the file's, and `new` those that no earlier export had."""

    name: str
    sha256: str
    text_columns: list[str]
    columns: list[str]
    rows: int = 0
    new: int = 0
    added_on: str = ""
    id: int = 0


@dataclass(frozen=True)
class Reviews:
    """As they stood at one time."""

    exports: list[Export]
    rows: list[InputRow]
    roles: Roles

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for export in self.exports for name in export.columns))

    @property
    def title(self) -> str:
        first, *others = (export.name for export in self.exports)
        return f"{first} and {len(others):,} more" if others else first


NO_REVIEWS = Reviews([], [], Roles())


def read_reviews(database: Database) -> Reviews:
    exports = [Export(**about | {"id": id_}) for id_, about in database.rows("SELECT id, about FROM exports")]
    stored = (row for (row,) in database.rows("SELECT row FROM reviews ORDER BY place"))
    rows = [InputRow(text, cells, error, tuple(Part(*part) for part in parts)) for text, cells, error, parts in stored]
    return Reviews(exports, rows, Roles(**database.setting("roles") or {}))


def with_export(old: Reviews, export: Export, rows: Sequence[InputRow], roles: Roles) -> Reviews:
    """What the reviews would be with this export, whose `roles` name its own columns. Nothing is stored yet."""
    if all(row.error for row in rows):
        cause = f" In the first row, {rows[0].error}." if rows else ""
        raise UserError(f"{export.name} has no text that can be read.{cause}")
    names = _as_earlier(export.columns, roles, old)
    rows = [replace(row, columns={names[name]: cell for name, cell in row.columns.items()}) for row in rows]
    # What this export lacks is still there in the earlier ones.
    lacking = [name for name in old.roles.groups if name not in names.values()]
    roles = replace(
        roles,
        groups=[*(names.get(name, name) for name in roles.groups), *lacking],
        date=_role(roles.date, old.roles.date, names),
        rating=_role(roles.rating, old.roles.rating, names),
    )
    new = new_among(rows, old.rows, roles.date)
    if not new:
        raise UserError(f"Every review in {export.name} is in this project already.")
    if len(old.rows) + len(new) > MOST_REVIEWS:
        raise UserError(
            f"A project holds up to {MOST_REVIEWS:,} reviews. Export fewer, or use `explain`, which takes any number."
        )
    today = datetime.date.today().isoformat()
    export = replace(export, columns=list(names.values()), rows=len(rows), new=len(new), added_on=today)
    joined = Reviews([*old.exports, export], [*old.rows, *new], roles)
    roles.survey(joined.rows, joined.columns)
    return joined


def _as_earlier(columns: Sequence[str], roles: Roles, old: Reviews) -> dict[str, str]:
    """Each column's name in the project. The dates and the ratings go on where they were, whatever they are called."""
    earlier = {name: alike[0] for name in columns if (alike := columns_called(name, old.columns))}
    by_role = (roles.date, old.roles.date), (roles.rating, old.roles.rating)
    earlier |= {new: known for new, known in by_role if new and known}
    taken = [*earlier.values()]
    free = {name: known for name, known in earlier.items() if known not in columns and taken.count(known) == 1}
    return {name: free.get(name, name) for name in columns}


def _role(chosen: str | None, earlier: str | None, names: dict[str, str]) -> str | None:
    return names.get(chosen, chosen) if chosen else None if earlier in names.values() else earlier


def store_last_export(database: Database, reviews: Reviews) -> Reviews:
    *earlier, export = reviews.exports
    with database.transaction() as connection:
        about = {name: value for name, value in asdict(export).items() if name != "id"}
        id_ = connection.execute("INSERT INTO exports (about) VALUES (?)", [json.dumps(about)]).lastrowid or 0
        first = len(reviews.rows) - export.new
        rows = (json.dumps([row.text, row.columns, row.error, row.parts]) for row in reviews.rows[first:])
        connection.executemany(
            "INSERT INTO reviews VALUES (?, ?, ?)", ((at, id_, row) for at, row in enumerate(rows, first))
        )
        # A text that was drawn and never answered could not have been one of the new reviews.
        connection.execute("DELETE FROM draws WHERE id NOT IN (SELECT draw FROM checks WHERE draw AND NOT is_undone)")
        set_in(connection, "roles", asdict(reviews.roles))
    return replace(reviews, exports=[*earlier, replace(export, id=id_)])


def store_roles(database: Database, reviews: Reviews, roles: Roles) -> Reviews:
    roles.survey(reviews.rows, reviews.columns)
    database.set("roles", asdict(roles))
    return replace(reviews, roles=roles)


def remove_last_export(database: Database, reviews: Reviews) -> Reviews:
    """The draws since it was added go too, since their chances were among its reviews. Their checks stay, to teach."""
    *earlier, last = reviews.exports
    left, roles = Reviews(earlier, reviews.rows[: -last.new], reviews.roles), reviews.roles
    date, rating = (name if name in left.columns else None for name in (roles.date, roles.rating))
    roles = replace(roles, groups=[name for name in roles.groups if name in left.columns], date=date, rating=rating)
    with database.transaction() as connection:
        connection.execute("DELETE FROM draws WHERE export = ?", [last.id])
        connection.execute("DELETE FROM reviews WHERE export = ?", [last.id])
        connection.execute("DELETE FROM exports WHERE id = ?", [last.id])
        set_in(connection, "roles", asdict(roles))
    return replace(left, roles=roles)
