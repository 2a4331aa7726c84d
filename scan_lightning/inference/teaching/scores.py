"""Verdicts on many texts at once. `inference/verdicts.py` has the same rules for one, and a test compares them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...records.labels import POLARITIES
from ...records.predictions import VERDICTS
from ..head import sigmoid
from ..onnx_reader import OnnxReader
from ..verdicts import _LEAST_FURTHER_WEIGHT, _OPINIONS_PER_SENTENCE, OPINION_ROLE
from .sentences import Batch, Sentences

NOT_DETECTED = -1
_POSITIVE, _NEGATIVE, _NEUTRAL, _MIXED = map(VERDICTS.index, ("positive", "negative", "neutral", "mixed"))
# A sentence that both praises and faults a category may lean to praise, and still be a complaint.
_LEAST_STATED_COMPLAINT = 0.5


class Scores(NamedTuple):
    """A model's answers for some texts. The tables are [texts, categories].

    Attributes:
        mention: The probability that any sentence of the text mentions the category.
        complaint: The probability that any faults it.
        verdicts: Indexes into `VERDICTS`, or NOT_DETECTED.
        readable: [texts], false where `predict` gives an error.
    """

    categories: list[str]
    mention: np.ndarray
    complaint: np.ndarray
    verdicts: np.ndarray
    readable: np.ndarray

    @property
    def complains(self) -> np.ndarray:
        return (self.verdicts == _NEGATIVE) | (self.verdicts == _MIXED)


class Tally:
    """Gathers sentences into the scores of the texts at some `places`, which are sorted and distinct."""

    def __init__(self, sentences: Sentences, places: np.ndarray, categories: list[str]) -> None:
        self._sentences, self._places, self._categories = sentences, places, categories
        self._unmentioned, self._unfaulted = np.ones((2, len(places), len(categories)))
        self._said = np.zeros((len(places), len(categories), len(POLARITIES)), bool)

    def add(self, reader: OnnxReader, batch: Batch) -> None:
        rows = np.searchsorted(self._places, self._sentences.places[batch.numbers])
        detection = sigmoid(batch.decided.detection)
        probabilities, word_polarities = self._sentences.polarities(batch)
        at, category = pairs = np.nonzero(detection > reader.threshold)
        is_opinion = reader.head.roles(batch.words)[..., OPINION_ROLE] > 0
        said = _remarked(batch.found.on_opinions[pairs], is_opinion[at], word_polarities[at])
        # Remarks that all say one thing cannot differ from the polarity that they make up.
        said &= said.sum(axis=1, keepdims=True) > 1
        said[np.arange(len(at)), probabilities[pairs].argmax(axis=1)] = True
        np.logical_or.at(self._said, (rows[at], category), said)
        negative = probabilities[..., _NEGATIVE].copy()
        negative[pairs] = np.maximum(negative[pairs], _LEAST_STATED_COMPLAINT * said[:, _NEGATIVE])
        np.multiply.at(self._unmentioned, rows, 1 - detection.astype(float))
        np.multiply.at(self._unfaulted, rows, 1 - (detection * negative).astype(float))

    def scores(self, readable: np.ndarray) -> Scores:
        praised, faulted = self._said[..., _POSITIVE], self._said[..., _NEGATIVE]
        cases = [praised & faulted, praised, faulted, self._said[..., _NEUTRAL]]
        verdicts = np.select(cases, [_MIXED, _POSITIVE, _NEGATIVE, _NEUTRAL], NOT_DETECTED).astype(np.int8)
        return Scores(self._categories, 1 - self._unmentioned, 1 - self._unfaulted, verdicts, readable)


def _remarked(weights: np.ndarray, is_opinion: np.ndarray, word_polarities: np.ndarray) -> np.ndarray:
    """[pairs, polarities]: those of the remarks on each pair of a sentence and a category."""
    said = np.zeros((len(weights), len(POLARITIES)), bool)
    for pairs, held in _remarks(weights, is_opinion):
        said[pairs, (held[:, None] @ word_polarities[pairs])[:, 0].argmax(axis=1)] = True
    return said


def _remarks(weights: np.ndarray, is_opinion: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For the first remark and each further one, the pairs that have it, and their weights on just its words."""
    pairs = np.arange(len(weights))
    for number in range(_OPINIONS_PER_SENTENCE):
        peaks = np.arange(len(pairs)), weights.argmax(axis=1)
        belongs = is_opinion[pairs] & (weights > 0)
        is_stated, belongs[peaks] = belongs[peaks], True
        runs = (~belongs).cumsum(axis=1)
        held = weights * (belongs & (runs == runs[peaks][:, None]))
        counts = (number == 0) | is_stated & (held.sum(axis=1) >= _LEAST_FURTHER_WEIGHT)
        pairs, weights = pairs[counts], (weights - held)[counts]
        yield pairs, held[counts]
