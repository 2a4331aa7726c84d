"""Batches for pre-training. Each holds one domain's texts, and a fresh choice of categories and of names for them."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch.utils.data import IterableDataset

from scan_lightning.inputs.batches import Marks, pad
from scan_lightning.inputs.sentences import SentenceFeatures
from scan_lightning.models import ScanOpen
from scan_lightning.models.pretraining import MarkedBatch
from scan_lightning.parsing import Parser
from scan_lightning.records.labels import POLARITIES
from scan_lightning.records.opinions import MarkedText
from scan_lightning.records.predictions import Span
from scan_lightning.records.trees import Tree
from scan_lightning.utils.files import digest

from ..sampling import BucketSampler
from .domains import Concept, concepts_of

_TEXTS_PER_BATCH = 24
# A large domain would drown the others, so each epoch takes only so many of its texts.
_TEXTS_PER_DOMAIN = 2_000
_MENTIONED_CONCEPTS, _OTHER_CONCEPTS, _TARGET_NAMES = 18, 4, 2
_LONGEST_TEXT = 80
# Users give one name for a category, or several.
_NAME_COUNTS, _NAME_COUNT_ODDS = (1, 2, 3), (8, 1, 1)


class _Text(NamedTuple):
    """`about` is [opinions, concepts] and `known` [concepts], over all of the domain's. The rest is as in `Marks`."""

    marked: MarkedText
    features: SentenceFeatures
    targets: np.ndarray
    words: np.ndarray
    polarities: np.ndarray
    about: np.ndarray
    known: np.ndarray


class Lessons:
    """Every batch of every epoch, in order. A batch depends only on the seed and its place, so a run can resume."""

    def __init__(
        self, model: ScanOpen, parser: Parser, texts: Mapping[str, Sequence[MarkedText]], epochs: int, seed: int
    ) -> None:
        self._model, self._seed = model, seed
        self._concepts = {domain: concepts_of(domain) for domain in texts}
        self._texts = {domain: self._prepare(parser, texts[domain], self._concepts[domain]) for domain in texts}
        self._has_words = {domain: any(item.words.any() for item in found) for domain, found in self._texts.items()}
        self._batches = [batch for epoch in range(epochs) for batch in self._epoch(random.Random(f"{seed} {epoch}"))]

    @property
    def identity(self) -> str:
        """Changes with any text, label or name."""
        return digest(repr([self._concepts, [item.marked for texts in self._texts.values() for item in texts]]))

    def from_step(self, first: Callable[[], int]) -> IterableDataset:
        """The batches from a step that is known only once a checkpoint has been restored."""
        lessons = self

        class Remaining(IterableDataset):
            def __iter__(self) -> Iterator[MarkedBatch]:
                return (lessons[step] for step in range(first(), len(lessons)))

        return Remaining()

    def _prepare(self, parser: Parser, texts: Sequence[MarkedText], concepts: Sequence[Concept]) -> list[_Text]:
        trees = parser.parse([item.text for item in texts])
        prepared = []
        for item, tree, features in zip(texts, trees, self._model.featurise(trees, []), strict=True):
            if features.words > _LONGEST_TEXT:
                continue
            opinions = item.opinions
            about = _covered(item, concepts)
            polarities = np.eye(len(POLARITIES), dtype=np.float32)[[POLARITIES.index(one.polarity) for one in opinions]]
            spans = _words_in(tree, [one.target for one in opinions]), _words_in(tree, [one.words for one in opinions])
            prepared.append(_Text(item, features, *spans, polarities, about, _known(item, concepts, about)))
        return prepared

    def _epoch(self, chance: random.Random) -> list[tuple[str, list[_Text]]]:
        batches = []
        for domain, texts in self._texts.items():
            chosen = chance.sample(texts, min(len(texts), _TEXTS_PER_DOMAIN))
            lengths = [len(item.features.pieces.ids) for item in chosen]
            sampler = BucketSampler(lengths, _TEXTS_PER_BATCH, training=True, seed=chance.getrandbits(32))
            batches += [(domain, [chosen[row] for row in share.batch]) for share in sampler]
        chance.shuffle(batches)
        return batches

    def __len__(self) -> int:
        return len(self._batches)

    def __getitem__(self, step: int) -> MarkedBatch:
        (domain, texts), chance = self._batches[step], random.Random(f"{self._seed} step {step}")
        concepts = self._concepts[domain]
        mentioned = np.flatnonzero(np.any([item.about.any(axis=0) for item in texts], axis=0)).tolist()
        columns = _some(chance, mentioned, _MENTIONED_CONCEPTS)
        columns += _some(chance, sorted(set(range(len(concepts))) - set(mentioned)), _OTHER_CONCEPTS)
        # A target's own word is a name too, and the narrowest.
        heads = {
            item.marked.text[slice(*one.target)].split()[-1].lower()
            for item in texts
            for one in item.marked.opinions
            if one.target
        }
        own = [
            Concept([word], targets=[word]) for word in _some(chance, sorted(filter(str.isalpha, heads)), _TARGET_NAMES)
        ]
        about, known = [], []
        for item in texts:
            covered = _covered(item.marked, own)
            about.append(np.concatenate([item.about[:, columns], covered], axis=1))
            known.append(np.concatenate([item.known[columns], _known(item.marked, own, covered)]))
        names = [
            _some(chance, concept.names, chance.choices(_NAME_COUNTS, _NAME_COUNT_ODDS)[0])
            for concept in (*(concepts[column] for column in columns), *own)
        ]
        columns_of = ([getattr(item, part) for item in texts] for part in ("targets", "words", "polarities"))
        marks = [torch.from_numpy(pad(arrays)) for arrays in (*columns_of, about, known)]
        inputs = self._model.collate([item.features for item in texts])
        return MarkedBatch(
            inputs,
            self._model.tokenizer.names([[tuple(own)] for own in names]),
            Marks._make([*marks, self._has_words[domain]]),
        )


def _some(chance: random.Random, items: Sequence, most: int) -> list:
    return chance.sample(items, min(most, len(items)))


def _covered(item: MarkedText, concepts: Sequence[Concept]) -> np.ndarray:
    flags = [[concept.covers(opinion, item.text) for concept in concepts] for opinion in item.opinions]
    return np.array(flags, dtype=bool).reshape(len(item.opinions), len(concepts))


def _known(item: MarkedText, concepts: Sequence[Concept], about: np.ndarray) -> np.ndarray:
    """A target word outside the marked targets may still be what an opinion is about, so it teaches nothing."""
    named = [bool(concept.targets and item.opinions) and concept.is_named_in(item.text) for concept in concepts]
    return about.any(axis=0) | ~np.array(named, dtype=bool)


def _words_in(tree: Tree, spans: Sequence[Span | None]) -> np.ndarray:
    """[spans, tokens]."""
    starts, ends = np.array(tree.offsets).T
    bounds = np.array([span or (0, 0) for span in spans]).reshape(-1, 2)
    return (starts < bounds[:, 1:]) & (bounds[:, :1] < ends)
