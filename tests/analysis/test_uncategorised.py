import itertools
import random

import pytest

from scan_lightning.analysis import complaint_sample
from scan_lightning.analysis.particulars import is_catch_all, is_particular
from scan_lightning.analysis.uncategorised import Uncategorised
from scan_lightning.records.predictions import Aspect, Evidence, Prediction

MONTHS = ["2025-01", "2025-02", "2025-03"]
THINGS, FAULTS = ["chair", "window", "carpet", "napkin", "lamp"], ["sticky", "torn", "wobbly", "stained"]
USUAL = [f"the {thing} was {fault}" for thing, fault in itertools.product(THINGS, FAULTS)]
MATCHES = [f"a match stick in the {dish}" for dish in ("curry", "rice", "soup", "salad", "bread", "stew")]


def complaint(text, kind="uncategorised"):
    item = Evidence(text, 0, len(text), 0.9, "negative")
    if kind == "food":
        return Prediction(text, [Aspect("food", "negative", 0.9, 0.9, {}, False, [item])])
    return Prediction(text, **{kind: [item]})


def counted(dated, periods=MONTHS, unit="month"):
    found = Uncategorised(periods, None, unit)
    for review, (period, prediction) in enumerate(dated):
        found.add(prediction, review, period)
    return found


def usual(months=3):
    return [(month, complaint(text)) for month in range(months) for text in USUAL]


@pytest.mark.parametrize(
    ("kind", "category", "count"), [("uncategorised", None, 66), ("doubtful", None, 60), ("food", "food", 60)]
)
def test_a_new_complaint_comes_first_whatever_took_it(kind, category, count):
    found = counted(usual() + [(2, complaint(text, kind)) for text in MATCHES])
    first, *rest = found.groups
    assert (first.name, first.is_new, first.is_sure, first.category) == ("match stick", True, True, category)
    assert (first.reviews, first.in_latest, first.review_numbers) == (6, 6, list(range(60, 66)))
    assert first.label in MATCHES and not any(group.is_new for group in rest)
    assert (found.reviews, found.latest, found.is_sampled) == (count, "2025-03", False)


def test_what_was_always_said_is_not_new():
    groups = counted(usual() + [(month, complaint(text)) for month in range(3) for text in MATCHES]).groups
    assert not any(group.is_new for group in groups)
    assert [(group.reviews, group.in_latest) for group in groups if group.name == "match stick"] == [(18, 6)]


def test_the_order_of_the_rows_changes_no_group():
    dated = usual() + [(2, complaint(text)) for text in MATCHES]
    shuffled = random.Random(0).sample(dated, len(dated))
    assert [one.to_dict() for one in counted(dated).groups] == [one.to_dict() for one in counted(shuffled).groups]


def test_without_dates_or_complaints_nothing_is_new():
    found = counted([(-1, complaint(text)) for text in MATCHES], periods=[])
    assert [(group.reviews, group.is_new) for group in found.groups] == [(6, False)] and found.latest is None
    assert counted([(2, Prediction("Lovely."))]).groups == []


def test_a_period_that_has_only_begun_is_joined_to_the_one_before():
    found = counted([*usual(4), (4, complaint(MATCHES[0]))], periods=list("abcde"))
    assert found.latest == "d to e"
    assert counted(usual(12), periods=list("abcdefghijkl"), unit="week").latest == "the week of i to the week of l"


def test_a_large_file_is_sampled_and_its_counts_scaled(monkeypatch):
    monkeypatch.setattr(complaint_sample, "_MOST_UNCATEGORISED", 200)
    found = counted([(-1, complaint(text)) for text in ["rude driver", "rude driver", "torn bag"] * 400], periods=[])
    assert found.is_sampled and found.reviews == 1200
    assert sum(len(group.review_numbers) for group in found.groups) == 200
    assert [group.reviews for group in found.groups] == [pytest.approx(800, abs=120), pytest.approx(400, abs=120)]


def test_it_points_to_discover_only_where_much_is_left_over():
    taken = [(-1, complaint("cold soup", "food"))] * 200
    assert "100% of the reviews that complain" in counted(usual()).advice()
    assert counted(usual() + taken).advice() is None


def test_a_catch_all_and_a_bare_verdict_are_told_from_the_particular():
    assert all(map(is_catch_all, ["Overall", "overall experience", "anecdotes/miscellaneous", "Other"]))
    assert not any(map(is_catch_all, ["general manager", "experience", "other guests"]))
    assert not any(is_particular(text, text) for text in ["Never again!", "What a waste of money"])
    assert is_particular(MATCHES[0], MATCHES[0])
