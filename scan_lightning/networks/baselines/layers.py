"""What the baselines on word vectors are made of. None of these lets padding reach a result."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..attention import masked_softmax
from ..recurrence import run_recurrent


class Words(NamedTuple):
    """A state for each word, followed by padding. The vectors that a network is given are zero there."""

    states: Tensor  # [batch, tokens, hidden]
    lengths: Tensor  # [batch]

    @property
    def mask(self) -> Tensor:
        return torch.arange(self.states.shape[1], device=self.lengths.device) < self.lengths.unsqueeze(1)

    @property
    def last(self) -> Tensor:
        """[batch, hidden], the state at the last real word."""
        return self.states.take_along_dim((self.lengths - 1).view(-1, 1, 1), dim=1).squeeze(1)

    def holding(self, states: Tensor) -> "Words":
        return Words(states, self.lengths)

    def joined_with(self, vectors: Tensor) -> "Words":
        """Every word followed by its sentence's vector from `vectors` [batch, width]."""
        return self.holding(torch.cat([self.states, vectors.unsqueeze(1).expand(-1, self.states.shape[1], -1)], dim=-1))

    def repeated(self, times: int) -> "Words":
        """[batch × times, ...], each sentence's copies together."""
        return Words(*(part.unsqueeze(1).expand(-1, times, *part.shape[1:]).flatten(0, 1) for part in self))

    def reversed(self) -> "Words":
        """Each sentence backwards, with its padding still at the end."""
        positions = torch.arange(self.states.shape[1], device=self.lengths.device)
        mirrored = torch.where(self.mask, self.lengths.unsqueeze(1) - 1 - positions, positions)
        return self.holding(self.states.take_along_dim(mirrored.unsqueeze(-1), dim=1))


class Recurrent(nn.Module):
    """One layer, left to right. Padding follows the words, so it needs no packing, which would sync a GPU."""

    def __init__(self, inputs: int, hidden: int, kind: type[nn.LSTM | nn.GRU] = nn.LSTM) -> None:
        super().__init__()
        self.cell = kind(inputs, hidden, batch_first=True)

    def forward(self, words: Words) -> Words:
        return words.holding(run_recurrent(self.cell, words.states))


class BiRecurrent(nn.Module):
    """One layer in each direction, `hidden` wide each. The backward one starts at the last real word."""

    def __init__(self, inputs: int, hidden: int, kind: type[nn.LSTM | nn.GRU] = nn.LSTM) -> None:
        super().__init__()
        self.onward = Recurrent(inputs, hidden, kind)
        self.backward = Recurrent(inputs, hidden, kind)

    def forward(self, words: Words) -> Words:
        halves = self.onward(words), self.backward(words.reversed()).reversed()
        return words.holding(torch.cat([half.states for half in halves], dim=-1))


class AdditiveAttention(nn.Module):
    """`softmax over t of u · tanh(W [h_t; query] + b)`. Outside the tanh, a query would cancel in the softmax."""

    def __init__(self, inputs: int, hidden: int, query: int = 0) -> None:
        super().__init__()
        self.of_words = nn.Linear(inputs, hidden)
        self.of_query = nn.Linear(query, hidden, bias=False) if query else None
        self.score = nn.Linear(hidden, 1, bias=False)

    def forward(self, words: Words, query: Tensor | None = None) -> Tensor:
        """The weights [batch, 1, tokens], ready to multiply states with, for `query` [batch, width]."""
        keys = self.of_words(words.states)
        if self.of_query is not None:
            keys = keys + self.of_query(query).unsqueeze(1)
        return masked_softmax(self.score(keys.tanh()).mT, words.mask.unsqueeze(1))


def windows(words: Words, width: int, shortest: int) -> Words:
    """Each run of `width` words, joined, in sentences that are padded with zero vectors to `shortest` words."""
    states = functional.pad(words.states, (0, 0, 0, max(shortest - words.states.shape[1], 0)))
    starts = states.shape[1] - width + 1
    joined = torch.cat([states[:, offset : offset + starts] for offset in range(width)], dim=-1)
    return Words(joined, words.lengths.clamp(min=shortest) - width + 1)


def max_over_words(words: Words) -> Tensor:
    return words.states.masked_fill(~words.mask.unsqueeze(-1), -torch.inf).amax(dim=1)
