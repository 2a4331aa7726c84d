"""What a project keeps, on plain records."""

import sqlite3
from contextlib import closing

import pytest

from scan_lightning import UserError
from scan_lightning.analysis.checks.draw import Drawn
from scan_lightning.records.predictions import InputRow, Part
from scan_lightning.server.project import reviews as stored
from scan_lightning.server.project.categories import Draft, store_categories
from scan_lightning.server.project.checks import read_ledger, store_check, store_draw, undo_check
from scan_lightning.server.project.database import DATABASE_FILE, Database
from scan_lightning.server.project.overlap import new_among
from scan_lightning.server.project.reviews import NO_REVIEWS, Export, Roles

LONG = [f"Review {number} says that the soup was cold and the bread was stale." for number in range(4)]


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "project", "here")) as opened:
        yield opened


def checked(database, text, answers, export=1):
    draw = store_draw(database, Drawn(0, 0.5, 0, 2), export)
    return draw, store_check(database, draw, text, answers)


def add(database, old, rows, roles=None):
    export = Export("a.csv", "", ["review"], list(rows[0].columns))
    return stored.store_last_export(database, stored.with_export(old, export, rows, roles or Roles()))


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 2", "format version 2"),
        ("PRAGMA application_id = 1", "not a SCAN"),
        (None, "Cannot open"),
    ],
)
def test_a_newer_foreign_or_damaged_file_is_refused_and_left_as_it_is(tmp_path, statement, cause):
    Database(tmp_path, "here").close()
    file = tmp_path / DATABASE_FILE
    with closing(sqlite3.connect(file)) as connection:
        connection.execute(statement) if statement else file.write_bytes(b"text," * 500)
    before = file.read_bytes()
    with pytest.raises(UserError, match=cause):
        Database(tmp_path, "here")
    assert file.read_bytes() == before


def test_reviews_come_back_as_they_were_read(database):
    rows = [
        InputRow("Good\n\0 \ud83d", {"n": 2**70, "a": None}, parts=(Part(0, 4, "positive"),)),
        InputRow("", {}, "empty"),
    ]
    assert add(database, NO_REVIEWS, rows) == stored.read_reviews(database)
    assert stored.read_reviews(database).rows == rows


def test_an_overlap_is_found_though_some_columns_change_and_twins_still_count():
    def rows(texts, likes):
        return [InputRow(text, {"day": day, "likes": likes}) for text, day in texts]

    earlier = rows([(LONG[0], 1), (LONG[1], 2), ("Great", 2)], likes=0)
    later = rows([(LONG[2], 3), ("Great", 3), (f" {LONG[1]}", 2), ("Great", 2), ("Great", 2)], likes=5)
    assert new_among(later, earlier, "day") == [later[0], later[1], later[4]]


def test_short_texts_are_new_where_nothing_shows_an_overlap():
    later = [InputRow(LONG[1]), InputRow("Great")]
    assert new_among(later, [InputRow(LONG[0]), InputRow("Great")], None) == later
    assert new_among(later, later[::-1], None) == []


def test_a_later_export_may_name_its_columns_otherwise_or_lack_one(database):
    first = [InputRow(LONG[0], {"date": "2025-01-20", "Branch": "A", "till": "1"})]
    old = add(database, NO_REVIEWS, first, Roles(["Branch", "till"], "date"))
    new = add(
        database, old, [InputRow(LONG[1], {"created": "2025-02-20", "branch": "B"})], Roles(["branch"], "created")
    )
    assert (new.rows[1].columns, new.roles) == ({"date": "2025-02-20", "Branch": "B"}, old.roles)
    with pytest.raises(UserError, match="in this project already"):
        add(database, new, first)


def test_taking_an_export_out_keeps_its_checks_but_not_its_draws(database):
    categories = store_categories(database, [Draft("food")])
    first = add(database, NO_REVIEWS, [InputRow(LONG[0])])
    early, _ = checked(database, LONG[0], {1: None})
    store_draw(database, Drawn(1, 0.5, 1, 1), 1)
    second = add(database, first, [InputRow(LONG[1], {"branch": "A"})], Roles(["branch"]))
    assert read_ledger(database).waiting is None
    checked(database, LONG[1], {1: "negative"}, export=2)
    assert stored.remove_last_export(database, second) == first == stored.read_reviews(database)
    ledger = read_ledger(database)
    assert (ledger.counted(categories), len(ledger.said(categories))) == ({early: {1: None}}, 2)


def test_no_change_of_categories_loses_a_check(database):
    store_categories(database, [Draft("food"), Draft("staff"), Draft("wait")])
    checked(database, "a", {1: "positive", 2: "positive", 3: "negative"})
    checked(database, "b", {1: None, 2: "neutral", 3: None})
    checked(database, "c", {3: "negative"})

    def said_with(*drafts):
        return read_ledger(database).said(store_categories(database, drafts))

    assert said_with(Draft("dishes", earlier=[1]), Draft("view")) == {"a": {1: "positive"}, "b": {1: None}}
    assert said_with(Draft("service", earlier=[2, 3])) == {"a": {5: "mixed"}, "b": {5: "neutral"}}
    assert said_with(Draft("all", earlier=[5, 1])) == {"a": {6: "mixed"}, "b": {6: "neutral"}}
    assert said_with(Draft("wait", earlier=[3])) == {"a": {3: "negative"}, "b": {3: None}, "c": {3: "negative"}}
    with pytest.raises(UserError, match="Two categories are called"):
        said_with(Draft("Food"), Draft("food "))


def test_a_mend_teaches_and_changes_a_drawn_answer_but_adds_none_to_the_count(database):
    categories = store_categories(database, [Draft("food"), Draft("staff")])
    draw, _ = checked(database, "drawn", {1: None})
    checked(database, "skipped", None)
    for text in ("drawn", "skipped", "picked"):
        store_check(database, None, text, {1: "negative", 2: "negative"})
    ledger = read_ledger(database)
    assert ledger.said(categories).keys() == {"drawn", "skipped", "picked"}
    assert (ledger.counted(categories), len(ledger.settled)) == ({draw: {1: "negative"}}, 2)


def test_an_undone_draw_waits_again(database):
    categories = store_categories(database, [Draft("food")])
    (first, _), (second, check) = (checked(database, text, {1: None}) for text in "ab")
    undo_check(database, check)
    ledger = read_ledger(database)
    assert (ledger.waiting, list(ledger.counted(categories)), list(ledger.settled)) == (second, [first], [first])
