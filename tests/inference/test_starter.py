"""The shipped model, on what the docs promise of it."""

from pathlib import Path

import pytest

import scan_lightning
from data_modules.benchmarks import build_benchmark
from data_modules.open.domains import scored_texts
from scan_lightning.storage import STARTER_FOLDER

from ..cli import run
from ..models.test_reviews import REVIEWS, assert_scored_as_predicted
from ..tiny import AWKWARD_TEXTS, TEXTS


def verdicts(prediction):
    return {aspect.category: aspect.verdict for aspect in prediction.aspects}


def test_each_starter_is_small():
    for description in STARTER_FOLDER.rglob("model.json"):
        assert 1_000_000 < sum(path.stat().st_size for path in description.parent.glob("*.*")) < 8_000_000


def test_the_default_categories_find_plain_praise(starter):
    (prediction,) = starter.predict("Great food but the service was dreadful!")
    assert verdicts(prediction) == {"quality": "positive", "service": "negative"}


def test_a_count_does_not_depend_on_what_else_is_asked(starter):
    def on_service(*others):
        answers = starter.predict(TEXTS[:100], detect=["service", *others])
        return [verdicts(prediction).get("service") for prediction in answers]

    assert on_service().count("negative") > 3
    assert on_service("staff", "waiting time", "waiters", "food", "overall") == on_service()


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("They cancelled my order without telling me.", {"cancelled order": "negative"}),
        ("I love how easy it is to order.", {}),
        ("The dasher was rude.", {"driver": "negative"}),
        ("Courier threw the bag at the door.", {"driver": "negative"}),
    ],
)
def test_a_name_needs_all_of_its_words_and_any_other_word_will_do(starter, text, found):
    (prediction,) = starter.predict(text, detect={"cancelled order": [], "driver": ["dasher", "courier"]})
    assert verdicts(prediction) == found


def test_it_takes_the_users_words_and_quotes_those_that_decide(starter):
    text = "The portions were tiny, but the delivery was really fast."
    (prediction,) = starter.predict(text, detect=["delivery", "portion size", "hygiene"])
    assert verdicts(prediction) == {"delivery": "positive", "portion size": "negative"}
    evidence = prediction.aspects[1].evidence[0]
    assert (evidence.text, evidence.target.text, evidence.opinion.text) == (
        "The portions were tiny",
        "portions",
        "tiny",
    )


def test_a_sentence_that_praises_and_faults_one_category_gives_both(starter):
    (prediction,) = starter.predict("The pasta was delicious but the steak was burnt.", detect=["food", "service"])
    assert verdicts(prediction) == {"food": "mixed"}
    quoted = {item.opinion.text: item.polarity for item in prediction.aspects[0].evidence}
    assert quoted == {"delicious": "positive", "burnt": "negative"}


def test_quotes_are_the_texts_own_characters(starter):
    for prediction in starter.predict([*AWKWARD_TEXTS, *TEXTS[:20]], ["food", "staff"]):
        for item in (item for aspect in prediction.aspects for item in aspect.evidence):
            for quote in filter(None, (item, item.target, item.opinion)):
                assert prediction.text[quote.start : quote.end] == quote.text
                assert item.start <= quote.start < quote.end <= item.end


def test_it_runs_in_int8_and_its_neighbours_change_no_answer(starter):
    assert starter.predict(TEXTS[:9], "food") != scan_lightning.load(int8=False).predict(TEXTS[:9], "food")
    together = starter.predict(TEXTS[:60], category_set="restaurants")
    assert [starter.predict(text, category_set="restaurants")[0] for text in TEXTS[:60]] == together


def test_the_default_categories_are_named_as_such(starter):
    result = run("explain", "--text=Great value for money.")
    assert "general categories" in result.err
    assert "price" in result.out


def test_it_is_scored_as_it_predicts(starter, tmp_path):
    assert_scored_as_predicted("starter", REVIEWS, tmp_path)


def test_an_export_of_it_stands_alone_and_answers_the_same(starter):
    run("export", "--ckpt_path=starter", "--output=model")
    assert "difference_from" not in Path("model/model.json").read_text(encoding="utf-8")
    assert scan_lightning.load("model").predict(TEXTS[:10], detect="food") == starter.predict(TEXTS[:10], detect="food")


# Category and polarity F1, and accuracy on the gold categories. Each is about two points under what was measured.
FLOORS = {"courses": (0.34, 0.875), "neighbourhoods": (0.44, 0.805), "rest16": (0.68, 0.86)}


@pytest.mark.parametrize("name", FLOORS)
def test_it_keeps_its_scores_on_real_dev_sets_that_it_never_trained_on(starter, shared, name):
    if name == "rest16":
        corpus = build_benchmark(name, str(shared / "datasets"))
        categories, texts = corpus.categories, corpus.splits["val"]
    else:
        categories, texts = scored_texts(name, "dev", str(shared / "datasets"))
    answers = [
        (aspect, text.labels.get(aspect.category))
        for text, prediction in zip(texts, starter.predict([text.text for text in texts], categories), strict=True)
        for aspect in prediction.aspects
    ]
    labels, detected = sum(len(text.labels) for text in texts), sum(aspect.mentioned for aspect, _ in answers)
    right = [aspect for aspect, gold in answers if aspect.polarity == gold]
    least_f1, least_accuracy = FLOORS[name]
    assert 2 * sum(aspect.mentioned for aspect in right) / (labels + detected) > least_f1
    assert len(right) / labels > least_accuracy
