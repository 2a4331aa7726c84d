"""Networks that map words to logits of polarity [batch, categories, polarities] and detection [batch, categories]."""

import math

import torch
from torch import Tensor, nn

from ...records.labels import POLARITIES
from ..attention import masked_softmax
from .layers import AdditiveAttention, BiRecurrent, Recurrent, Words


class PerCategoryLinear(nn.Module):
    """A linear layer for each category: [batch, categories, inputs] to [batch, categories, outputs]."""

    def __init__(self, categories: int, inputs: int, outputs: int, bias: bool = True) -> None:
        super().__init__()
        bound = 1 / math.sqrt(inputs)
        self.weight = nn.Parameter(torch.empty(categories, inputs, outputs).uniform_(-bound, bound))
        self.bias = nn.Parameter(torch.zeros(categories, outputs)) if bias else None

    def forward(self, inputs: Tensor) -> Tensor:
        outputs = torch.einsum("bci,cio->bco", inputs, self.weight)
        return outputs if self.bias is None else outputs + self.bias


class AsCapsulesNetwork(nn.Module):
    """AS-Capsules (Wang et al., 2019), with the attentions shared by all categories as in Li's code."""

    def __init__(self, width: int, categories: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self.category = nn.Parameter(torch.randn(categories, hidden))
        self.first_lstm = BiRecurrent(width, hidden)
        self.second_lstm = BiRecurrent(3 * hidden, hidden)
        self.attentions = nn.ModuleList(AdditiveAttention(2 * hidden, hidden, query=hidden) for _ in range(3))
        self.detect = PerCategoryLinear(categories, 6 * hidden, 1)
        self.classify = PerCategoryLinear(categories, 6 * hidden, len(POLARITIES))
        self.dropout = nn.Dropout(dropout)

    def forward(self, words: Words) -> tuple[Tensor, Tensor]:
        batch, categories = len(words.states), len(self.category)
        first = self.first_lstm(words.holding(self.dropout(words.states))).repeated(categories)
        category = self.category.repeat(batch, 1)
        second = self.second_lstm(first.joined_with(category))  # [batch × categories, tokens, 2 hidden]
        for_detection, for_polarity, common = (attend(second, category) for attend in self.attentions)

        def features(weights: Tensor) -> Tensor:
            parts = [weights @ second.states, weights @ first.states, common @ second.states]
            return self.dropout(torch.cat(parts, dim=-1)).view(batch, categories, -1)

        return self.classify(features(for_polarity)), self.detect(features(for_detection)).squeeze(-1)


class PerCategoryAttention(nn.Module):
    """`softmax over t of z_k · tanh(W_k h_t + V_k a_k + b_k)`, and the states so weighted, for every category k."""

    def __init__(self, categories: int, hidden: int) -> None:
        super().__init__()
        self.of_words = nn.Linear(hidden, categories * hidden, bias=False)
        self.of_category = PerCategoryLinear(categories, hidden, hidden)
        self.score = PerCategoryLinear(categories, hidden, 1, bias=False)

    def forward(self, words: Words, category: Tensor) -> Tensor:
        keys = self.of_words(words.states.flatten(0, 1)).unflatten(-1, category.shape)
        scores = self.score((keys + self.of_category(category.unsqueeze(0))).tanh()).view(*words.mask.shape, -1)
        return masked_softmax(scores.mT, words.mask.unsqueeze(1)) @ words.states


class MAtLstmNetwork(nn.Module):
    """M-AT-LSTM (Hu et al., 2019). As in Li's code, each category has its own attentions and output layers."""

    def __init__(self, width: int, categories: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self.category = nn.Parameter(torch.randn(categories, hidden))
        self.lstm = Recurrent(width, hidden)
        self.polarity_attention = PerCategoryAttention(categories, hidden)
        self.detection_attention = PerCategoryAttention(categories, hidden)
        self.combine = PerCategoryLinear(categories, 2 * hidden, hidden)
        self.classify = PerCategoryLinear(categories, hidden, len(POLARITIES))
        self.detect = PerCategoryLinear(categories, hidden, 1)
        self.dropout = nn.Dropout(dropout)

    def forward(self, words: Words) -> tuple[Tensor, Tensor]:
        read = self.lstm(words.holding(self.dropout(words.states)))
        dropped = read.holding(self.dropout(read.states))
        attended = self.polarity_attention(dropped, self.category)  # [batch, categories, hidden]
        combined = self.combine(torch.cat([attended, read.last.unsqueeze(1).expand_as(attended)], dim=-1)).tanh()
        return self.classify(combined), self.detect(self.detection_attention(dropped, self.category)).squeeze(-1)
