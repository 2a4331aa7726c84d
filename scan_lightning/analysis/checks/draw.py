"""Drawing texts one after another, each at a known chance, and the more often the more doubtful its complaints are.

Every draw is a sample of the texts that are left, so the checking can stop anywhere, and the chances can follow a model
that learns as it goes.
"""

from collections.abc import Collection, Sequence

import numpy as np

from ...records.draws import Drawn
from .pool import Pool

__all__ = ["Drawn", "draw"]

# This part of the chances is spread evenly, which bounds the weight of a complaint that the model is blind to.
_EVEN_SHARE = 0.15
# A square root would be best if the probabilities were right. The small ones are too large, so doubt counts for more.
_POWER = 0.75
# No complaint is taken to be surer than this, so that the sure ones are checked too.
_SUREST = 0.9
# Reviews that were added later are favoured as if they had had this many draws already.
_HEAD_START = 20


def draw(
    pool: Pool,
    complaint: np.ndarray,
    earlier: Sequence[Drawn] = (),
    count: int = 1,
    seed: int = 0,
    set_aside: Collection[int] = (),
) -> list[Drawn]:
    """The next `count` texts, or all that are left. The same arguments give the same texts.

    Args:
        complaint: [rows, categories], the model's probabilities.
        earlier: Every draw so far, whether it was checked or skipped.
        set_aside: Places that are not to be drawn.
    """
    rows = len(pool.copies)
    doubt = (complaint * (1 - _SUREST * complaint)).sum(axis=1, dtype=np.float64) ** _POWER
    usual = doubt @ pool.copies / max(pool.copies.sum(), 1)
    weights = pool.copies * (_EVEN_SHARE + (1 - _EVEN_SHARE) * doubt / (usual or 1)) * _catching_up(earlier, rows)
    weights[[*(item.place for item in earlier), *set_aside]] = 0
    left = np.flatnonzero(weights)
    # The order in which exponential clocks ring is that of drawing one at a time, without putting back.
    clocks = np.random.default_rng([seed, len(earlier), rows]).exponential(size=rows)[left] / weights[left]
    order = left[np.argsort(clocks)]
    chances = weights[order] / weights[order][::-1].cumsum()[::-1]
    drawn = zip(order[:count].tolist(), chances[:count].tolist(), strict=True)
    return [Drawn(place, chance, turn, rows) for turn, (place, chance) in enumerate(drawn, len(earlier))]


def _catching_up(earlier: Sequence[Drawn], rows: int) -> np.ndarray:
    """[rows], larger for those that fewer of the earlier draws could have given."""
    missed = np.searchsorted(sorted(item.among for item in earlier), np.arange(rows), side="right")
    return (len(earlier) + _HEAD_START) / (len(earlier) - missed + _HEAD_START)
