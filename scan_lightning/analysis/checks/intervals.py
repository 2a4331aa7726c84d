"""The interval of a total that was estimated from weighted checks.

A normal interval is too short when few of the checks have the complaint: a sample that happens to lack the missed ones
gives a low total and a low variance at once. So, as in Wilson's interval, each end is tested with the variance that it
would have if it were the truth. That grows with the total by about the weight of one check.
"""

import math
from statistics import NormalDist

import numpy as np

Z_95 = NormalDist().inv_cdf(0.975)
# In usual weights: how fast the variance grows away from the estimate, and the error that is never ruled out.
# They were chosen by simulation, on other texts than those of docs/counts.md.
_GROWTH, _LEAST_ERROR = 0.7, 0.3
_TIMES_THE_CHECKS = np.geomspace(1.02, 8, 60)


def margins(residuals: np.ndarray, by_chance: np.ndarray, share: float, z: float = Z_95) -> tuple[float, float]:
    """How far the interval reaches below the estimate and above it. `share` is the estimate's, of all reviews."""
    return _margins(float(by_chance**2 @ residuals**2), float(by_chance.mean()), share, z)


def _margins(variance: float, usual: float, share: float, z: float) -> tuple[float, float]:
    variance += (_LEAST_ERROR * usual) ** 2

    def reach(slope: float) -> float:
        return z * z * slope / 2 + z * math.sqrt(variance + (z * slope) ** 2 / 4)

    # Where most reviews complain, it is those without the complaint that are few.
    return reach(usual * _GROWTH * share), reach(usual * _GROWTH * (1 - share))


def more_checks_to_halve(residuals: np.ndarray, weights: np.ndarray, share: float) -> int:
    """With some times the checks, each text's chance of being among them is that many times as high, up to 1."""

    def grown(times: float) -> tuple[float, float]:
        chances = np.minimum(times / weights, 1)
        checks = float(weights @ chances)
        variance = float((weights * (1 / chances - 1)) @ residuals**2)
        return checks, sum(_margins(variance, float(weights @ np.sqrt(1 - chances)) / checks, share, Z_95))

    weights = np.maximum(weights, 1)
    now, width = grown(1)
    ahead = map(grown, _TIMES_THE_CHECKS)
    return math.ceil(next((checks for checks, narrower in ahead if narrower <= width / 2), 4 * now) - now)
