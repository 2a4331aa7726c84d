"""All of SCAN-Open that follows its encoder, in NumPy, for sentences of one length at a time.

`networks/scan_open.py` is the same mathematics for training, and says why each step is there. A test holds the two
together. NumPy multiplies a stack of matrices one by one, and nothing is padded, so a sentence's numbers are the same,
bit for bit, whatever sentences come with it.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..records.categories import view_places
from ..records.lessons import Terms
from ..records.readings import Opinions, Reading
from ..records.trees import Tree
from .difference import Weights

_EPSILON, _NORM_EPSILON, _COSINE_EPSILON = 1e-9, 1e-5, 1e-8
# Abramowitz and Stegun's 7.1.26, which gives the error function to within 2e-7. NumPy has none.
_ERF_SCALE, _ERF_TERMS = 0.3275911, (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592)
# Few enough that a batch's arrays stay in a core's own cache.
_WORDS_PER_BATCH, _VIEWS_PER_BATCH = 2048, 384


class Sought(NamedTuple):
    """The views of the categories to look for.

    Attributes:
        rows: Each category's places in the other fields, as `view_places` gives them.
        directions: The `names` at length 1. Like the rest, they are [views, width].
    """

    rows: np.ndarray
    names: np.ndarray
    directions: np.ndarray
    target_queries: np.ndarray
    opinion_queries: np.ndarray
    detection_bias: np.ndarray


class Found(NamedTuple):
    """What each category's best view found in each sentence. No lesson changes it."""

    logits: np.ndarray  # [sentences, categories], before calibration
    on_targets: np.ndarray  # [sentences, categories, tokens]
    on_opinions: np.ndarray  # [sentences, categories, tokens]


class Decided(NamedTuple):
    """Logits, with any lessons. The first two are calibrated."""

    detection: np.ndarray  # [sentences, categories]
    polarities: np.ndarray  # [sentences, categories, polarities]
    word_polarities: np.ndarray  # [sentences, tokens, polarities]


