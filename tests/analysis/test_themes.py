from dataclasses import replace
from itertools import accumulate

import numpy as np
import pytest

from scan_lightning.analysis.likeness import clause_around
from scan_lightning.analysis.themes import Themes
from scan_lightning.records.predictions import Aspect, Evidence, Quote


def phrase(text, polarity="negative", target=None, opinion=None):
    quotes = [words and Quote(words, 0, 0) for words in (target, opinion)]
    return Evidence(text, 0, len(text), 0.9, polarity, *quotes)


def recurring(*reviews, meanings=None, verdict=None):
    themes = Themes(meanings)
    for number, evidence in enumerate(reviews):
        starts = list(accumulate((len(item.text) + 1 for item in evidence), initial=0))
        placed = [replace(item, start=at, end=at + len(item.text)) for item, at in zip(evidence, starts, strict=False)]
        aspect = Aspect("food", verdict or evidence[0].polarity, 0.9, 0.9, {}, False, placed)
        themes.add(0, aspect, "\n".join(item.text for item in evidence), number)
    return [(theme.wording, theme.reviews) for theme in themes.recurring().values()]


def test_like_phrases_are_counted_together_and_once_for_a_review():
    assert recurring(
        [phrase("The fries were so cold."), phrase("cold fries")],
        [phrase("my fries arrived COLD")],
        [phrase("cold fries again")],
        [phrase("waited 40 minutes"), phrase("cold soup")],
        [phrase("waiting twenty minutes")],
    ) == [("cold fries", 3), ("waited 40 minutes", 2)]


@pytest.mark.parametrize("number", ["seven", "twelve", "Nineteen", "forty-eight", "ninety", "a hundred and eleven"])
def test_a_number_counts_alike_in_digits_and_in_words(number):
    assert recurring([phrase("waited 5 days")], [phrase(f"waited {number} days")]) == [("waited 5 days", 2)]


def test_target_and_opinion_decide_where_the_model_gives_them():
    rude = phrase("rude waiter", target="waiter", opinion="rude")
    assert recurring([rude], [replace(rude, text="the waiter at the door was rude")]) == [("rude waiter", 2)]


def test_negation_and_polarity_keep_phrases_apart_and_neutral_ones_do_not_recur():
    hot = phrase("the soup was hot", target="soup", opinion="hot")
    not_hot = [[replace(hot, text=text)] for text in ("the soup wasn’t hot", "soup was not hot")]
    others = [[hot], [replace(hot, polarity="positive")], *[[replace(hot, polarity="neutral")]] * 2]
    assert recurring(*not_hot, *others) == [("soup was not hot", 2)]


def test_too_much_is_not_too_little_and_cannot_is_cant():
    texts = ("too much salt", "too little salt", "can't log in", "cannot log in")
    assert recurring(*([phrase(text)] for text in texts)) == [("can't log in", 2)]


@pytest.mark.parametrize(
    ("text", "evidence", "clause"),
    [
        ("Nice app, but they wouldn't refund me. Sad.", "n't refund", "they wouldn't refund me"),
        ("Good view and the food is not fresh!", "food is not", "the food is not fresh"),
        ("Food: 1.5/5 | Service: 5/5", "Food", "Food: 1.5/5"),
        ("Cons:\n- cold fries.\n- noise", "cold fries.", "cold fries"),
    ],
)
def test_a_theme_is_worded_as_a_whole_clause(text, evidence, clause):
    start = text.index(evidence)
    assert clause_around(Evidence(evidence, start, start + len(evidence), 0.9, "negative"), text) == clause


def test_a_bare_not_does_not_join_different_faults():
    texts = ("the food is not fresh", "the food is not cheap")
    assert recurring(*([phrase(text, target="food", opinion="is not")] for text in texts)) == []


@pytest.mark.parametrize("text", ["Not going back", "Would never recommend this place", "the service was not"])
def test_what_names_no_fault_is_no_recurring_complaint(text):
    assert recurring([phrase(text)], [phrase(text)]) == []


def test_a_phrase_from_a_review_that_is_counted_as_praise_is_no_complaint():
    assert recurring(*[[phrase("cold fries")]] * 2, verdict="positive") == []


def test_phrases_that_mean_the_same_are_one_and_count_a_review_once(starter):
    reviews = [
        ["Expensive"],
        ["Expensive", "Pricey"],
        ["Pricey"],
        ["Expensive"],
        ["poor service"],
        ["terrible service"],
    ]
    reviews += [["slow service"], ["too much salt"], ["too little salt"]]
    found = recurring(*(list(map(phrase, texts)) for texts in reviews), meanings=starter.readers.meanings)
    assert found == [("Expensive", 4), ("poor service", 2)]


@pytest.mark.parametrize(
    ("alike", "unlike"),
    [
        (("La comida estaba muy fría", "comidas siempre frías"), "La comida no estaba fría"),
        (("La sopa no es buena", "la sopa nunca fue buena"), "La sopa es muy buena"),
        (("Die Zimmer waren sehr laut", "leider lautes Zimmer"), "Das Zimmer war nicht laut"),
        (("Leider zu viel Salz", "viel zu viel Salz"), "Leider zu wenig Salz"),
        (("L'eau n'était pas chaude", "eau vraiment pas chaude"), "L'eau était trop chaude"),
        (("De kamer was erg vies", "de kamers waren helaas vies"), "De kamer was niet vies"),
        (("服务太慢了", "服务非常慢"), "服务不慢"),
        (("房间不干净", "这个房间不是很干净"), "房间很干净"),
        (("料理がまずい", "料理はとてもまずかったです"), "料理がしょっぱい"),
        (("部屋が広くない", "部屋は広くありません"), "部屋が広い"),
    ],
)
def test_phrases_recur_in_other_languages_and_a_negation_keeps_them_apart(alike, unlike):
    assert recurring(*([phrase(text)] for text in (*alike, unlike))) == [(min(alike, key=len), 2)]


@pytest.mark.parametrize("text", ["No lo recomiendo", "Nie wieder", "Très déçu", "非常失望", "最悪でした"])
def test_a_bare_verdict_in_another_language_is_no_recurring_complaint(text):
    assert recurring([phrase(text)], [phrase(text)]) == []


@pytest.mark.parametrize(
    ("text", "language", "evidence", "clause"),
    [
        ("Buen sitio pero la sopa estaba fría y cara", "es", "sopa", "la sopa estaba fría"),
        ("菜很好吃但是服务太慢了，不会再来。", "zh", "服务", "服务太慢了"),
        ("安いですが部屋が狭いです。", "ja", "部屋", "部屋が狭いです"),
    ],
)
def test_a_clause_ends_at_its_own_languages_words(text, language, evidence, clause):
    start = text.index(evidence)
    assert clause_around(Evidence(evidence, start, start + len(evidence), 0.9, "negative"), text, language) == clause


def test_english_is_never_compared_with_other_languages_nor_a_phrase_with_its_negation():
    def all_alike(phrases, are_english):
        assert all(("soup" in text) == are_english for text in phrases)
        return np.ones((len(phrases), 1))

    texts = ("cold soup", "tepid soup", "sopa muy fría", "Suppe leider kalt", "la sopa no estaba fría")
    found = recurring(*([phrase(text)] for text in texts), meanings=all_alike)
    assert found == [("cold soup", 2), ("sopa muy fría", 2)]
