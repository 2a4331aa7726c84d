"""An overview counts everything and keeps a bounded part of it."""

import json
import random
import re

from callbacks.display import ExplanationPage
from callbacks.display.shortlist import Shortlist
from scan_lightning.predictions import Explanation, Prediction

from .records import CATEGORIES, aspect, explanation, figure_three, long_sentence

HUNDRED_CATEGORIES = [*CATEGORIES, *(f"category {number}" for number in range(97))]


def data_of(page, path):
    page.write(path)
    return json.loads(re.search(r'id="data">(.*?)</script>', path.read_text(encoding="utf-8"))[1])


def test_a_large_file_is_counted_in_full_and_its_surest_reviews_are_kept(tmp_path):
    page = ExplanationPage("Reviews", CATEGORIES, "a model", overview=True)
    usual, surer = figure_three(0.6), {row: figure_three(0.7 + row / 1e6) for row in range(1000, 100_001, 1000)}
    for row in range(1, 100_001):
        page.add(surer.get(row, usual))
    data = data_of(page, tmp_path / "page.html")
    surest = list(range(100_000, 50_000, -1000))
    assert data["bars"] == {
        "0": {"positive": {"count": 100_000, "rows": surest}},
        "1": {"negative": {"count": 100_000, "rows": surest}},
    }
    assert [review["row"] for review in data["reviews"]] == sorted(surest)


def test_a_hundred_categories_of_long_reviews_fit_in_a_few_megabytes(tmp_path):
    page = ExplanationPage("Reviews", HUNDRED_CATEGORIES, "a model", overview=True)
    text = "很" * 2000
    for row in range(1500):
        page.add(Explanation(Prediction(text, [aspect(HUNDRED_CATEGORIES[row % 100], "positive")]), []))
    bars = data_of(page, tmp_path / "page.html")["bars"]
    assert (tmp_path / "page.html").stat().st_size < 4_200_000
    assert {(bar["positive"]["count"], len(bar["positive"]["rows"])) for bar in bars.values()} == {(15, 6), (15, 7)}


def test_a_long_review_always_keeps_the_trees_of_both_sides(tmp_path):
    text, phrases, _ = long_sentence(60)
    parts = [(text, phrases, {})] * 30
    parts[20] = parts[21] = (text, phrases, {"food": ("positive", (0, 1))})
    parts[29] = (text, phrases, {"food": ("negative", (0, 1))})
    page = ExplanationPage("Reviews", HUNDRED_CATEGORIES, "a model", overview=True)
    page.add(explanation(*parts))
    (review,) = data_of(page, tmp_path / "page.html")["reviews"]
    assert ([tree["number"] for tree in review["trees"]], review["treesLeftOut"]) == ([21, 30], 28)


def test_every_list_is_the_true_top_of_its_bar_however_tight_the_room():
    chance = random.Random(0)
    shortlist = Shortlist(per_bar=8, max_bytes=1000)
    offered = {category: [] for category in CATEGORIES}
    for row in range(1, 500):
        names = chance.sample(CATEGORIES, chance.randint(1, 3))
        aspects = [aspect(name, "positive", confidence=round(chance.random(), 2)) for name in names]
        encoded = str(row).encode().ljust(chance.randint(10, 150))
        shortlist.offer(row, aspects, lambda _, encoded=encoded: encoded)
        for item in aspects:
            offered[item.category].append((-item.confidence, row))
        assert sum(map(len, shortlist.reviews())) <= 1000

    lists = {category: shortlist.rows((category, "positive")) for category in CATEGORIES}
    for category, rows in lists.items():
        assert len(rows) >= 2
        assert rows == [row for _, row in sorted(offered[category])[: len(rows)]]
    assert {int(review) for review in shortlist.reviews()} == set().union(*lists.values())
