"""Drawing texts, and correcting counts by them."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from scan_lightning.analysis.checks import weights as weighting
from scan_lightning.analysis.checks.draw import Drawn, draw
from scan_lightning.analysis.checks.estimates import estimate_counts
from scan_lightning.analysis.checks.pool import Pool
from scan_lightning.records.predictions import InputRow

from .checked import NAMES, made_up

EXPORT = made_up()
TRUE = EXPORT.truth.sum(axis=0)


def estimates(drawn, checked=None, export=EXPORT):
    labels = export.labels(drawn if checked is None else checked)
    return estimate_counts(export.pool, NAMES, export.complaint, export.complains, drawn, labels)


def assert_honest(counts):
    """Over many draws: about unbiased, and mostly within their intervals."""
    middle, low, high = np.array([[one[:3] for one in found.by_category.values()] for found in counts]).transpose(
        2, 0, 1
    )
    assert (abs(middle.mean(axis=0) - TRUE) < 3 * middle.std(axis=0) / len(middle) ** 0.5 + 0.02 * TRUE).all()
    assert ((low <= TRUE) & (high >= TRUE)).mean() >= 0.92
    assert ((high - low).mean(axis=0) < 7 * middle.std(axis=0)).all()


def test_the_pool_counts_the_rows_that_a_digest_does_and_offers_each_text_once():
    long = "We waited an hour for a table and nobody said sorry"
    texts = ["Great food", long, "great  FOOD", "", f"{long}!", "¿Qué?", "Food :)", "Food :("]
    rows = list(map(InputRow, texts))
    pool = Pool.of(rows, [text not in ("", "¿Qué?") for text in texts])
    assert pool.copies.tolist() == [2, 1, 0, 0, 0, 0, 1, 1]
    assert [pool.place_of(text) for text in (" great food", f"{long}!", "¿Qué?")] == [0, 1, None]
    assert sorted(item.place for item in draw(pool, np.zeros((8, 1)), count=99)) == [0, 1, 6, 7]
    assert Pool.of(rows[::-1], [True] * 8).export == pool.export != Pool.of(rows[:-1], [True] * 7).export


def test_a_text_is_drawn_as_often_as_its_chance_says_and_more_often_if_it_is_doubtful():
    pool, complaint = Pool.of([InputRow(text) for text in "abc"], [True] * 3), np.array([[0], [0.1], [0.5]])
    pairs = [tuple(draw(pool, complaint, count=2, seed=seed)) for seed in range(1000)]
    seen = Counter((first.place, second.place) for first, second in pairs)
    for first, second in pairs[:50]:
        assert seen[first.place, second.place] / 1000 == pytest.approx(first.chance * second.chance, abs=0.04)
    chances = {first.place: first.chance for first, _ in pairs}
    assert 0.04 < chances[0] < chances[1] < chances[2]


def test_the_weights_are_unbiased_over_every_possible_draw(monkeypatch):
    monkeypatch.setattr(weighting, "FEWEST_CHECKS", 1)
    sizes, values, mean = np.array([1.0, 2, 3, 4, 9]), np.array([5.0, -1, 0, 7, 2]), 0
    for order in map(list, permutations(range(5), 3)):
        chances = [sizes[place] / (sizes.sum() - sizes[order[:turn]].sum()) for turn, place in enumerate(order)]
        drawn = list(map(Drawn, order, chances, range(3), [5] * 3))
        mean += np.prod(chances) * weighting.weights_of(drawn, np.ones(5)).total @ values[order]
    assert mean == pytest.approx(values.sum())


def test_the_checks_correct_a_model_that_is_far_off_and_score_it():
    counts = [estimates(draw(EXPORT.pool, EXPORT.complaint, count=150, seed=seed)) for seed in range(60)]
    assert_honest(counts)
    said, right = EXPORT.complains.sum(axis=0), (EXPORT.complains & EXPORT.truth).sum(axis=0)
    assert (abs(said - TRUE) > TRUE / 2).all()
    rates = np.array([[(one.precision, one.recall) for one in found.by_category.values()] for found in counts], float)
    assert np.nanmean(rates, axis=0) == pytest.approx(np.column_stack([right / said, right / TRUE]), abs=0.08)
    assert [one.is_imprecise for one in counts[0].by_category.values()] == [False, True]


def test_the_chances_may_change_between_rounds_and_texts_may_be_skipped():
    counts = []
    for seed in range(60):
        drawn = draw(EXPORT.pool, EXPORT.complaint, count=150, seed=seed)
        later = draw(EXPORT.pool, EXPORT.complaint**2, drawn, 90, seed)
        assert not {item.place for item in drawn} & {item.place for item in later}
        counts.append(estimates(drawn + later, drawn[:60] + later[::2]))
    assert_honest(counts)


def test_reviews_that_are_added_later_widen_the_intervals_until_the_checks_catch_up():
    counts, earlier = [], Pool.of(EXPORT.rows[:400], [True] * 400)
    for seed in range(60):
        drawn = draw(earlier, EXPORT.complaint[:400], count=80, seed=seed)
        later = draw(EXPORT.pool, EXPORT.complaint, drawn, 80, seed)
        counts.append(estimates(drawn + later))
    assert_honest(counts)
    assert sum(item.place >= 400 for item in later) > 55
    behind = estimates(drawn)
    assert "400 reviews came after most of the checks" in behind.notes[0]
    assert behind.by_category["food"].low <= TRUE[0] <= behind.by_category["food"].high


def test_the_checks_that_it_asks_for_about_halve_the_interval():
    ratios = []
    for seed in range(20):
        drawn = draw(EXPORT.pool, EXPORT.complaint, count=800, seed=seed)
        first = estimates(drawn[:80]).by_category["food"]
        second = estimates(drawn[: 80 + first.checks_to_halve]).by_category["food"]
        ratios.append((second.high - second.low) / (first.high - first.low))
    assert np.median(ratios) == pytest.approx(0.5, abs=0.1)


def test_checking_every_text_gives_the_exact_count_with_each_copy_of_a_short_one():
    export = made_up(40)
    again = [int(export.truth[:, 0].argmax())] * 3
    rows, places = export.rows + [export.rows[at] for at in again], [*range(40), *again]
    export = type(export)(rows, Pool.of(rows, [True] * 43), export.complaint[places], export.truth[places])
    food = estimates(draw(export.pool, export.complaint, count=99), export=export).by_category["food"]
    assert (*food[:3], food.checks, food.checks_to_halve) == (*[export.truth[:, 0].sum()] * 3, 40, 0)


def test_checks_without_a_complaint_do_not_rule_some_out():
    blind = EXPORT._replace(complaint=np.zeros((800, 2)), truth=np.zeros((800, 2), bool))
    food = estimates(draw(blind.pool, blind.complaint, count=100), export=blind).by_category["food"]
    assert (food.complaints, food.low, food.precision, food.recall) == (0, 0, None, None)
    assert 15 < food.high < 35


def test_a_category_needs_ten_checks_of_its_own():
    drawn = draw(EXPORT.pool, EXPORT.complaint, count=30)
    assert "It takes 10 checks" in estimates(drawn[:9]).notes[0]
    assert not estimates([]).by_category
    labels = {
        place: replace(text, labels={}, unlabelled=frozenset(["Service"]))
        for place, text in EXPORT.labels(drawn).items()
    }
    counts = estimate_counts(EXPORT.pool, NAMES, EXPORT.complaint, EXPORT.complains, drawn, labels)
    assert list(counts.by_category) == ["food"]
    assert "'service'" in counts.notes[0]
