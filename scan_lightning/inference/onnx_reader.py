"""An exported SCAN-Open, or the starter, on ONNX Runtime and NumPy."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file
from threadpoolctl import ThreadpoolController

from ..parsing.pieces import EncoderSpec, Pieces, PieceSplitter
from ..reading.category_sets import worded
from ..records.categories import View, Wording, views_of
from ..records.lessons import Lessons
from ..records.readings import Asked, Reading
from ..records.trees import Tree
from ..storage import ENCODER_PREFIX, StoredModel
from ..utils.cores import usable_cores
from ..utils.files import digest
from .difference import expand
from .encoder import Encoder, in_int8, runs_of_one_length
from .encoder_families import family_of
from .head import Head, Sought, batches_of_one_length
from .public_encoder import WEIGHTS_FILE, is_pinned, public_folder, public_spec
from .reader import Reader

if TYPE_CHECKING:
    from onnx import ModelProto

_TABLE = "embeddings.word_embeddings.weight"
# A caller that asks about one text at a time names the same few sets of categories again and again.
_REMEMBERED_SETS = 8
# Finding the loaded libraries takes longer than reading a sentence.
_thread_pools = cache(ThreadpoolController)


def runs_without_torch(stored: StoredModel) -> bool:
    if not (stored.takes_any_names and stored.is_export):
        return False
    with stored.naming_in_errors():
        base = stored.description.get("difference_from")
        return is_pinned(base) if base else family_of(stored.description["assets"]["encoder"]["config"]) is not None


def on_one_thread() -> AbstractContextManager:
    """The head's products are too small to gain from threads, whose waiting would take cores from the encoder."""
    return _thread_pools().limit(limits=1, user_api="blas")


class WordStates(NamedTuple):
    """A sentence's words as the head reads them: the product of `codes` [tokens, hidden] and `scales` [tokens, 1]."""

    codes: np.ndarray
    scales: np.ndarray


def stacked(states: Sequence[WordStates]) -> np.ndarray:
    """[sentences, tokens, hidden], for sentences of one length."""
    words = np.array([one.codes for one in states], np.float32)
    words *= np.array([one.scales for one in states])
    return words


