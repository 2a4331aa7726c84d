"""Networks that never see the category. Each maps words to polarity logits [pairs, polarities]."""

from torch import Tensor, nn

from ...records.labels import POLARITIES
from .layers import AdditiveAttention, BiRecurrent, Recurrent, Words, max_over_words, windows

_FILTER_WIDTH = 2


class LstmNetwork(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.lstm = Recurrent(width, hidden)
        self.classify = nn.Linear(hidden, len(POLARITIES))

    def forward(self, words: Words, _categories: Tensor) -> Tensor:
        return self.classify(self.lstm(words).last)


class TextCnnNetwork(nn.Module):
    def __init__(self, width: int, filters: int, dropout: float) -> None:
        super().__init__()
        self.convolve = nn.Linear(_FILTER_WIDTH * width, filters)
        self.classify = nn.Sequential(nn.Dropout(dropout), nn.Linear(filters, len(POLARITIES)))

    def forward(self, words: Words, _categories: Tensor) -> Tensor:
        runs = windows(words, _FILTER_WIDTH, shortest=_FILTER_WIDTH)
        return self.classify(max_over_words(runs.holding(self.convolve(runs.states).relu())))


class BiLstmAttentionNetwork(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.lstm = BiRecurrent(width, hidden)
        self.attend = AdditiveAttention(2 * hidden, 2 * hidden)
        self.classify = nn.Linear(2 * hidden, len(POLARITIES))

    def forward(self, words: Words, _categories: Tensor) -> Tensor:
        read = self.lstm(words)
        return self.classify((self.attend(read) @ read.states).squeeze(1))
