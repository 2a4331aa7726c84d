"""Whether two shares differ beyond chance, when many pairs were looked at.

A table is [..., 4]: the part and whole of one share, then those of the share that it is compared with.
"""

import numpy as np
from scipy.special import gammaln, xlogy
from scipy.stats import fisher_exact

from .shares import Share


def p_value(one: Share, other: Share) -> float:
    """Fisher's exact test, two-sided."""
    return float(fisher_exact([[share.part, share.whole - share.part] for share in (one, other)]).pvalue)


def surprise(tables: np.ndarray) -> np.ndarray:
    """The G statistic, which orders tables much as Fisher's test does, at a tiny part of its cost."""
    part, whole, other_part, other_whole = np.moveaxis(tables, -1, 0)
    pooled = _log_likelihood(part + other_part, whole + other_whole)
    return 2 * (_log_likelihood(part, whole) + _log_likelihood(other_part, other_whole) - pooled)


def _log_likelihood(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return xlogy(part, part) + xlogy(whole - part, whole - part) - xlogy(whole, whole)


def least_p_values(tables: np.ndarray) -> np.ndarray:
    """The p-value that no table with the same totals could go below."""
    part, whole, other_part, other_whole = np.moveaxis(tables, -1, 0)
    parts = part + other_part
    extremes = np.stack([np.maximum(0, parts - other_whole), np.minimum(whole, parts)])
    ways = _log_choose(whole, extremes) + _log_choose(other_whole, parts - extremes)
    return np.exp(ways.min(axis=0) - _log_choose(whole + other_whole, parts))


def _log_choose(total: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    return gammaln(total + 1) - gammaln(chosen + 1) - gammaln(total - chosen + 1)


def threshold(least: np.ndarray, risk: float) -> float:
    """The p-value to reach, for at most `risk` of any false finding among tests with these `least_p_values`.

    This is Tarone's form of Bonferroni's correction: the risk is divided only among the tests that could reach it.
    """
    divisors = np.arange(1, len(least) + 2)
    able = np.searchsorted(np.sort(least), risk / divisors, side="right")
    return risk / int(divisors[able <= divisors][0])
