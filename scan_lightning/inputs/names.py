"""An encoder's input where a sentence and the categories' names are read apart."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import torch
from torch import Tensor

from ..parsing.pieces import EncoderSpec
from ..records.categories import View, view_places
from .pieces import FramingTokenizer, PairRows

# Padding a name to the length of a description would cost more than the sentences do.
_LONGEST_OF_EACH_KIND = (3, 7)


class NameRows(NamedTuple):
    """Each name or description, as a sentence of one word, in a few groups of like length.

    Attributes:
        shares: [views, names], which make each view the mean of its names.
        views: Each category's places among the views, as `view_places` gives them.
    """

    groups: list[PairRows]
    shares: Tensor
    views: Tensor


class ApartTokenizer(FramingTokenizer):
    """`[CLS] sentence [SEP]`, and `[CLS] name [SEP]`."""

    def __init__(self, spec: EncoderSpec) -> None:
        super().__init__(spec)
        self.frames = [self.plain_frame()]

    def names(self, by_category: Sequence[Sequence[View]]) -> NameRows:
        views = [view for own in by_category for view in own]
        pieces = {text: self.of_name(text) for view in views for text in view}
        texts = sorted(pieces, key=lambda text: len(pieces[text].ids))
        kinds = groupby(texts, key=lambda text: bisect_left(_LONGEST_OF_EACH_KIND, len(pieces[text].ids)))
        groups = [self.collate([(pieces[text], 0) for text in group], tokens=1) for _, group in kinds]
        shares = torch.tensor([[view.count(text) / len(view) for text in texts] for view in views])
        return NameRows(groups, shares, torch.from_numpy(view_places([len(own) for own in by_category])))
