from types import SimpleNamespace

import numpy as np
import pytest

from scan_lightning.display.files.category_file import category_yaml
from scan_lightning.inference.discovery.choosing import choose
from scan_lightning.inference.discovery.other_words import other_words
from scan_lightning.inference.discovery.own_names import own_names
from scan_lightning.inference.discovery.proposing import split
from scan_lightning.inference.discovery.sample import Sample, drawn_rows
from scan_lightning.inference.discovery.shortlist import shortlist
from scan_lightning.inference.teaching.encoded import EncodedTexts
from scan_lightning.parsing.clauses import ClauseParser
from scan_lightning.reading.category_sets import read_category_set
from scan_lightning.records.categories import Wording
from scan_lightning.records.predictions import InputRow
from scan_lightning.records.proposals import Proposal

from ..cli import refusal, run

SUBJECTS = {
    "pizza": ["was delicious", "was burnt", "was tasty", "was soggy", "was superb"],
    "waiter": ["was rude", "was friendly", "ignored us", "was helpful", "was lovely"],
    "price": ["was too high", "was fair", "was steep", "was reasonable", "was low"],
    "wine": ["was corked", "was excellent", "was sour", "was smooth", "was warm"],
}
REVIEWS = [f"The {subject} {remark}." for subject, remarks in SUBJECTS.items() for remark in remarks]


def logits_of(*spans):
    """Each name fits a run of 100 sentences, so surely."""
    logits = np.full((100, len(spans)), -5.0)
    for name, (start, end, logit) in enumerate(spans):
        logits[start:end, name] = logit
    return logits


def chosen(logits, known=(), count=9):
    names = logits.shape[1]
    return choose(logits, logits_of(*known), np.ones(names), np.eye(names, dtype=bool), count)


def test_names_are_chosen_for_what_no_other_explains():
    food, service, staff, vague, price, stray = range(6)
    logits = logits_of((0, 40, 3), (40, 70, 3), (42, 70, 2.5), (0, 90, 0.2), (70, 85, 3), (98, 100, 5))
    assert chosen(logits) == [food, service, price]
    assert chosen(logits, count=2) == [food, service]
    assert not {staff, vague, stray} & set(chosen(logits))
    assert chosen(np.delete(logits, vague, axis=1), known=[(0, 45, 1), (45, 70, 1)]) == [price - 1]


def test_another_word_adds_to_its_own_category_and_takes_from_none():
    detected = logits_of((0, 40, 1), (50, 80, 1)) > 0
    found = logits_of((25, 45, 1), (20, 60, 1), (60, 85, 1), (90, 99, 1), (0, 40, 1)) > 0
    words = ["pizza", "quality", "waiter", "parking", "foods"]
    assert other_words(["food", "staff"], detected, words, found, np.ones((5, 2), bool)) == [[0], [2]]


def test_another_word_makes_no_twins():
    detected = logits_of((0, 40, 1), (40, 50, 1)) > 0
    found = np.hstack([logits_of((0, 49, 1)) > 0, logits_of((0, 42, 1)) > 0])
    found[60:72] = True
    assert other_words(["food", "wine"], detected, ["menu", "pizza"], found, np.ones((2, 2), bool)) == [[1], []]


def test_the_product_and_the_body_are_never_proposed(starter):
    texts = EncodedTexts(starter)
    remarks = ["is great", "is awful", "broke in a week", "is well made", "is flimsy", "is too heavy"]
    texts.add(f"{subject} {remark}." for subject in ("This headset", "The cable") for remark in remarks)
    texts.add(f"My ears {remark}." for remark in ("hurt", "ache", "get hot", "are sore", "itch"))
    names = {one.name.removesuffix("s") for one in shortlist(Sample(texts, starter))}
    assert "cable" in names and not names & {"headset", "ear"}


@pytest.mark.parametrize(
    ("texts", "targets", "language", "names"),
    [
        (
            ["I like the Zomato driver to use the gizmo"],
            ["Zomato driver", "to use", "gizmo"],
            None,
            ["driver", "gizmo"],
        ),
        (["the asus has a battery"], ["asus", "battery"], None, ["battery"]),
        (["Pedí en Glovo la paella"], ["Glovo", "paella"], "es", ["paella"]),
    ],
)
def test_own_names_are_no_brands_or_fragments(texts, targets, language, names):
    sentences = [SimpleNamespace(tree=tree) for tree in ClauseParser().parse(texts)]
    sample = SimpleNamespace(sentences=sentences, language=language)
    assert own_names(sample, [SimpleNamespace(text=text) for text in targets * 3], 9) == names


def test_the_sample_is_bounded_and_ignores_the_order_of_the_rows():
    rows = [InputRow(f"Review {number}") for number in range(3000)]
    assert len(drawn_rows(rows)) == 2000 and drawn_rows(rows) == drawn_rows(reversed(rows))


@pytest.mark.parametrize("phrase", ["a\rb: c", "a\x85b: c", "a\u2028b: c", "\ufffe\ud800\x00\x1b", '" # :', ""])
def test_no_phrase_can_change_what_the_file_says(tmp_path, phrase):
    wording, path = Wording(("no", "a, b", "#1"), "Yes: or no"), tmp_path / "proposed.yaml"
    proposals = [Proposal("on: off", wording, 0.5, [phrase, f"x\nadded: [{phrase}]"]), Proposal("5", Wording(), 0, [])]
    path.write_text(category_yaml(proposals, {"café": Wording(("thé",))}), encoding="utf-8")
    assert read_category_set(path) == {"café": Wording(("thé",)), "on: off": wording, "5": Wording()}


@pytest.mark.usefixtures("starter")
def test_discover_writes_a_set_then_what_it_lacks_and_keeps_an_edited_file(tmp_path):
    (tmp_path / "reviews.txt").write_text("\n".join(REVIEWS), encoding="utf-8")
    command, output = ["discover", "--data.predict_file=reviews.txt", "--output=set.yaml"], tmp_path / "set.yaml"
    run(*command, "--count=2")
    first = read_category_set(output)
    assert len(first) == 2 and any(review[:-1] in output.read_text(encoding="utf-8") for review in REVIEWS)
    run(*command, "--category_set=set.yaml")
    assert list(read_category_set(output).items())[:2] == list(first.items()) and len(read_category_set(output)) > 2
    output.write_text("mine: [edit]\n", encoding="utf-8")
    assert "someone's work" in refusal(*command) and output.read_text(encoding="utf-8") == "mine: [edit]\n"


def test_a_category_splits_into_its_parts(starter):
    texts, known = EncodedTexts(starter), {"food and drink": Wording(("pizza", "wine")), "staff": Wording()}
    texts.add(REVIEWS)
    parts = split(texts, starter, "food and drink", known)
    subjects = [{subject for subject in SUBJECTS for phrase in part.phrases if subject in phrase} for part in parts]
    assert sorted(map(sorted, subjects)) == [["pizza"], ["wine"]]


@pytest.mark.parametrize(("option", "words"), [("--count=0", "at least 1"), ("--output=set.csv", "in .yaml")])
def test_a_wrong_option_is_refused_before_any_work(option, words):
    assert words in refusal("discover", "--data.predict_file=absent.csv", "--output=set.yaml", option)
