"""The labels that a model got wrong, each with the evidence that it would quote."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from ..inference.evidence import ReadSentence, aspect_of
from ..models import AspectModel
from ..records.labels import NOT_MENTIONED, POLARITIES
from ..records.trees import Example

Kind = Literal["missed", "invented", "wrong polarity"]
_TEXTS_AT_ONCE = 256


class Mistake(NamedTuple):
    """`confidence` is in what is wrong: that the category is absent, is present, or has that polarity."""

    error: Kind
    category: str
    gold: str
    predicted: str
    confidence: float
    evidence: str
    text: str
    place: int


def find_mistakes(model: AspectModel, examples: Sequence[Example], by_sentence: bool) -> list[Mistake]:
    """Those of the model's latest `outcomes`, which are of `examples`, the most confident first."""
    outcomes, threshold = model.outcomes, model.threshold
    gold = outcomes.mentioned
    found = gold if threshold is None else outcomes.detection > threshold
    wrong = (found != gold) | (gold & (outcomes.predicted != outcomes.gold))
    rows = wrong.any(dim=1).nonzero().flatten().tolist()
    mistakes = []
    for start in range(0, len(rows), _TEXTS_AT_ONCE):
        some = rows[start : start + _TEXTS_AT_ONCE]
        asked = [wrong[row].nonzero().flatten().tolist() for row in some]
        read = _read_again(model, [examples[int(outcomes.index[row])] for row in some], asked, by_sentence)
        for row, columns, sentences in zip(some, asked, read, strict=True):
            mistakes += [_mistake(model, row, column, bool(found[row, column]), sentences) for column in columns]
    return sorted(mistakes, key=lambda item: -item.confidence)


def _read_again(
    model: AspectModel, examples: Sequence[Example], asked: Sequence[list[int]], by_sentence: bool
) -> list[list[ReadSentence]]:
    """Scoring keeps no evidence, and some models give no polarity for a category that is not gold."""
    by_text = [example.tree.split() if by_sentence else [example.tree] for example in examples]
    wanted = [categories for categories, trees in zip(asked, by_text, strict=True) for _ in trees]
    readings = iter(model.read(model.featurise([tree for trees in by_text for tree in trees], wanted)))
    threshold = model.detection_threshold.item()
    return [
        [
            ReadSentence(tree, reading, np.flatnonzero(reading.detection > threshold).tolist())
            for tree, reading in zip(trees, readings, strict=False)
        ]
        for trees in by_text
    ]


def _mistake(model: AspectModel, row: int, column: int, is_found: bool, sentences: list[ReadSentence]) -> Mistake:
    outcomes, name = model.outcomes, model.categories[column]
    aspect = aspect_of(name, column, sentences, model.detects)
    gold, predicted = int(outcomes.gold[row, column]), int(outcomes.predicted[row, column])
    detection = outcomes.detection[row, column].item()
    kind: Kind
    if gold == NOT_MENTIONED:
        kind, sides, confidence = "invented", ("not mentioned", str(aspect.polarity)), detection
    elif not is_found:
        kind, sides, confidence = "missed", (POLARITIES[gold], "not mentioned"), 1 - detection
    else:
        kind, sides = "wrong polarity", (POLARITIES[gold], POLARITIES[predicted])
        confidence = outcomes.probabilities[row, column, predicted].item()
    evidence = " | ".join(item.text for item in aspect.evidence)
    return Mistake(kind, name, *sides, round(confidence, 4), evidence, sentences[0].tree.text, int(outcomes.index[row]))
