"""Whether one model's accuracy differs from another's by more than the test sentences and seeds would by chance."""

from typing import NamedTuple

import numpy as np

from .cells import SentenceScores

RESAMPLES = 10_000
_RESAMPLES_AT_ONCE = 500


class Difference(NamedTuple):
    """In accuracy, as fractions, with a 95% percentile interval and a two-sided p-value."""

    mean: float
    low: float
    high: float
    p_value: float


def paired_bootstrap(model: SentenceScores, baseline: SentenceScores) -> Difference:
    """Resample test sentences and seeds with replacement, both models getting the same sentences.

    A sentence's labels are drawn together, since they are not independent. Seeds are paired too when both models ran
    the same ones: a seed fixes the order of the batches, and a BERT model builds on the SCAN of its seed.
    """
    random = np.random.default_rng(0)
    labels = np.array([len(sentence) for sentence in model.gold])

    def draw(count: int) -> np.ndarray:
        """[resamples, count], how often each item is drawn."""
        return random.multinomial(count, np.full(count, 1 / count), size=_RESAMPLES_AT_ONCE).astype(np.float64)

    def mean_correct(scores: SentenceScores, sentences: np.ndarray, seeds: np.ndarray) -> np.ndarray:
        return ((sentences @ scores.correct.T) * seeds).sum(axis=1) / len(scores.seeds)

    blocks = []
    for _ in range(RESAMPLES // _RESAMPLES_AT_ONCE):
        sentences, seeds = draw(len(labels)), draw(len(model.seeds))
        baseline_seeds = seeds if model.seeds == baseline.seeds else draw(len(baseline.seeds))
        gap = mean_correct(model, sentences, seeds) - mean_correct(baseline, sentences, baseline_seeds)
        blocks.append(gap / (sentences @ labels))
    differences = np.concatenate(blocks)
    low, high = np.quantile(differences, [0.025, 0.975])
    rarer_side = min((differences <= 0).sum(), (differences >= 0).sum())
    observed = (model.correct.sum(axis=1).mean() - baseline.correct.sum(axis=1).mean()) / labels.sum()
    return Difference(float(observed), float(low), float(high), min(2 * (int(rarer_side) + 1) / (RESAMPLES + 1), 1.0))