class OnnxReader(Reader):
    """A sentence's answer never depends on the others. Readers of one `identity` differ only in names and lessons."""

    def __init__(self, stored: StoredModel, int8: bool) -> None:
        with stored.naming_in_errors():
            spec, self._encoder = _open_encoder(stored, int8)
            self._splitter, self._most_pieces = PieceSplitter(spec), spec.max_pieces
            self._frame = self._splitter.plain_frame()
            weights = {name: value for name, value in stored.weights.items() if not name.startswith(ENCODER_PREFIX)}
            self.head = Head(weights, float(stored.description["assets"]["rivalry"]))
            self.threshold, self.lessons, self._int8 = self.head.threshold, stored.lessons, int8
            self.identity = digest([stored.checksum, stored.description.get("difference_from"), spec.config, int8])
            self.sought_by = lru_cache(_REMEMBERED_SETS)(self._encode_names)
            self._words_add = bool(stored.description["assets"].get("words_add"))
            worded(stored.categories)  # refuses what are not names
            self._look_for(stored.categories)
            # Weights that do not fit each other would otherwise show only in the middle of a file.
            self.looking_for({"a": Wording()}).read([Tree("a", ((0, 1),), (), ((0, 1),))], None)

    def looking_for(self, categories: Mapping[str, Wording]) -> Self:
        other = copy.copy(self)
        other._look_for(categories)
        return other

    def taught(self, lessons: Lessons) -> Self:
        other = copy.copy(self)
        other.lessons, other.terms = lessons, lessons.terms(self.categories)
        return other

    def _look_for(self, categories: Mapping[str, Wording]) -> None:
        self.categories = list(categories)
        self.terms = self.lessons.terms(self.categories) if self.lessons else None
        self.views = tuple(views_of(name, wording, self._words_add) for name, wording in categories.items())

    def _encode_names(self, by_category: Sequence[Sequence[View]]) -> Sought:
        views = [view for own in by_category for view in own]
        texts = list(dict.fromkeys(text for view in views for text in view))
        encoded = self._encode(list(map(self._splitter.of_name, texts)), [1] * len(texts))
        vectors = {texts[place]: states[0] for place, states in encoded}
        means = np.array([np.mean([vectors[text] for text in view], axis=0) for view in views])
        return self.head.looking_for(means, [len(own) for own in by_category])

    def read(self, sentences: Sequence[Tree], asked: Asked) -> list[Reading]:
        return self.read_encoded(sentences, self.word_states(sentences))

    def word_states(self, sentences: Sequence[Tree]) -> list[WordStates]:
        """After an 8-bit encoder, 16 bits lose nothing, and halve what a store of them has to hold."""
        with on_one_thread():
            encoded = self._encode(list(map(self._splitter.split, sentences)), [len(one.offsets) for one in sentences])
            states = {place: _packed(words, self._int8) for place, words in encoded}
        return [states[place] for place in range(len(sentences))]

    def read_encoded(self, sentences: Sequence[Tree], states: Sequence[WordStates]) -> list[Reading]:
        readings: dict[int, Reading] = {}
        with on_one_thread():
            sought = self.sought_by(self.views)
            for batch in batches_of_one_length(np.array([len(one.offsets) for one in sentences]), len(sought.names)):
                trees, words = [sentences[place] for place in batch], stacked([states[place] for place in batch])
                readings.update(zip(batch.tolist(), self.head.read(trees, words, sought, self.terms), strict=True))
        return [readings[place] for place in range(len(sentences))]

    def meanings(self, phrases: Sequence[str]) -> np.ndarray:
        by_place = dict(self._encode(list(map(self._splitter.of_name, phrases)), [1] * len(phrases)))
        vectors = np.concatenate([by_place[place] for place in range(len(phrases))])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def _encode(self, texts: Sequence[Pieces], word_counts: Sequence[int]) -> Iterator[tuple[int, np.ndarray]]:
        """Each text's place and its words' states, [tokens, hidden], in no order. A word is the mean of its pieces."""
        before, after, segment, _ = self._frame
        room = self._most_pieces - before.shape[1] - after.shape[1]

        def encode_run(places: np.ndarray) -> np.ndarray:
            """A text that is longer than the encoder's input is read in parts."""
            ids, parts = np.array([texts[place].ids for place in places]), []
            first, last = (np.repeat(ends[:, None], len(ids), axis=1) for ends in (before, after))
            for part in np.split(ids, range(room, ids.shape[1], room), axis=1):
                framed = np.concatenate([first, [part, np.full_like(part, segment)], last], axis=2)
                parts.append(self._encoder.states(*framed)[:, before.shape[1] :][:, : part.shape[1]])
            return np.concatenate(parts, axis=1)

        runs = list(runs_of_one_length([len(text.ids) + before.shape[1] + after.shape[1] for text in texts]))
        with ThreadPoolExecutor(cores := usable_cores()) as threads:
            for places, states in zip(runs, (threads.map if cores > 1 else map)(encode_run, runs), strict=True):
                for place, pieces in zip(places.tolist(), states, strict=True):
                    owned = (texts[place].words == np.arange(word_counts[place])[:, None]).astype(np.float32)
                    yield place, self.head.normalised(owned / np.maximum(owned.sum(axis=1, keepdims=True), 1) @ pieces)


def _packed(words: np.ndarray, in_16_bits: bool) -> WordStates:
    if not in_16_bits:
        return WordStates(words, np.ones_like(words[:, :1]))
    scales = np.abs(words).max(axis=1, keepdims=True, initial=1.0) / np.iinfo(np.int16).max
    return WordStates(np.rint(words / scales).astype(np.int16), scales)


def _open_encoder(stored: StoredModel, int8: bool) -> tuple[EncoderSpec, Encoder]:
    own = {
        name.removeprefix(ENCODER_PREFIX): value
        for name, value in stored.weights.items()
        if name.startswith(ENCODER_PREFIX)
    }
    base = stored.description.get("difference_from")
    folder = public_folder(base) if base else None
    spec = public_spec(folder) if folder else EncoderSpec(**stored.description["assets"]["encoder"])

    def exact_graph() -> "ModelProto":
        from .encoder_graph import encoder_graph  # onnx is slow to import

        return encoder_graph(spec.config, expand(own, load_file(folder / WEIGHTS_FILE)) if folder else own)

    identity = digest([stored.checksum, base, spec.config])
    graph = in_int8(identity, exact_graph) if int8 else exact_graph().SerializeToString()
    if folder is None:
        return spec, Encoder(graph, own[_TABLE])
    # No training changes the table, so a difference leaves it out.
    with safe_open(folder / WEIGHTS_FILE, "numpy") as public:
        return spec, Encoder(graph, public.get_tensor(_TABLE))
