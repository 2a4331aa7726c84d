from collections import Counter

import numpy as np

from scan_lightning.analysis.suggestions import choose_texts

SURE, UNSURE = [0.98, 0.01, 0.01], [0.4, 0.4, 0.2]


def chosen(rows, label_counts=(50, 50), count=1):
    texts, detection, probabilities = zip(*rows, strict=True)
    by_category = np.repeat(np.array(probabilities)[:, None], 2, axis=1)
    return [texts[at] for at in choose_texts(texts, np.array(detection), by_category, np.array(label_counts), count)]


def test_doubt_of_either_kind_comes_before_certainty():
    assert chosen([("sure", [0.99, 0], SURE), ("maybe", [0, 0.6], SURE)]) == ["maybe"]
    assert chosen([("sure", [0.99, 0], SURE), ("how", [0, 1], UNSURE)]) == ["how"]


def test_a_rare_category_comes_first():
    rows = [("one", [0.9, 0], UNSURE), ("other", [0, 0.9], UNSURE)]
    assert (chosen(rows, (80, 2)), chosen(rows, (2, 80))) == (["other"], ["one"])


def test_a_text_like_one_that_is_chosen_gives_way():
    rows = [("cold soup again", [1, 0], UNSURE), ("Again, cold soup!", [1, 0], UNSURE), ("👍", [0, 0.9], SURE)]
    assert chosen(rows, count=2)[1] == "👍"


def test_a_doubt_that_many_texts_share_comes_before_one_odd_text():
    rows = [("odd", [0, 0.7], UNSURE), *[("common", [0.9, 0], SURE)] * 20]
    assert chosen(rows, count=2) == ["common", "odd"]


def test_of_two_like_texts_the_very_long_one_gives_way():
    rows = [("soup " * 200, [1, 0], UNSURE), ("soup", [1, 0], UNSURE)]
    assert chosen(rows) == chosen(rows[::-1]) == ["soup"]


def test_a_large_file_gives_as_many_as_asked_and_its_few_doubtful_texts():
    rows = [(f"easy {at}", [0, 0], SURE) for at in range(20_000)] + [("hard", [0, 0.6], UNSURE)]
    texts = chosen(rows, count=700)
    assert len(set(texts)) == 700
    assert "hard" in texts[:2]


def test_with_no_labels_yet_half_of_the_picks_are_ordinary_texts():
    shares = np.linspace(0.05, 0.95, 20)
    rows = [(f"hard {share}", [0, 1], [share, 1 - share, 0]) for share in shares]
    rows += [(f"easy {at}", [0, 0], SURE) for at in range(980)]
    kinds = [
        Counter(text.split()[0] for text in set(chosen(rows, label_counts, count=10)))
        for label_counts in ((0, 0), (50, 50))
    ]
    assert [kind.total() for kind in kinds] == [10, 10]
    assert kinds[0]["easy"] >= 5 > kinds[1]["easy"]
    assert len(set(chosen(rows[:3], (0, 0), count=10))) == 3
