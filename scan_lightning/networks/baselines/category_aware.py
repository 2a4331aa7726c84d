"""Networks that map words and `categories` [pairs] to polarity logits [pairs, polarities]."""

import torch
from torch import Tensor, nn

from ...records.labels import POLARITIES
from .layers import AdditiveAttention, Recurrent, Words, max_over_words, windows

_GCAE_WIDTHS = (3, 4, 5)


class AtLstmNetwork(nn.Module):
    """AT-LSTM (Wang et al., 2016), or with `category_in_input` their ATAE-LSTM."""

    def __init__(self, width: int, categories: int, hidden: int, category_in_input: bool) -> None:
        super().__init__()
        self.category_in_input = category_in_input
        self.category = nn.Embedding(categories, hidden)
        self.lstm = Recurrent(width + hidden * category_in_input, hidden)
        self.attend = AdditiveAttention(hidden, 2 * hidden if category_in_input else hidden, query=hidden)
        self.classify = nn.Linear(2 * hidden, len(POLARITIES))

    def forward(self, words: Words, categories: Tensor) -> Tensor:
        category = self.category(categories)
        read = self.lstm(words.joined_with(category) if self.category_in_input else words)
        attended = (self.attend(read, category) @ read.states).squeeze(1)
        return self.classify(torch.cat([attended, read.last], dim=-1))


class GcaeNetwork(nn.Module):
    """GCAE (Xue and Li, 2018): convolutions whose gates open for the category. `names` is [categories, width]."""

    def __init__(self, names: Tensor, filters: int) -> None:
        super().__init__()
        width = names.shape[1]
        self.category = nn.Embedding.from_pretrained(names, freeze=False)
        self.content_and_gate = nn.ModuleList(nn.Linear(size * width, 2 * filters) for size in _GCAE_WIDTHS)
        self.category_gate = nn.Linear(width, filters)
        self.classify = nn.Linear(len(_GCAE_WIDTHS) * filters, len(POLARITIES))

    def forward(self, words: Words, categories: Tensor) -> Tensor:
        opening = self.category_gate(self.category(categories)).unsqueeze(1)
        features = []
        for size, convolve in zip(_GCAE_WIDTHS, self.content_and_gate, strict=True):
            runs = windows(words, size, shortest=max(_GCAE_WIDTHS))
            content, gate = convolve(runs.states).chunk(2, dim=-1)
            features.append(max_over_words(runs.holding(content.tanh() * (gate + opening).relu())))
        return self.classify(torch.cat(features, dim=-1))
