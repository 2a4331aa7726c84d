"""Faithfulness: what becomes of the predicted polarity without the evidence, and with nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ..models import AspectModel
from ..records.labels import POLARITIES
from ..records.trees import Example, Tree
from .selections import selections_of

Kept = frozenset[int]  # the positions of the words that are left


class Trial(NamedTuple):
    """One label's evidence of one kind, and random words in its place."""

    kind: str
    category: int
    polarity: int
    probability: float
    evidence: Kept
    random: list[Kept]


def measure_faithfulness(
    model: AspectModel, examples: Iterable[Example], draws: int, seed: int
) -> dict[str, dict[str, float]]:
    """For each kind of evidence, the means over all gold categories of the figures that `_figures` describes."""
    random = np.random.default_rng(seed)
    rows = defaultdict(list)
    for example in examples:
        tree, categories = example.tree, [model.categories.index(name) for name in example.gold.labels]
        trials = _trials(model, tree, categories, draws, random)
        answers = _read_parts(model, tree, trials)
        for trial in trials:
            rows[trial.kind].append(_figures(trial, frozenset(range(len(tree.offsets))), answers))
    return {kind: {name: fmean(row[name] for row in found) for name in found[0]} for kind, found in rows.items()}


def _trials(
    model: AspectModel, tree: Tree, categories: list[int], draws: int, random: np.random.Generator
) -> list[Trial]:
    (reading,) = model.read(model.featurise([tree], [categories]))
    trials = []
    for category in categories:
        probabilities = reading.probabilities[category]
        for kind, found in selections_of(tree, reading, category).items():
            spans = [range(*span) for span in found]
            polarity, evidence = int(probabilities.argmax()), frozenset().union(*spans)
            rest = [word for word in range(len(tree.offsets)) if word not in evidence]
            others = [_random_among(rest, [len(span) for span in spans], random) for _ in range(draws)]
            trials.append(Trial(kind, category, polarity, float(probabilities[polarity]), evidence, others))
    return trials


def _random_among(rest: list[int], lengths: Sequence[int], random: np.random.Generator) -> Kept:
    """Spans of the words outside the evidence, or all of them where the evidence is over half of the sentence."""
    fits = sum(lengths) < len(rest)
    return frozenset(rest[place] for place in random_spans(lengths, len(rest), random)) if fits else frozenset(rest)


def random_spans(lengths: Sequence[int], words: int, random: np.random.Generator) -> Kept:
    """Spans of these lengths, apart from each other, with every placement equally likely."""
    blocks = random.permutation([*lengths, *[0] * (words - sum(lengths))])
    return frozenset(np.flatnonzero(np.repeat(blocks > 0, np.maximum(blocks, 1))).tolist())


def _read_parts(model: AspectModel, tree: Tree, trials: Sequence[Trial]) -> dict[Kept, np.ndarray]:
    """The probabilities [categories, polarities] for each set of words that a trial needs, each read once."""
    everything = frozenset(range(len(tree.offsets)))
    asked = defaultdict(set)
    for trial in trials:
        for words in (trial.evidence, *trial.random):
            for kept in filter(None, (words, everything - words)):
                asked[kept].add(trial.category)
    features = model.featurise([tree.keeping(kept) for kept in asked], [sorted(wanted) for wanted in asked.values()])
    answers = {kept: reading.probabilities for kept, reading in zip(asked, model.read(features), strict=True)}
    # With no word left, no polarity is likelier than another.
    return answers | {frozenset(): np.full((len(model.categories), len(POLARITIES)), 1 / len(POLARITIES))}


def _figures(trial: Trial, everything: Kept, answers: dict[Kept, np.ndarray]) -> dict[str, float]:
    """The predicted polarity's probability, its fall on `deletion`, and what it is with the words `alone`."""

    def probability(kept: Kept) -> float:
        return float(answers[kept][trial.category, trial.polarity])

    return {
        "length": len(trial.evidence) / len(everything),
        "probability": trial.probability,
        "deletion": trial.probability - probability(everything - trial.evidence),
        "random_deletion": trial.probability - fmean(probability(everything - words) for words in trial.random),
        "alone": probability(trial.evidence),
        "same_alone": float(answers[trial.evidence][trial.category].argmax() == trial.polarity),
        "random_alone": fmean(map(probability, trial.random)),
    }
