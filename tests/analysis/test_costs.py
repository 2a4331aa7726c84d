"""Ratings, what complaints take off them, and the sentences that say so."""

import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from scan_lightning.analysis.as_data import summary_data
from scan_lightning.analysis.checks.estimates import CheckedCounts, Estimate
from scan_lightning.analysis.costs.scale import Scale
from scan_lightning.analysis.guessing import guess_columns
from scan_lightning.analysis.survey import survey_rows
from scan_lightning.errors import UserError
from scan_lightning.records.predictions import InputRow

from ..display.pages import said
from .rated import PENALTIES, rated_digest, rated_reviews


@pytest.fixture(scope="module")
def summary():
    return json.loads(json.dumps(summary_data(rated_digest(rated_reviews())), allow_nan=False))


def share(category, is_among=lambda row: True):
    return np.mean([f"bad {category}" in row.text for row, _ in rated_reviews() if is_among(row.columns)])


@pytest.mark.parametrize(
    ("cells", "values", "unit"),
    [
        ("1|4.0|4,5| |N/A|soon", [1, 4, 4.5], "stars"),
        ("4/5|2 / 5|8/10|3.0 out of 5 stars|4,5 von 5 Sternen|3/4/2025|7/5", [4, 2, 4, 3, 4.5], "stars"),
        ("4 stars|1 star|Rated 3|2-star|FIVE|two stars|5 - Very satisfied", [4, 1, 3, 2, 5, 2, 5], "stars"),
        ("★★★☆☆|⭐️⭐️|★★★★½|*|4★", [3, 2, 4.5, 1, 4], "stars"),
        ("Very dissatisfied|Neutral|Satisfied", [1, 3, 4], "stars"),
        ("1|2|3|4|5|99|-1", [1, 2, 3, 4, 5], "stars"),
        ("0|3|4|5|9|10", [0, 3, 4, 5, 9, 10], "points"),
        ("Promoter|Passive|Detractor", [100, 0, -100], "points"),
        ("Yes|no|TRUE|Not Recommended|👍", [1, 0, 1, 0, 1], "percentage points"),
    ],
)
def test_ratings_are_read_as_people_write_them(cells, values, unit):
    scale = Scale.of("rating", Counter(cell.strip() for cell in cells.split("|")))
    assert (list(scale.values.values()), scale.unit) == (values, unit)


@pytest.mark.parametrize(
    ("cells", "message"),
    [(["Harbour", "Station", "4"], "It has 'Harbour'"), (["2025-04-05"], "does not hold"), (["5", "5/5"], "is 5, so")],
)
def test_a_column_that_cannot_give_costs_is_refused_before_the_work(cells, message):
    with pytest.raises(UserError, match=message):
        survey_rows([InputRow("Fine.", {"stars": cell}) for cell in cells], ["stars"], rating_column="Stars")


def test_a_column_of_ratings_is_offered_until_it_is_given():
    rows = [
        replace(row, columns=row.columns | {"thumbs_up_count": at % 4}) for at, (row, _) in enumerate(rated_reviews())
    ]
    guess = guess_columns(rows, columns := list(rows[0].columns))
    assert (guess.groups[0], guess.dates, guess.ratings) == ("branch", ["date"], ["stars"])
    assert survey_rows(rows, columns, ["branch"]).notes == [
        "To see what each complaint costs, give --rating_column stars"
    ]
    assert "--rating_column" not in " ".join(survey_rows(rows, columns, rating_column="stars").notes)


def test_the_costs_are_those_that_were_planted_though_the_worst_branch_rates_low_anyway(summary):
    assert [cost["category"] for cost in summary["drivers"]] == ["delivery", "food", "price"]
    for cost in summary["drivers"]:
        assert cost["penalty"] == pytest.approx(PENALTIES[cost["category"]], abs=0.08)
        assert cost["low"] < PENALTIES[cost["category"]] * share(cost["category"]) < cost["high"] < cost["low"] + 0.08
    for group in summary["drivers_by_group"]:
        (food,) = [cost for cost in group["drivers"] if cost["category"] == "food"]
        assert food["low"] < share("food", lambda row, name=group["group"]: row["branch"] == name) < food["high"]