def batches_of_one_length(lengths: np.ndarray, views: int = 1) -> Iterator[np.ndarray]:
    """The places of the sentences that go through the head together."""
    for length in np.unique(lengths).tolist():
        alike = np.flatnonzero(lengths == length)
        size = max(min(_WORDS_PER_BATCH // length, _VIEWS_PER_BATCH // views), 1)
        yield from np.split(alike, range(size, len(alike), size))


class Head:
    """The weights that are not the encoder's. `rivalry` is how far categories compete, in a model that has any.

    Everywhere, `words` is [sentences, tokens, hidden].
    """

    def __init__(self, weights: Weights, rivalry: float) -> None:
        self._weights = {name.removeprefix("network."): value.astype(np.float32) for name, value in weights.items()}
        # A product is faster with the weights laid out as it reads them.
        self._turned = {name: np.ascontiguousarray(value.T) for name, value in self._weights.items()}
        self._polarity_layer = np.vstack([self._turned["classify.weight"], self._weights["classify.bias"]])
        self.rivalry, self.hidden = rivalry, len(self._weights["normalise.weight"])
        self.threshold = self._weights["detection_threshold"].item()
        temperature, scale, self.detection_shift = self._weights["calibration.terms"]
        self.polarity_scale, self.detection_scale = np.exp(temperature), np.exp(scale)

    def normalised(self, states: np.ndarray) -> np.ndarray:
        """From the mean of each word's or name's pieces, [tokens, hidden], to what `read` takes."""
        centred = states - states.mean(axis=-1, keepdims=True)
        spread = np.sqrt(np.vecdot(centred, centred)[:, None] / self.hidden + _NORM_EPSILON)
        return centred / spread * self._weights["normalise.weight"] + self._weights["normalise.bias"]

    def looking_for(self, names: np.ndarray, view_counts: Sequence[int]) -> Sought:
        """What follows from the views' vectors, [views, hidden], whatever the sentence. A category's lie together."""
        rows = view_places(view_counts)
        scale = math.sqrt(names.shape[1])
        for_targets, for_opinions = names @ self._weights["target_query"], names * self._weights["opinion_query"]
        bias = names @ self._weights["detect.of_name.weight"].T + self._weights["detect.of_found.bias"]
        return Sought(rows, names, names / _lengths(names)[:, None], for_targets / scale, for_opinions / scale, bias)

    def read(self, trees: Sequence[Tree], words: np.ndarray, sought: Sought, terms: Terms | None) -> list[Reading]:
        pairing = self.pairing(trees, words)
        found, scores = self.find(words, pairing, sought)
        decided = self.decide(words, found, terms)
        probabilities, detection, roles = softmax(decided.polarities), sigmoid(decided.detection), self.roles(words)
        tokens = words.shape[1]
        beta = np.zeros((*detection.shape, tokens + max(len(tree.phrases) for tree in trees)), np.float32)
        beta[..., :tokens], no_scores = found.on_targets, np.zeros((tokens, 1), np.float32)
        return [
            Reading(
                probabilities=probabilities[at],
                detection=detection[at],
                beta=beta[at, :, : tokens + len(tree.phrases)],
                detection_scores=no_scores,
                sentiment_scores=scores[at, ..., None],
                opinions=Opinions(found.on_opinions[at], pairing[at], decided.word_polarities[at], roles[at]),
            )
            for at, tree in enumerate(trees)
        ]

    def pairing(self, trees: Sequence[Tree], words: np.ndarray) -> np.ndarray:
        """[sentences, tokens, tokens]: for each word as a target, its weights on the words that may judge it."""
        most = max(len(tree.phrases) for tree in trees)
        spans = np.array([[*tree.phrases, *[(0, 0)] * (most + 1 - len(tree.phrases))] for tree in trees])
        places = np.arange(words.shape[1], dtype=np.float32)
        inside = ((spans[..., :1] <= places) & (places < spans[..., 1:])).astype(np.float32)  # [., phrases, tokens]
        depth = inside.sum(axis=1, keepdims=True)
        parting, distance = depth + depth.mT - 2 * (inside.mT @ inside), np.abs(places - places[:, None])
        targets, opinions = self._linear("pair.as_target", words), self._linear("pair.as_opinion", words)
        of_parting, of_distance = self._weights["pair.costs"]
        nearness = -of_parting * np.log1p(parting) - of_distance * np.log1p(distance)
        return softmax(targets @ opinions.mT / math.sqrt(targets.shape[-1]) + nearness)

    def find(
        self, words: np.ndarray, pairing: np.ndarray, sought: Sought, together: bool = False
    ) -> tuple[Found, np.ndarray]:
        """With the scores whose softmax is `on_opinions`.

        `together` is much faster for a few views, and lets a sentence's neighbours change a logit's last bits.
        """
        on_targets = softmax(sought.target_queries @ words.mT)  # [sentences, views, tokens]
        scores = np.log(on_targets @ pairing + _EPSILON) + sought.opinion_queries @ words.mT
        on_opinions = softmax(scores)
        logits = self._detection(sought, on_targets @ words, on_opinions @ words, together)
        views = sought.rows[np.arange(len(sought.rows)), logits[:, sought.rows].argmax(axis=-1)]
        best = np.arange(len(words))[:, None], views
        logits, on_targets, scores, on_opinions = (part[best] for part in (logits, on_targets, scores, on_opinions))
        if self.rivalry:
            logits -= self.rivalry * _lead_of_rivals(logits, on_opinions)
        return Found(logits, on_targets, on_opinions), scores

    def decide(self, words: np.ndarray, found: Found, terms: Terms | None) -> Decided:
        logits, word_polarities = found.logits, self.word_polarities(words, terms)
        if terms is not None:
            logits = terms.scales * logits + terms.shifts + np.vecdot(found.on_targets, terms.directions @ words.mT)
        polarities = found.on_opinions @ word_polarities * self.polarity_scale
        return Decided(logits * self.detection_scale + self.detection_shift, polarities, word_polarities)

    def word_polarities(self, words: np.ndarray, terms: Terms | None) -> np.ndarray:
        layer = self._polarity_layer if terms is None else self._polarity_layer + terms.polarity
        return words @ layer[:-1] + layer[-1]

    def roles(self, words: np.ndarray) -> np.ndarray:
        return self._linear("roles", words)

    def _linear(self, name: str, states: np.ndarray) -> np.ndarray:
        return states @ self._turned[f"{name}.weight"] + self._weights.get(f"{name}.bias", 0)

    def _detection(self, sought: Sought, targets: np.ndarray, opinions: np.ndarray, together: bool) -> np.ndarray:
        """Logits [sentences, views], from the target and the opinion that each found, [sentences, views, hidden]."""
        sentences, views, width = targets.shape
        found = np.empty((sentences, views, 3, width), np.float32)
        np.multiply(targets, sought.names, out=found[:, :, 0])
        np.multiply(opinions, sought.names, out=found[:, :, 1])
        np.add(targets, opinions, out=found[:, :, 2])
        product = found.reshape(1 if together else sentences, -1, 3 * width) @ self._turned["detect.of_found.weight"]
        hidden = _gelu(product.reshape(sentences, views, -1) + sought.detection_bias)
        logits = np.vecdot(hidden, self._weights["detect.decide.weight"]) + self._weights["detect.decide.bias"]
        for scale, part in zip(self._weights["detect.cosine_scales"], (targets, opinions), strict=True):
            logits += scale * np.vecdot(part, sought.directions) / _lengths(part)
        return logits


def _lead_of_rivals(logits: np.ndarray, on_opinions: np.ndarray) -> np.ndarray:
    roots = np.sqrt(on_opinions + _EPSILON)
    overlap = roots @ roots.mT  # [sentences, categories, categories]
    return (overlap * overlap * overlap * (logits[:, None] - logits[..., None])).max(axis=-1)


def softmax(scores: np.ndarray) -> np.ndarray:
    exponentials = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -logits))


def _lengths(vectors: np.ndarray) -> np.ndarray:
    return np.maximum(np.sqrt(np.vecdot(vectors, vectors)), _COSINE_EPSILON)


def _gelu(values: np.ndarray) -> np.ndarray:
    sizes = np.abs(values)
    step, series = 1 / (1 + _ERF_SCALE / math.sqrt(2) * sizes), np.zeros_like(values)
    for term in _ERF_TERMS:
        series += term
        series *= step
    return np.maximum(values, 0) - sizes * series * np.exp(-values * values / 2) / 2
