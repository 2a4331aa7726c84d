"""Encoded sentences, and what each category's name finds in them."""

import threading
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...records.labels import POLARITIES
from ...records.predictions import Span
from ...records.trees import Tree
from ..head import Decided, Found, batches_of_one_length, softmax
from ..onnx_reader import OnnxReader, WordStates, stacked
from .readers import Model, reader_of

NO_SIDE = -1
_NEUTRAL = POLARITIES.index("neutral")
# Each takes 3 MB for 10,000 reviews.
_REMEMBERED_CATEGORIES = 64


class Sentence(NamedTuple):
    """All that is known of a sentence whatever the categories.

    Attributes:
        place: Of its text.
        tree: With offsets into the whole text.
        score: As a `Passage`'s.
        side: The polarity that its heading gives it, as an index, or NO_SIDE.
        is_ruled: Whether that holds whatever its words say. Otherwise it takes the place only of neutral.
        is_foreign: Whether the reader for other languages took it.
    """

    place: int
    tree: Tree
    states: WordStates
    score: Span | None
    side: int
    is_ruled: bool
    is_foreign: bool


class Batch(NamedTuple):
    """Sentences of one length, by their `numbers` in the store."""

    numbers: np.ndarray
    words: np.ndarray
    found: Found
    decided: Decided


class _Remembered(NamedTuple):
    """A category's part of `Found`. The weights of all sentences lie end to end."""

    is_known: np.ndarray  # [sentences]
    logits: np.ndarray  # [sentences]
    on_targets: np.ndarray  # [words]
    on_opinions: np.ndarray  # [words]


class Sentences:
    """Finding is most of the head's work, and no lesson changes it, so it is done once for a sentence and a name."""

    def __init__(self) -> None:
        self.all: list[Sentence] = []
        # How many texts they are of, and why some of those have none.
        self.texts = 0
        self.errors: dict[int, str] = {}
        self._lock = threading.Lock()
        self._pairings: dict[int, np.ndarray] = {}
        self._found: dict[Hashable, _Remembered] = {}
        self.extend([])

    def extend(self, sentences: Sequence[Sentence]) -> None:
        self.all += sentences
        columns = [(one.place, len(one.tree.offsets), one.side, one.is_ruled, one.is_foreign) for one in self.all]
        self.places, self._lengths, self.sides, is_ruled, is_foreign = (
            np.array(columns, np.int64).reshape(-1, 5).T.copy()
        )
        self.is_ruled, self.is_foreign = is_ruled.astype(bool), is_foreign.astype(bool)
        self._starts = self._lengths.cumsum() - self._lengths

    def of_texts(self, places: np.ndarray) -> np.ndarray:
        return np.flatnonzero(np.isin(self.places, places))

    def by_reader(self, model: Model, numbers: np.ndarray) -> list[tuple[OnnxReader, np.ndarray]]:
        is_foreign = self.is_foreign[numbers]
        return [(reader_of(model, side), numbers[is_foreign == side]) for side in np.unique(is_foreign).tolist()]

    def batches(self, numbers: np.ndarray, views: int = 1) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Numbers of sentences of one length, with their words' states."""
        for places in batches_of_one_length(self._lengths[numbers], views):
            yield numbers[places], stacked([self.all[number].states for number in numbers[places].tolist()])

    def pairing(self, reader: OnnxReader, numbers: np.ndarray, words: np.ndarray) -> np.ndarray:
        listed = numbers.tolist()
        if not all(number in self._pairings for number in listed):
            pairing = reader.head.pairing([self.all[number].tree for number in listed], words)
            self._pairings.update(zip(listed, pairing, strict=True))
        return np.array([self._pairings[number] for number in listed])

    def read_afresh(self, reader: OnnxReader, numbers: np.ndarray) -> Iterator[Batch]:
        """As `read`, for names that will not be asked for again."""
        for batch, words, found in self._find(reader, reader.views, numbers):
            yield Batch(batch, words, found, reader.head.decide(words, found, reader.terms))

    def read(self, reader: OnnxReader, numbers: np.ndarray) -> Iterator[Batch]:
        """The sentences must be the reader's. They come in no order."""
        remembered = self._remembered(reader, numbers)
        for batch, words in self.batches(numbers):
            spans = self._starts[batch, None] + np.arange(words.shape[1])
            found = Found(
                np.stack([one.logits[batch] for one in remembered], axis=1),
                np.stack([one.on_targets[spans] for one in remembered], axis=1),
                np.stack([one.on_opinions[spans] for one in remembered], axis=1),
            )
            yield Batch(batch, words, found, reader.head.decide(words, found, reader.terms))

    def under_headings(
        self, numbers: np.ndarray, probabilities: np.ndarray, word_polarities: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """`structure.under_heading`, for many sentences at once."""
        sides, is_ruled = self.sides[numbers, None, None], self.is_ruled[numbers, None, None]
        certain = (sides == np.arange(len(POLARITIES))).astype(np.float32)
        gives_way = is_ruled | (sides != NO_SIDE) & (probabilities.argmax(axis=-1, keepdims=True) == _NEUTRAL)
        return np.where(gives_way, certain, probabilities), np.where(is_ruled, certain, word_polarities)

    def polarities(self, batch: Batch) -> tuple[np.ndarray, np.ndarray]:
        """The categories' probabilities and the words' logits, as a `Reading` under its heading has them."""
        return self.under_headings(batch.numbers, softmax(batch.decided.polarities), batch.decided.word_polarities)

    def _find(
        self, reader: OnnxReader, views: tuple, numbers: np.ndarray
    ) -> Iterator[tuple[np.ndarray, np.ndarray, Found]]:
        sought = reader.sought_by(views)
        for batch, words in self.batches(numbers, len(sought.names)):
            yield batch, words, reader.head.find(words, self.pairing(reader, batch, words), sought, together=True)[0]

    def _remembered(self, reader: OnnxReader, numbers: np.ndarray) -> list[_Remembered]:
        # Where categories compete, what one finds holds only among the same rivals.
        rivals = reader.views if reader.head.rivalry else ()
        with self._lock:
            remembered = {views: self._with_room((reader.identity, rivals, views)) for views in reader.views}
            for key in list(self._found)[: -max(_REMEMBERED_CATEGORIES, 2 * len(remembered))]:
                del self._found[key]
        if missing := tuple(views for views, one in remembered.items() if not one.is_known[numbers].all()):
            is_known = np.all([remembered[views].is_known[numbers] for views in missing], axis=0)
            for batch, words, found in self._find(reader, rivals or missing, numbers[~is_known]):
                spans = self._starts[batch, None] + np.arange(words.shape[1])
                for at, one in enumerate(remembered[views] for views in rivals or missing):
                    one.logits[batch], one.on_targets[spans], one.on_opinions[spans] = (part[:, at] for part in found)
                    one.is_known[batch] = True
        return [remembered[views] for views in reader.views]

    def _with_room(self, key: Hashable) -> _Remembered:
        """It becomes the last to be forgotten."""
        one = self._found.pop(key, None) or _Remembered(np.zeros(0, bool), *np.zeros((3, 0), np.float32))
        if len(one.logits) < len(self.all):
            sizes = [len(self.all)] * 2 + [int(self._lengths.sum())] * 2
            one = _Remembered(*(np.pad(part, (0, size - len(part))) for part, size in zip(one, sizes, strict=True)))
        self._found[key] = one
        return one