def test_a_change_in_the_rating_is_dated_and_put_down_to_its_category(summary):
    change = summary["rating_change"]
    assert (change["before"]["last_period"], change["after"]["period"], change["is_clear"]) == (
        "2025-04",
        "2025-05",
        True,
    )
    first = change["categories"][0]
    assert (first["category"], first["low"] < -1.5 * 0.35 - 0.02 < first["high"]) == ("delivery", True)
    assert abs(change["unexplained"]) < 0.06


def test_five_sentences_say_what_costs_most_what_changed_and_where(summary):
    openings = [
        "Complaints about delivery cost most: without them the average rating, now 3.",
        "The average rating fell from",
        "Complaints about delivery have risen: ",
        "Station has more complaints about food than the rest: ",
        "The commonest complaint is about price: ",
    ]
    assert [text[: len(opening)] for text, opening in zip(summary["headlines"], openings, strict=True)] == openings
    assert (
        "since 2025-05: what reviews say about delivery accounts for a fall of 0.49 stars." in summary["headlines"][1]
    )
    assert "These counts are the model's own" in summary["notes"][0]
    assert summary["categories"]["food"]["estimate"] is None


def test_a_group_that_minds_a_complaint_more_gets_its_own_cost_and_a_sentence():
    def minded(row):
        extra = 1.5 * (row.columns["branch"] == "Harbour" and "bad price" in row.text)
        return replace(row, columns=row.columns | {"stars": float(row.columns["stars"]) + 2 - extra})

    reviews = [(minded(row), said) for row, said in rated_reviews() if row.columns["branch"] != "Station"]
    summary = summary_data(rated_digest(reviews, date_column=None))
    costliest = [group["drivers"][0] for group in summary["drivers_by_group"]]
    assert [cost["category"] for cost in costliest] == ["price", "delivery"]
    assert costliest[0]["penalty"] == pytest.approx(1.8, abs=0.1)
    assert summary["headlines"][1].startswith("For Old Town, complaints about delivery cost most: about 0.3")


def test_what_rests_on_an_imprecise_category_says_so():
    digest = rated_digest(rated_reviews()[:500])
    rates = {"delivery": 0.4, "price": 0.9, "food": 0.9}
    digest.checked = CheckedCounts(
        100, {name: Estimate(90, 60, 130, rate, 0.8, 100, 200) for name, rate in rates.items()}
    )
    summary = summary_data(digest)
    assert "the model's precision on delivery is low: 40%" in summary["headlines"][0]
    assert all(("precision" in one["text"]) == (one["category"] == "delivery") for one in summary["findings"])
    assert {one["category"] for one in summary["findings"]} == {"delivery", "food"}


def test_a_rating_that_nothing_moves_gets_no_sentence():
    stars = np.random.default_rng(1).integers(1, 6, 400).tolist()
    reviews = [
        (replace(row, columns=row.columns | {"stars": own}), said)
        for (row, said), own in zip(rated_reviews(), stars, strict=False)
    ]
    summary = summary_data(rated_digest(reviews))
    assert not any("rating" in text for text in summary["headlines"])
    assert "chance alone could do" in summary["rating_change"]["text"]


def test_no_cost_is_given_where_the_reviews_cannot_tell_it():
    names = ["late", "cold", "rude", "rare", "overall"]
    reviews = []
    for number in range(120):
        sides = dict.fromkeys(names[:2] * (number % 4 == 0) + ["rare"] * (number < 3), "negative")
        sides |= dict.fromkeys(["rude", "overall"], "positive" if number % 3 else "negative")
        opinions = [(name, "Visit", side) for name, side in sides.items()]
        reviews.append(said(f"Visit {number}", *opinions, stars="" if number == 119 else 5 - 2 * (number % 3 == 0)))
    summary = summary_data(rated_digest(reviews, names, (), None))
    assert [(cost["category"], cost["penalty"]) for cost in summary["drivers"]] == [("rude", pytest.approx(2))]
    assert "No cost can be told for late, cold, rare." in " ".join(summary["notes"])
    assert summary["rating"]["reviews"] == 119
    assert "It takes 30 rated reviews" in summary_data(rated_digest(reviews[:20], names, (), None))["notes"][-1]
