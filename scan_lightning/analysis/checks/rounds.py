"""A round of texts to check, drawn from what the earlier rounds have left."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ...records.draws import Drawn, Ticket
from ...records.predictions import Prediction
from .draw import draw
from .pool import Pool


class Round(NamedTuple):
    """`left` texts could be drawn. `set_aside` could not, for having labels that no draw from this export gave."""

    drawn: list[Drawn]
    left: int
    set_aside: int


def chances_of_complaint(prediction: Prediction, categories: int) -> np.ndarray:
    """[categories], from a prediction that has them all, mentioned or not."""
    cells = [
        (1 if item.detection is None else item.detection) * (1 if item.mixed else item.probabilities["negative"])
        for item in prediction.aspects
    ]
    return np.array(cells or [0] * categories, dtype=np.float32)


def next_round(
    pool: Pool,
    complaint: np.ndarray,
    tickets: Iterable[Ticket],
    labelled: Iterable[str],
    count: int,
    seed: Sequence[object],
) -> Round:
    """An earlier round keeps all its rows, checked or not, so that it can still be finished.

    Args:
        seed: All that sets this draw apart. Two draws with one seed and unlike chances would not be independent.
    """
    marks = {ticket.mark for ticket in tickets if ticket.export == pool.export}
    places = {pool.places[mark] for mark in marks if mark in pool.places}
    earlier = [Drawn(place, 0, turn, len(pool.copies)) for turn, place in enumerate(places)]
    set_aside = {place for text in labelled if (place := pool.place_of(text)) is not None} - places
    drawn = draw(pool, complaint, earlier, count, zlib.crc32(repr(seed).encode()), set_aside)
    return Round(drawn, int(np.count_nonzero(pool.copies)) - len(places) - len(set_aside), len(set_aside))
