"""The tensors that go into a network and come out of it. A true mask entry always means real input."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..records.labels import NOT_MENTIONED
from ..records.readings import Opinions


class Graphs(NamedTuple):
    """Padded trees. The [nodes] axis is the padded [tokens] axis followed by the padded [phrases] axis.

    Attributes:
        membership: [batch, phrases, tokens], true where a phrase spans a word.
        node_mask: [batch, nodes].
        real_nodes: The flat positions where `node_mask` is true. Finding them on a GPU would force a sync.
    """

    membership: Tensor
    node_mask: Tensor
    real_nodes: Tensor


class Targets(NamedTuple):
    """Gold labels, and each one's share of the loss.

    Attributes:
        positions: [batch], each sentence's place in its split; -1 for a filler that only keeps a rank in step.
        polarities: [batch, categories], an index into `POLARITIES` or `NOT_MENTIONED`.
        sentence_weights: [batch].
        label_weights: [batch, categories].
    """

    positions: Tensor
    polarities: Tensor
    sentence_weights: Tensor
    label_weights: Tensor


class Pairs(NamedTuple):
    """The (sentence, category) pairs of a batch whose polarity is wanted, each index [pairs]."""

    sentences: Tensor
    categories: Tensor

    @classmethod
    def of(cls, asked: Sequence[Sequence[int]]) -> "Pairs":
        # A network needs at least one pair. Nothing reads the answer to one that was not asked for.
        pairs = [(row, category) for row, categories in enumerate(asked) for category in categories] or [(0, 0)]
        return cls(*torch.tensor(pairs).T.contiguous())

    def tolist(self) -> list[tuple[int, int]]:
        return list(zip(self.sentences.tolist(), self.categories.tolist(), strict=True))

    def by_sentence(self, values: Tensor, batch: int, categories: int) -> Tensor:
        """[pairs, ...] to [batch, categories, ...], zero where there is no pair."""
        return values.new_zeros(batch, categories, *values.shape[1:]).index_put(tuple(self), values)


class Marks(NamedTuple):
    """A batch's marked opinions, padded, and how they bear on the batch's categories.

    Attributes:
        targets, words: [batch, opinions, tokens], true on an opinion's target and on its own words.
        polarities: [batch, opinions, polarities], one-hot, and zero for padding and where it is not known.
        about: [batch, opinions, categories].
        known: [batch, categories], false where the labels do not say whether the category is mentioned.
        has_spans: Whether this source marks targets at all, and opinion words.
    """

    targets: Tensor
    words: Tensor
    polarities: Tensor
    about: Tensor
    known: Tensor
    has_spans: tuple[bool, bool]


class Batch(NamedTuple):
    inputs: Any  # whatever the model's `collate` returns, or `Reviews` of such
    targets: Targets


class Reviews(NamedTuple):
    """The inputs of texts that are read a sentence at a time, or that are labelled only in part.

    Attributes:
        parts: The sentences, as several of the model's inputs, each of like length.
        words: For each part, its sentences' numbers of words.
        sentences: [batch, most sentences], each text's places among the sentences of all parts, and then -1.
        unlabelled: [batch, categories], true where a cell teaches nothing and is not scored.
    """

    parts: list[Any]
    words: list[list[int]]
    sentences: Tensor
    unlabelled: Tensor


class Output(NamedTuple):
    """What every network returns, in every mode.

    Attributes:
        polarity_logits: [batch, categories, polarities]. Meaningful only for the categories that were asked for.
        detection_logits: [batch, categories, categories]: what category j's representation says of category i.
        beta: [batch, categories, nodes].
        node_mask: [batch, nodes].
        detection_scores: [batch, tokens, heads]. A softmax over a node's words gives the detection GAT's α.
        sentiment_scores: [batch, categories, tokens, heads], the same for the sentiment GAT.
        opinions: Only of a model that finds the words of an opinion.
    """

    polarity_logits: Tensor
    detection_logits: Tensor
    beta: Tensor
    node_mask: Tensor
    detection_scores: Tensor
    sentiment_scores: Tensor
    opinions: Opinions | None = None

    @classmethod
    def unexplained(cls, polarity_logits: Tensor, detection_logits: Tensor | None = None) -> "Output":
        """The output of a model that has no nodes, and perhaps no `detection_logits` [batch, categories] either."""
        batch, categories, _ = polarity_logits.shape
        zeros = polarity_logits.new_zeros
        return cls(
            polarity_logits,
            torch.diag_embed(zeros(batch, categories) if detection_logits is None else detection_logits),
            beta=zeros(batch, categories, 0),
            node_mask=zeros(batch, 0, dtype=torch.bool),
            detection_scores=zeros(batch, 0, 1),
            sentiment_scores=zeros(batch, categories, 0, 1),
        )

    @property
    def detection(self) -> Tensor:
        """[batch, categories], the probability that each is mentioned."""
        return self.detection_logits.diagonal(dim1=1, dim2=2).float().sigmoid()


def pad(arrays: Sequence[np.ndarray], fill: int = 0) -> np.ndarray:
    """Stack arrays, padding each axis at its end to the longest."""
    shape = np.max([array.shape for array in arrays], axis=0)
    stacked = np.full((len(arrays), *shape), fill, dtype=arrays[0].dtype)
    for row, array in zip(stacked, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return stacked


def collate_graphs(word_counts: Sequence[int], phrases: Sequence[np.ndarray]) -> Graphs:
    """Batch trees, each given as its number of words and its [phrases, 2] spans."""
    positions = np.arange(max(word_counts))
    spans = pad(phrases)
    membership = (spans[..., :1] <= positions) & (positions < spans[..., 1:])
    node_mask = np.concatenate([positions < np.array(word_counts)[:, None], spans[..., 1] > 0], axis=1)
    return Graphs(*map(torch.from_numpy, (membership, node_mask, np.flatnonzero(node_mask))))


def loss_weights(polarities: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weights that average over a batch's sentences, and for each category over the sentences that mention it."""
    mentioned = (polarities != NOT_MENTIONED).astype(np.float32)
    return np.full(len(polarities), 1 / len(polarities), np.float32), mentioned / mentioned.sum(axis=0).clip(min=1)


def even_loss_weights(polarities: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weights that make each loss a plain mean: over all (sentence, category) pairs, and over the labels."""
    mentioned = (polarities != NOT_MENTIONED).astype(np.float32)
    return np.full(len(polarities), 1 / polarities.size, np.float32), mentioned / mentioned.sum().clip(min=1)
