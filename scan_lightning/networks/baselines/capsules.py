"""CapsNet (Jiang et al., 2019). Its logits are the logarithms of the polarity capsules' lengths."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...records.labels import POLARITIES
from ..attention import masked_softmax
from ..initial import glorot_linear
from .layers import BiRecurrent, Words

_EPSILON = 1e-8
_FIRST_SCALE = 5.0
_UPPER_MARGIN, _LOWER_MARGIN, _WRONG_WEIGHT = 0.9, 0.1, 0.6


def squash(vectors: Tensor) -> Tensor:
    squared = vectors.square().sum(dim=-1, keepdim=True)
    return vectors * (squared + _EPSILON).sqrt() / (1 + squared)


def margin_loss(log_lengths: Tensor, is_gold: Tensor) -> Tensor:
    """Sum over the last axis, [polarities], of how far each capsule's length is on the wrong side of its margin."""
    lengths = log_lengths.exp()
    too_short, too_long = functional.relu(_UPPER_MARGIN - lengths), functional.relu(lengths - _LOWER_MARGIN)
    return torch.where(is_gold, too_short.square(), _WRONG_WEIGHT * too_long.square()).sum(dim=-1)


class CapsuleRouting(nn.Module):
    """Routes words to a capsule for each polarity. `guides` [polarities, width] is what each polarity looks like."""

    def __init__(self, word_width: int, category_width: int, guides: Tensor, dropout: float) -> None:
        super().__init__()
        width = guides.shape[1]
        self.word_capsule = nn.Linear(word_width, width)
        self.category_capsule = nn.Linear(category_width, width)
        self.relevance = glorot_linear(width, width, bias=False)
        self.agreement = glorot_linear(width, width, bias=False)
        deviation = math.sqrt(2 / (width + len(POLARITIES)))
        self.guides = nn.Parameter((guides - guides.mean()) / guides.std() * deviation)
        self.scale = nn.Parameter(torch.tensor(_FIRST_SCALE))
        self.dropout = nn.Dropout(dropout)

    def forward(self, words: Words, category: Tensor) -> Tensor:
        capsules = squash(self.dropout(self.word_capsule(words.states)))  # [pairs, tokens, width]
        wanted = self.relevance(squash(self.dropout(self.category_capsule(category))))
        weights = masked_softmax(wanted.unsqueeze(1) @ capsules.mT, words.mask.unsqueeze(1))  # [pairs, 1, tokens]
        routes = (self.agreement(squash(self.guides)) @ capsules.mT).softmax(dim=1)  # [pairs, polarities, tokens]
        gathered = self.dropout(self.scale * ((weights * routes) @ capsules))
        squared = gathered.float().square().sum(dim=-1) + _EPSILON
        return squared.log() - squared.log1p()  # a squashed vector's length is squared / (1 + squared)


class CapsNetNetwork(nn.Module):
    def __init__(self, categories: int, guides: Tensor, dropout: float) -> None:
        super().__init__()
        width = guides.shape[1]
        self.category = nn.Embedding(categories, width)
        self.gru = nn.Sequential(BiRecurrent(2 * width, width, nn.GRU), BiRecurrent(2 * width, width, nn.GRU))
        self.route = CapsuleRouting(2 * width, width, guides, dropout)
        self.dropout = nn.Dropout(dropout)

    def forward(self, words: Words, categories: Tensor) -> Tensor:
        words, category = words.holding(self.dropout(words.states)), self.dropout(self.category(categories))
        # The residual is the released code's: each coordinate twice. The paper adds the GRU's whole input.
        states = self.gru(words.joined_with(category)).states + words.states.repeat_interleave(2, dim=-1)
        return self.route(words.holding(self.dropout(states)), category)
