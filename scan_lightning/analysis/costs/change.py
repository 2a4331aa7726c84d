"""The change in the mean rating between two periods, and each category's part in it."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ..checks.intervals import Z_95
from .regression import Fit

_FEWEST_IN_A_PERIOD = 20
_RISK = 0.05


class Part(NamedTuple):
    """By how much the change in a category's complaints and praise would move the mean rating, with its interval."""

    category: int
    stars: float
    low: float
    high: float


class Change(NamedTuple):
    """
    Attributes:
        before: The first and last period of the earlier side, as `after` is of the later.
        is_clear: The change is more than chance would give, among all the dates that were tried.
        parts: Those that go furthest the way of the change come first.
    """

    before: tuple[int, int]
    after: tuple[int, int]
    mean_before: float
    mean_after: float
    is_clear: bool
    parts: list[Part]

    @property
    def stars(self) -> float:
        return self.mean_after - self.mean_before

    @property
    def unexplained(self) -> float:
        return self.stars - sum(part.stars for part in self.parts)

    @property
    def causes(self) -> list[Part]:
        """The parts that surely go the way of the change, and are a tenth of it or more."""
        sure = (part for part in self.parts if min(part.low * self.stars, part.high * self.stars) > 0)
        return [part for part in sure if abs(part.stars) >= abs(self.stars) / 10]


def change_of(
    ratings: np.ndarray, columns: np.ndarray, periods: np.ndarray, fitted: Fit, categories: Sequence[int]
) -> Change | None:
    """The clearest of: the latest period against the one before, and from any period on against all before it.

    If none is clear, it is the first of those. None if no two sides have enough ratings.
    """
    dated = periods >= 0
    counts, sums = (np.bincount(periods[dated], weights) for weights in (None, ratings[dated]))
    filled, full = np.flatnonzero(counts).tolist(), np.flatnonzero(counts >= _FEWEST_IN_A_PERIOD).tolist()
    tried = [((full[-2], full[-2]), (full[-1], full[-1]))] if len(full) > 1 else []
    tried += [((filled[0], filled[at - 1]), (filled[at], filled[-1])) for at in range(len(filled) - 1, 0, -1)]

    def size(side: tuple[int, int]) -> int:
        return int(counts[side[0] : side[1] + 1].sum())

    def mean(side: tuple[int, int]) -> float:
        return float(sums[side[0] : side[1] + 1].sum() / size(side))

    def surprise(sides: tuple[tuple[int, int], tuple[int, int]]) -> float:
        before, after = sides
        return abs(mean(after) - mean(before)) / (spread * (1 / size(before) + 1 / size(after)) ** 0.5)

    if not (tried := [sides for sides in dict.fromkeys(tried) if min(map(size, sides)) >= _FEWEST_IN_A_PERIOD]):
        return None
    spread = float(ratings[dated].std()) or 1.0
    clearest = max(tried, key=surprise)
    is_clear = surprise(clearest) >= -NormalDist().inv_cdf(_RISK / 2 / len(tried))
    before, after = clearest if is_clear else tried[0]
    sides = [columns[(first <= periods) & (periods <= last)] for first, last in (before, after)]
    parts = [_part(category, sides[0], sides[1], fitted) for category in categories]
    parts.sort(key=lambda part: part.stars * (mean(before) - mean(after)))
    return Change(before, after, mean(before), mean(after), is_clear, parts)


def _part(category: int, before: np.ndarray, after: np.ndarray, fitted: Fit) -> Part:
    own = [category, category + before.shape[1] // 2]
    shift = after[:, own].mean(axis=0) - before[:, own].mean(axis=0)
    of_shares = sum((side[:, own] @ fitted.slopes[own]).var() / len(side) for side in (before, after))
    margin = Z_95 * float(np.sqrt(of_shares + np.square(fitted.influence[:, own] @ shift).sum()))
    stars = float(shift @ fitted.slopes[own])
    return Part(category, stars, stars - margin, stars + margin)
