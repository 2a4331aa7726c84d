"""A count out of a total, with its interval."""

import math
from statistics import NormalDist
from typing import NamedTuple

# Fewer reviews or mentions than this are never ranked ahead of more, nor the subject of a finding.
FEWEST_TO_JUDGE = 10
_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def value(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which unlike the usual one holds for small counts and for shares near 0 or 1."""
        part, whole = self
        if not whole:
            return 0.0, 1.0
        centre, margin = part + _Z**2 / 2, _Z * math.sqrt(part * (whole - part) / whole + _Z**2 / 4)
        return max(0.0, (centre - margin) / (whole + _Z**2)), min(1.0, (centre + margin) / (whole + _Z**2))

    @property
    def rank(self) -> tuple[bool, float]:
        """Sorts first the share that is most surely high, and last those with too little to go on."""
        return self.whole < FEWEST_TO_JUDGE, -self.interval[0]

    def __str__(self) -> str:
        low, high = self.interval
        return f"{percent(self.value)} ({percent(low)[:-1]}–{percent(high)})"


def thousandths(fraction: float) -> int:
    """Rounded down, so that rounding it to a percentage gives what rounding the fraction itself would."""
    return math.floor(1000 * fraction + 1e-9)


def percent(fraction: float) -> str:
    """Halves go up, as in a spreadsheet and on the page."""
    return f"{(thousandths(fraction) + 5) // 10}%"
