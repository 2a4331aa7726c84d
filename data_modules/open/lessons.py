"""Batches for pre-training. Each holds one domain's texts, and a fresh choice of categories and of names for them."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
import torch
from torch.utils.data import IterableDataset

from scan_lightning.inputs.batches import Marks, pad
from scan_lightning.models import ScanOpen
from scan_lightning.models.pretraining import MarkedBatch
from scan_lightning.parsing import Parser
from scan_lightning.records.labels import POLARITIES
from scan_lightning.records.opinions import MarkedText
from scan_lightning.records.predictions import Span
from scan_lightning.records.trees import Tree
from scan_lightning.utils.files import digest

from .concepts import concepts_of, subjects_of
from .public import MGAN
from .questions import questions_for

_TEXTS_PER_BATCH = 27
_LONGEST_TEXT = 350


class Lessons:
    """Every batch of every epoch, in order. A batch depends only on the seed and its place, so a run can resume.

    A large domain would drown the others, so an epoch takes only its `quota` of each, and the next takes other texts.
    """

    def __init__(
        self,
        model: ScanOpen,
        parser: Parser,
        texts: Mapping[str, Sequence[MarkedText]],
        quota: Callable[[str, int], int],
        epochs: int,
        seed: int,
    ) -> None:
        self._model, self._parser, self._seed = model, parser, seed
        self._texts = {
            name: [item for item in found if len(item.text) <= _LONGEST_TEXT] for name, found in texts.items()
        }
        self._marked_spans = {domain: _marked_spans(found) for domain, found in texts.items()}
        self._strangers = [
            name for domain in texts for concept in concepts_of(domain) if concept.categories for name in concept.names
        ]
        chance = random.Random(seed)
        turns = {domain: _in_turn(found, quota(domain, len(found)), chance) for domain, found in self._texts.items()}
        self._batches: list[tuple[str, list[MarkedText]]] = []
        for _ in range(epochs):
            batches = [(domain, batch) for domain in texts for batch in _in_batches(next(turns[domain]))]
            self._batches += chance.sample(batches, len(batches))

    @property
    def identity(self) -> str:
        """Changes with any text, label or name."""
        return digest(repr([list(map(concepts_of, self._texts)), self._batches]))

    @property
    def counts(self) -> dict[str, int]:
        """How many different texts of each domain are trained on."""
        seen: dict[str, set[str]] = {domain: set() for domain in self._texts}
        for domain, texts in self._batches:
            seen[domain].update(item.text for item in texts)
        return {domain: len(texts) for domain, texts in seen.items()}

    def from_step(self, first: Callable[[], int]) -> IterableDataset:
        """The batches from a step that is known only once a checkpoint has been restored."""
        lessons = self

        class Remaining(IterableDataset):
            def __iter__(self) -> Iterator[MarkedBatch]:
                return (lessons[step] for step in range(first(), len(lessons)))

        return Remaining()

    def __len__(self) -> int:
        return len(self._batches)

    def __getitem__(self, step: int) -> MarkedBatch:
        (domain, texts), chance = self._batches[step], random.Random(f"{self._seed} step {step}")
        questions = questions_for(texts, concepts_of(domain), subjects_of(domain), self._strangers, chance)
        trees = self._parser.parse([item.text for item in texts])
        rows = [
            (
                _words_in(tree, [one.target for one in item.opinions]),
                _words_in(tree, [one.words for one in item.opinions]),
                np.eye(len(POLARITIES), dtype=np.float32)[[POLARITIES.index(one.polarity) for one in item.opinions]],
                np.stack([question.about[place] for question in questions], axis=1),
                np.array([question.known[place] for question in questions]),
            )
            for place, (item, tree) in enumerate(zip(texts, trees, strict=True))
        ]
        targets, words, polarities, about, known = (torch.from_numpy(pad(part)) for part in zip(*rows, strict=True))
        # MGAN's polarities are too often wrong to learn from.
        marks = Marks(targets, words, polarities * (domain not in MGAN), about, known, self._marked_spans[domain])
        names = self._model.tokenizer.names([[question.view] for question in questions])
        return MarkedBatch(self._model.collate(self._model.featurise(trees, [])), names, marks)


def _marked_spans(texts: Sequence[MarkedText]) -> tuple[bool, bool]:
    opinions = [one for item in texts for one in item.opinions]
    return any(one.target for one in opinions), any(one.words for one in opinions)


def _in_turn(texts: list[MarkedText], count: int, chance: random.Random) -> Iterator[list[MarkedText]]:
    """Each epoch's share. No text comes again before all have come."""
    waiting: list[MarkedText] = []
    while True:
        while len(waiting) < count:
            waiting += chance.sample(texts, len(texts))
        yield waiting[:count]
        waiting = waiting[count:]


def _in_batches(texts: list[MarkedText]) -> list[list[MarkedText]]:
    count = math.ceil(len(texts) / _TEXTS_PER_BATCH)
    return [texts[first::count] for first in range(count)]


def _words_in(tree: Tree, spans: Sequence[Span | None]) -> np.ndarray:
    """[spans, tokens]."""
    starts, ends = np.array(tree.offsets).T
    bounds = np.array([span or (0, 0) for span in spans]).reshape(-1, 2)
    return (starts < bounds[:, 1:]) & (bounds[:, :1] < ends)
