"""Files of checks, as people hand them back."""

import csv
import random
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from scan_lightning.analysis.checks.correcting import corrected_counts
from scan_lightning.analysis.checks.pool import Pool
from scan_lightning.analysis.checks.returned import Checks, read_returned
from scan_lightning.analysis.checks.rounds import next_round
from scan_lightning.display.files.label_file import LabelRow, write_label_file
from scan_lightning.errors import UserError
from scan_lightning.reading.labels.earlier import read_earlier
from scan_lightning.reading.labels.labelled import read_labelled
from scan_lightning.records.labels import LabelledText
from scan_lightning.records.predictions import InputRow

from ..tiny import CHECKOUT
from .checked import NAMES, made_up

EXPORT = made_up()
TRUE = dict(zip(NAMES, EXPORT.truth.sum(axis=0), strict=True))


def write_round(name, count=120, after=(), export=EXPORT):
    """Already corrected."""
    earlier = read_earlier(after)
    drawn, _, set_aside = next_round(export.pool, export.complaint, earlier.tickets, earlier.texts, count, [0])
    rows = [LabelRow(export.label(item.place), True, item, "food: “bad”") for item in drawn]
    write_label_file(Path(name), NAMES, rows, export.pool.export, set_aside=set_aside)
    return name


def saved_as(name, change=list, source="round.csv", encoding="utf-8", **dialect):
    with Path(source).open(encoding="utf-8-sig", newline="") as file:
        rows = change(list(csv.DictReader(file)))
    with Path(name).open("w", encoding=encoding, errors="replace", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return name


def counts_from(*names, export=EXPORT, **options):
    checks = Checks.of(read_returned(names), export.pool, NAMES)
    lengths = np.array([len(row.text) for row in export.rows])
    return corrected_counts(checks, export.pool, NAMES, np.where(export.complains, 1, -1), lengths, **options)


def holds_the_truth(counts):
    return all(counts.by_category[name].low <= true <= counts.by_category[name].high for name, true in TRUE.items())


def test_a_file_gives_the_same_counts_however_it_was_saved():
    clean = counts_from(write_round("round.csv"))
    assert (holds_the_truth(clean), clean.checks, clean.notes) == (True, 120, [])

    def rearranged(rows):
        rows = [
            {"": at, "remarks": "hard to say, really", **dict(reversed(row.items()))} for at, row in enumerate(rows)
        ]
        return [row | {"checked": " X"} for row in random.Random(0).sample(rows, len(rows))]

    assert counts_from(saved_as("excel.csv", rearranged, encoding="cp1252", delimiter=";")) == clean
    assert counts_from(saved_as("unicode.txt", encoding="utf-16", delimiter="\t")) == clean
    assert counts_from("round.csv", saved_as("again.csv")) == clean
    book = openpyxl.load_workbook(write_round("round.xlsx"))
    book.active.title = "Renamed"
    book.save("round.xlsx")
    assert counts_from("round.xlsx") == clean
    backwards = [np.flip(part, 0) for part in (EXPORT.complaint, EXPORT.truth)]
    export = type(EXPORT)(EXPORT.rows[::-1], Pool.of(EXPORT.rows[::-1], [True] * 800), *backwards)
    assert counts_from("round.csv", export=export) == clean


def test_a_text_is_known_again_after_a_spreadsheet_has_changed_it():
    rows = [InputRow(f"=😀{chr(0x1F610 + number)} {number}") for number in range(40)]
    export = made_up(40)._replace(rows=rows, pool=Pool.of(rows, [True] * 40))
    clean = counts_from(write_round("round.csv", 30, export=export), export=export)
    assert {text.text for text in read_labelled(Path("round.csv")).texts} < {row.text for row in rows}
    assert counts_from(saved_as("ansi.csv", encoding="cp1252"), export=export) == clean
    assert clean.checks == 30


def test_only_marked_rows_count_and_the_checking_can_stop_anywhere():
    write_round("round.csv")
    saved_as("begun.csv", lambda rows: rows[:50] + [row | {"checked": "", "food": "negative"} for row in rows[50:]])
    assert counts_from("begun.csv") == counts_from(saved_as("cut.csv", lambda rows: rows[:50]))
    read = read_labelled(Path("begun.csv"))
    assert len(read.texts) == 50
    assert "Left out 70 rows without a yes in 'checked'." in read.notes


def test_rows_that_were_skipped_at_random_are_pointed_out_and_picked_ones_cannot_correct():
    write_round("round.csv", 300)
    skipping = counts_from(saved_as("some.csv", lambda rows: random.Random(0).sample(rows, 150)))
    assert (holds_the_truth(skipping), skipping.checks) == (True, 150)
    assert "had no yes, or had been deleted" in skipping.notes[0]
    picked = counts_from(saved_as("sorted.csv", lambda rows: [row for row in rows if row["service"]]))
    assert not picked.by_category
    assert "as when a file is sorted before it is checked" in picked.notes[0]


def test_rounds_combine_in_any_order_and_a_later_one_needs_the_first():
    one = counts_from(write_round("first.csv", 60))
    both = counts_from("first.csv", write_round("second.xlsx", 200, after=["first.csv"]))
    assert (holds_the_truth(both), both.checks, both.notes) == (True, 260, [])
    assert (
        both.by_category["food"].high - both.by_category["food"].low
        < one.by_category["food"].high - one.by_category["food"].low
    )
    assert counts_from("second.xlsx", "first.csv") == both
    with pytest.raises(UserError, match=r"second\.xlsx was drawn from what an earlier round of 60 texts had left"):
        counts_from("second.xlsx")


def test_texts_that_were_labelled_by_hand_count_only_for_themselves():
    missed = np.flatnonzero(EXPORT.truth[:, 0] & ~EXPORT.complains[:, 0])
    write_label_file(Path("hand.csv"), NAMES, [LabelRow(EXPORT.label(place), True) for place in missed])
    alone = counts_from("hand.csv")
    assert not alone.by_category
    assert "does not record its texts' chances" in alone.notes[0]
    assert holds_the_truth(counts_from("hand.csv", write_round("round.csv", after=["hand.csv"])))
    assert f"{len(missed)} labelled texts had no chance to be drawn" in counts_from("round.csv").notes[0]


def test_checks_of_another_export_and_files_of_an_earlier_release_only_teach():
    other = counts_from(write_round("round.csv", 30, export=made_up(40)))
    assert not other.by_category
    assert "drawn from another export" in other.notes[0]
    (old,) = read_returned([CHECKOUT / "tests/released/882f8a3/to_label.xlsx"])
    checks = Checks.of([old], EXPORT.pool, old.labelled.categories)
    assert (len(checks.labels), checks.tickets) == (6, [])


def test_a_model_that_may_have_seen_the_checks_has_no_say_in_the_counts():
    write_round("round.csv")
    overfitted = EXPORT._replace(complaint=EXPORT.truth * 1.0)
    counts = counts_from("round.csv", export=overfitted, is_unseen=False)
    assert counts == counts_from("round.csv", is_unseen=False)
    assert holds_the_truth(counts)
    assert counts.by_category["food"][3:5] == (None, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda row: row | {"checked": ""}, "has no row that is marked as checked"),
        (lambda row: {name: cell for name, cell in row.items() if name != "text"}, "has lost its texts"),
        (lambda row: row | {"checked": "maybe"}, "line 2: 'maybe' stands in the column 'checked'"),
        (lambda row: row | {"service": "negtive"}, "'negtive' is not a known polarity"),
        (lambda row: row | {"draw": row["draw"][:-3]}, "is not as `suggest` wrote it"),
        (lambda row: row | {"draw": row["draw"].replace("draw1", "draw2")}, "from a newer release"),
        (lambda row: {name: cell for name, cell in row.items() if name != "checked"}, "has lost its column 'checked'"),
        (
            lambda row: {name.replace("food", "a").replace("service", "b"): row[name] for name in row},
            "categories a, b,",
        ),
    ],
)
def test_a_fault_is_named(change, message):
    write_round("round.csv", 20)
    with pytest.raises(UserError, match=message):
        counts_from(saved_as("bad.csv", lambda rows: list(map(change, rows))))


@pytest.mark.parametrize("name", ["own.csv", "own.xlsx"])
def test_categories_may_have_the_names_of_the_files_own_columns_and_a_mixed_one_is_a_complaint(name):
    names = ["Text", "checked", "evidence", "draw", "price"]
    text = LabelledText("Fine.", dict.fromkeys(names[:4], "positive"), frozenset(["price"]))
    write_label_file(
        Path(name), names, [LabelRow(text, True, mixed=["draw"]), LabelRow(LabelledText("Hm.", {}), False)]
    )
    assert read_labelled(Path(name)).texts == [
        LabelledText("Fine.", text.labels | {"draw": "negative"}, text.unlabelled)
    ]


def test_a_file_of_ones_own_may_mark_its_rows_or_use_the_name_for_something_else():
    rows = "text,category,polarity,Checked\nCold soup.,food,negative,{}\nKind host.,staff,positive,{}\n"
    for cells, kept in ((("TRUE", "FALSE"), 1), (("2025-03-01", ""), 2)):
        Path("own.csv").write_text(rows.format(*cells), encoding="utf-8")
        assert len(read_labelled(Path("own.csv")).texts) == kept
