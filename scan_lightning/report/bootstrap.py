"""Whether one model's score differs from another's by more than the test sentences and seeds would by chance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..utils.files import digest
from .cells import SentenceScores

RESAMPLES = 10_000
_RESAMPLES_AT_ONCE = 500


class Difference(NamedTuple):
    """As fractions, with a 95% percentile interval and a two-sided p-value."""

    mean: float
    low: float
    high: float
    p_value: float


def resampled_scores(models: Sequence[SentenceScores]) -> list[np.ndarray]:
    """Each model's score [resamples], with test sentences and seeds drawn with replacement. All get the same sentences.

    A sentence's labels are drawn together, since they are not independent. Seeds are paired too where models ran the
    same ones: a seed fixes the order of the batches, and a BERT model builds on the SCAN of its seed.
    """
    # Each has a stream of its own, so that adding a model moves no other's interval.
    of_sentences = np.random.default_rng(0)
    of_seeds = {tuple(model.seeds): np.random.default_rng(int(digest(model.seeds), 16)) for model in models}

    def draw(random: np.random.Generator, count: int) -> np.ndarray:
        """[resamples, count], how often each item is drawn."""
        return random.multinomial(count, np.full(count, 1 / count), size=_RESAMPLES_AT_ONCE).astype(np.float64)

    blocks = []
    for _ in range(RESAMPLES // _RESAMPLES_AT_ONCE if models else 0):
        sentences = draw(of_sentences, len(models[0].gold))
        seeds = {own: draw(random, len(own)) for own, random in of_seeds.items()}
        blocks.append([_score(model, sentences, seeds[tuple(model.seeds)]) for model in models])
    return [np.concatenate(own) for own in zip(*blocks, strict=True)]


def paired_bootstrap(model: SentenceScores, baseline: SentenceScores) -> Difference:
    # Rounding must not make a tie a lead.
    differences = np.subtract(*resampled_scores([model, baseline])).round(12)
    low, high = np.quantile(differences, [0.025, 0.975])
    rarer_side = min((differences <= 0).sum(), (differences >= 0).sum())
    observed = score_of(model) - score_of(baseline)
    return Difference(float(observed), float(low), float(high), min(2 * (int(rarer_side) + 1) / (RESAMPLES + 1), 1.0))


def score_of(scores: SentenceScores) -> float:
    return float(_score(scores, np.ones((1, len(scores.gold))), np.ones((1, len(scores.seeds))))[0])


def _score(scores: SentenceScores, sentences: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    """[resamples], the mean over seeds. The arguments say how often each sentence and seed is drawn."""
    correct = np.atleast_3d(scores.correct)
    labels = np.array([[len(sentence)] for sentence in scores.gold])
    totals = np.broadcast_to(labels, correct.shape) if scores.totals is None else scores.totals
    tops, bottoms = (np.tensordot(sentences, counts, axes=(1, 1)) for counts in (correct, totals))
    # As in the reported macro F1, a polarity that is neither gold nor predicted is left out.
    by_seed = (tops / bottoms.clip(min=1)).sum(axis=-1) / (bottoms > 0).sum(axis=-1).clip(min=1)
    return (by_seed * seeds).sum(axis=1) / len(scores.seeds)
