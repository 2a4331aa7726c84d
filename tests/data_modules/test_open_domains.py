"""The starter's training data, and the questions that are made from it."""

import random
from pathlib import Path

import pytest

from data_modules.open import domains
from data_modules.open.concepts import Concept, concepts_of
from data_modules.open.formats import read_dmaste, read_m_absa, read_mgan, read_tuples
from data_modules.open.oposum import PRODUCTS, read_oposum
from data_modules.open.questions import questions_for
from scan_lightning.training.pretrain import Recipe


def written(content):
    Path("source.txt").write_text(content, encoding="utf-8")
    return Path("source.txt")


def marked(item):
    return [
        (*(span and item.text[slice(*span)] for span in (one.target, one.words)), one.category, one.polarity)
        for one in item.opinions
    ]


def test_every_written_setting_has_a_described_scheme_that_names_all_its_opinions():
    settings = (*domains.WRITTEN_DOMAINS, *domains.WRITTEN_IN_OTHER_LANGUAGES)
    assert len(settings) > 200
    for setting in settings:
        scheme, texts = domains.scheme_of(setting), domains.marked_texts(setting, "train", None)
        assert len(texts) >= 50, setting
        assert {one.category for item in texts for one in item.opinions} <= scheme.keys(), setting
        assert all(wording.description for _, wording in scheme.values()), setting


def test_whole_reviews_become_sentences_with_their_own_opinions():
    labels = "[([1], [0], 'POS'), ([1], [5, 7], 'NEG'), ([-1], [9], 'NEU')]"
    first, second, third = read_dmaste(written(f"Nice lamp ! ! It doesn 't last . Fine####{labels}####Home\n"))
    assert (first.text, marked(first)) == ("Nice lamp ! !", [("lamp", "Nice", "", "positive")])
    assert (second.text, marked(second)) == ("It doesn't last .", [(None, "doesn't last", "", "negative")])
    assert marked(third) == [(None, "Fine", "", "neutral")]


def test_the_other_sources_formats():
    (item,) = read_m_absa(written("n'achetez pas l'écran####[['l'écran', 'Screen#General', 'negative']]\n"))
    assert marked(item) == [("l'écran", None, "screen#general", "negative")]
    (item,) = read_mgan(written("a\tbig pool , cold room\tPOOL\t 1 \na\tbig pool , cold room\tROOM\t -1 \n"))
    assert marked(item) == [(None, None, "pool", "positive"), (None, None, "room", "negative")]


def test_oposum_has_eight_described_categories_for_each_product(shared):
    assert len(PRODUCTS) == 6
    for product in PRODUCTS:
        categories, clauses = read_oposum(product, "dev", str(shared / "datasets"))
        assert len(categories) == 8
        assert set().union(*(own for _, own in clauses)) == categories.keys()


def test_a_concept_goes_by_targets_or_by_cues():
    (item,) = read_tuples(written('The zips broke.####[["zips", "", "negative", "broke"]]\n'))
    concepts = Concept(["zip"], targets=["zip"]), Concept(["durability"], cues=["broke"]), Concept(["x"], cues=["zips"])
    assert [concept.covers(item.opinions[0], item.text) for concept in concepts] == [True, True, False]


TEXTS = """The driver was rude.####[["driver", "manner", "negative", "rude", "insults"]]
The agent was kind.####[["agent", "manner", "positive", "kind", "warmth"]]
The driver came late.####[["driver", "time", "negative", "late", "delay"]]
I ordered on Monday.####[]
"""


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("manners", [True, True, False, False]),
        ("order manners", [True, True, False, False]),
        # The agent may be the driver, and a kind word an insult, for all that the labels say.
        ("driver manners", [True, None, False, False]),
        ("insults", [True, None, False, False]),
        ("agent punctuality", [False, False, None, False]),
        ("parking", [False] * 4),
        ("table manners", [None, None, False, False]),
    ],
)
def test_a_question_teaches_only_what_the_labels_decide(name, answers):
    texts = read_tuples(written(TEXTS))
    scheme = [Concept(["manners"], categories=["manner"]), Concept(["punctuality"], categories=["time"])]
    asked = (
        question
        for seed in range(50)
        for question in questions_for(texts, scheme, ["order"], ["parking", "table manners"], random.Random(seed))
    )
    question = next(question for question in asked if question.view == (name,))
    pairs = zip(question.about, question.known, strict=True)
    assert [bool(about.any()) if known else None for about, known in pairs] == answers


def test_what_is_left_out_is_not_trained_on_in_any_language():
    trained = Recipe(other_languages=True, leave_out=["groceries", "hotels"]).domains
    assert {"phones@es", "es/hotels"} <= set(trained)
    assert not [name for name in trained if name.startswith(("groceries", "hotels", "courses@"))]
    assert all(map(concepts_of, trained))
