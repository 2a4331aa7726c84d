"""An encoder's input where a sentence and the categories' names are read apart."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from .encoders import EncoderSpec
from .pieces import FramingTokenizer, PairRows, Pieces


class NameRows(NamedTuple):
    rows: PairRows  # each name, as a sentence of one word
    shares: Tensor  # [categories, names], which make a category the mean of its names


class ApartTokenizer(FramingTokenizer):
    """`[CLS] sentence [SEP]`, and `[CLS] name [SEP]`."""

    def __init__(self, spec: EncoderSpec) -> None:
        super().__init__(spec)
        self.frames = [self._frame(None)]

    def names(self, by_category: Sequence[Sequence[str]]) -> NameRows:
        ids = [np.array(self._name(name).ids) for names in by_category for name in names]
        rows = self.collate([(Pieces(pieces, np.zeros_like(pieces)), 0) for pieces in ids], tokens=1)
        return NameRows(rows, torch.block_diag(*(torch.full((len(names),), 1 / len(names)) for names in by_category)))
