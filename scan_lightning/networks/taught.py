"""SCAN-Open with what `teach` added to it. `Head.decide` is the same mathematics in NumPy."""

import copy
from typing import Self

import torch
from torch import Tensor

from ..records.lessons import Terms
from .scan_open import ScanOpenNetwork


class TaughtNetwork(ScanOpenNetwork):
    """Until it is given terms, it is just a `ScanOpenNetwork`. They are not among the weights that it stores."""

    scales: Tensor
    shifts: Tensor
    directions: Tensor
    polarity: Tensor

    def with_terms(self, terms: Terms) -> Self:
        """A network with these same weights."""
        other = copy.copy(self)
        other._buffers = {}
        for name, values in terms._asdict().items():
            other.register_buffer(name, torch.tensor(values).to(self.target_query), persistent=False)
        return other

    def _decide(self, detection: Tensor, on_targets: Tensor, words: Tensor) -> tuple[Tensor, Tensor]:
        detection, word_polarities = super()._decide(detection, on_targets, words)
        if not self._buffers:
            return detection, word_polarities
        fit = (on_targets * (self.directions @ words.mT)).sum(dim=-1)
        taught_polarities = word_polarities + words @ self.polarity[:-1] + self.polarity[-1]
        return self.scales * detection + self.shifts + fit, taught_polarities
