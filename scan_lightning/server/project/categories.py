"""A project's categories. Checks refer to them by id, and none is ever deleted, so no change of them loses a check."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...errors import UserError
from ...reading.category_sets import worded
from ...reading.wording import quoted
from ...records.categories import Worded, Wording
from ...records.predictions import Verdict
from .database import Database

# A person has to go through them all for each text that they check.
MOST_CATEGORIES = 60

# What a person said of a text, by category's id. None is "not mentioned", and an id that is absent was not asked about.
Answers = dict[int, Verdict | None]


@dataclass(frozen=True)
class Draft:
    """A category as the user wants it. `earlier` has the id that it continues, or those that it merges."""

    name: str
    words: list[str] = field(default_factory=list)
    description: str = ""
    earlier: list[int] = field(default_factory=list)

    @property
    def wording(self) -> Wording:
        return Wording(tuple(self.words), self.description)


@dataclass(frozen=True)
class Categories:
    """`ids` and `worded` are those in use, in order. `ever` also has the dropped ones, each with its merged parts."""

    ids: list[int]
    worded: Worded
    ever: dict[int, Draft]

    def answered(self, answers: Mapping[int, Verdict | None], ids: Sequence[int] | None = None) -> Answers:
        """What some answers say of the categories in use, or of `ids`.

        A merged category is answered only if all its parts are. One complaint would settle it too, but then only the
        texts that complain would count as checked.
        """
        found: Answers = {}
        for id_ in self.ids if ids is None else ids:
            parts = self.ever[id_].earlier
            if id_ in answers:
                found[id_] = answers[id_]
            elif parts and len(of_parts := self.answered(answers, parts)) == len(parts):
                found[id_] = _together(set(of_parts.values()))
        return found


def _together(verdicts: set[Verdict | None]) -> Verdict | None:
    sides = verdicts - {None, "neutral"} or verdicts - {None}
    return "mixed" if len(sides) > 1 else next(iter(sides), None)


def worded_drafts(drafts: Sequence[Draft]) -> Worded:
    names = [draft.name.strip().casefold() for draft in drafts]
    if twice := [draft.name for draft, name in zip(drafts, names, strict=True) if name and names.count(name) > 1]:
        raise UserError(f"Two categories are called {quoted(twice[0])}. Merge them, or rename one.")
    if len(drafts) > MOST_CATEGORIES:
        raise UserError(f"The app takes up to {MOST_CATEGORIES} categories. Merge or drop some.")
    return worded({draft.name: draft.wording for draft in drafts})


def read_categories(database: Database) -> Categories:
    stored = database.rows("SELECT id, position, about FROM categories ORDER BY position, id")
    ever = {id_: Draft(**about) for id_, _, about in stored}
    ids = [id_ for id_, position, _ in stored if position is not None]
    return Categories(ids, {ever[id_].name: ever[id_].wording for id_ in ids}, ever)


def store_categories(database: Database, drafts: Sequence[Draft]) -> Categories:
    ever, wordings = read_categories(database).ever, worded_drafts(drafts)
    continued = [draft.earlier[0] for draft in drafts if len(draft.earlier) == 1]
    if any(id_ not in ever for draft in drafts for id_ in draft.earlier) or len(set(continued)) < len(continued):
        raise UserError("These categories do not follow from the project's. Reload the page.")
    with database.transaction() as connection:
        connection.execute("UPDATE categories SET position = NULL")
        for position, (draft, (name, wording)) in enumerate(zip(drafts, wordings.items(), strict=True)):
            earlier = list(dict.fromkeys(draft.earlier))
            id_, parts = (earlier[0], ever[earlier[0]].earlier) if len(earlier) == 1 else (None, earlier)
            about = vars(Draft(name, list(wording.other_words), wording.description, parts))
            connection.execute("REPLACE INTO categories VALUES (?, ?, ?)", (id_, position, json.dumps(about)))
    return read_categories(database)
