"""A made-up export whose true complaints are known, with a model that misses some and invents others."""

from functools import cache
from typing import NamedTuple

import numpy as np

from scan_lightning.analysis.checks.pool import Pool
from scan_lightning.records.labels import LabelledText
from scan_lightning.records.predictions import InputRow

NAMES = ["food", "service"]


class Export(NamedTuple):
    rows: list[InputRow]
    pool: Pool
    complaint: np.ndarray
    truth: np.ndarray

    @property
    def complains(self):
        return self.complaint > 0.5

    def label(self, place):
        return LabelledText(
            self.rows[place].text, {name: "negative" for at, name in enumerate(NAMES) if self.truth[place, at]}
        )

    def labels(self, drawn):
        return {item.place: self.label(item.place) for item in drawn}


@cache
def made_up(size=800):
    """The model finds far too few complaints about food, and far too many about service."""
    chance = np.random.default_rng(0)
    signal = chance.normal(size=(size, 2))
    truth = chance.random((size, 2)) < 1 / (1 + np.exp(-3 * signal + [3, 6]))
    complaint = 1 / (1 + np.exp(-3 * signal + [5, 3.5]))
    rows = [InputRow(f"Visit {number}" + " and so on" * (number % 3)) for number in range(size)]
    return Export(rows, Pool.of(rows, [True] * size), complaint, truth)
