import numpy as np
import pytest

from scan_lightning.inference.evidence import ReadSentence, explanation_of
from scan_lightning.parsing.clauses import ClauseParser
from scan_lightning.records.labels import POLARITIES
from scan_lightning.records.readings import Opinions, Reading


def predicted(text, opinions, category="food", takes=None, role=3.0):
    """`opinions` go from each target to its word of opinion and side, and the category `takes` one of the targets."""
    [tree] = ClauseParser().parse([text])
    place, words = tree.words.index, len(tree.words)
    roles, polarities, pairing = np.full((words, 2), -9.0), np.zeros((words, 3)), np.eye(words)
    attention, beta = np.full((1, words), 1 / words), np.zeros((1, len(tree.nodes)))
    for target, (word, side) in opinions.items():
        roles[place(target), 0], roles[place(word), 1] = 3, role
        polarities[place(word), POLARITIES.index(side)], pairing[place(target)] = 6, np.eye(words)[place(word)]
    if takes:
        attention[0], beta[0, place(takes)] = pairing[place(takes)], 1
    sides = np.eye(3)[[POLARITIES.index(opinions[takes][1]) if takes else 0]]
    reading = Reading(sides, np.ones(1), beta, None, None, Opinions(attention, pairing, polarities, roles))
    sentence = ReadSentence(tree, reading, [0] if takes else [])
    return explanation_of(text, [sentence], [category], None, True, False).prediction


@pytest.mark.parametrize("side", ["positive", "negative"])
def test_a_complaint_beside_a_category_is_kept_with_its_own_clause(side):
    text = "The soup was hot, but the door was jammed"
    prediction = predicted(text, {"soup": ("hot", side), "door": ("jammed", "negative")}, takes="soup")
    [item] = prediction.to_dict()["uncategorised"]
    assert item["text"] == text[item["start"] : item["end"]] == "the door was jammed"
    assert (item["target"]["text"], item["opinion"]["text"], item["polarity"]) == ("door", "jammed", "negative")


@pytest.mark.parametrize(("category", "left"), [("fittings", 0), ("overall", 1)])
def test_only_a_catch_all_leaves_a_complaint_that_it_takes(category, left):
    prediction = predicted("The door was jammed", {"door": ("jammed", "negative")}, category, takes="door")
    assert len(prediction.uncategorised) == left and ("uncategorised" in prediction.to_dict()) == bool(left)


def test_praise_and_bare_verdicts_are_no_complaints_to_keep():
    assert predicted("The door was pretty", {"door": ("pretty", "positive")}).uncategorised == []
    assert predicted("This place is awful", {"place": ("awful", "negative")}).uncategorised == []


@pytest.mark.parametrize(("role", "counts"), [(-0.2, (1, 0)), (-1.5, (0, 1)), (-4, (0, 0))])
def test_a_plain_event_counts_as_far_as_it_looks_like_an_opinion(role, counts):
    prediction = predicted("A wasp sat on my plate", {"wasp": ("sat", "negative")}, role=role)
    assert (len(prediction.uncategorised), len(prediction.doubtful)) == counts
