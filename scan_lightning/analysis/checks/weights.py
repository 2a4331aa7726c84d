"""How many texts each checked one stands for.

One draw alone gives an unbiased total: that of the texts drawn before it, plus its own text's value over its chance
(Des Raj, 1956). These are averaged as in Farquhar, Gal and Rainforth's levelled estimator (2021), which makes the total
exact once every text is checked. A text that was drawn and skipped is taken to be like those that were checked.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...records.draws import Drawn

FEWEST_CHECKS = 10


class Weights(NamedTuple):
    """For each check.

    Attributes:
        total: What its value is multiplied by, in an estimate of the sum over all texts.
        by_chance: What its value is multiplied by in the error of that estimate.
        covered: The rows before this one are those that enough of the draws could have given.
    """

    total: np.ndarray
    by_chance: np.ndarray
    covered: int


def weights_of(checks: Sequence[Drawn], copies: np.ndarray) -> Weights:
    """`checks` are in the order drawn. One with a chance of 0 only stands for what was out of the later draws."""
    places, chances, turns, among = map(np.array, zip(*checks, strict=True))
    left = np.concatenate([[0], (copies > 0).cumsum()])[np.minimum(among, len(copies))] - turns
    level = (chances > 0) / np.maximum(left * (left - 1.0), 1e-9)
    total, by_chance, covered = np.ones(len(checks)), np.zeros(len(checks)), 0
    before = np.arange(len(checks))
    # Reviews that were added later are a population of their own, of which only the later draws tell.
    for start, end in pairwise([0, *np.unique(among).tolist()]):
        shares = level * (among >= end)
        if np.count_nonzero(shares) < FEWEST_CHECKS:
            break
        shares /= shares.sum()
        own = np.divide(shares, chances, out=np.zeros(len(checks)), where=chances > 0)
        # Each draw's estimate counts the `turn` texts before it, for which the checks before it stand.
        passed_on = shares * turns / np.maximum(before, 1)
        inherited = passed_on[:0:-1].cumsum()[::-1]
        inherited = np.append(inherited, 0) + passed_on[0] / len(checks)
        inside = (start <= places) & (places < end)
        total[inside] = (own + inherited)[inside]
        by_chance[inside] = np.sqrt(own**2 * (1 - chances) + inherited * np.maximum(inherited - 1, 0))[inside]
        covered = end
    return Weights(total, by_chance, covered)
