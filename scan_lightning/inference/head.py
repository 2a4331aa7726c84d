"""All of SCAN-Open that follows its encoder, in NumPy, for one sentence at a time.

`networks/scan_open.py` is the same mathematics for training, and says why each step is there. A test holds the two
together.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..records.categories import view_places
from ..records.readings import Opinions, Reading
from ..records.trees import Tree
from .difference import Weights

_EPSILON, _NORM_EPSILON, _COSINE_EPSILON = 1e-9, 1e-5, 1e-8
# Abramowitz and Stegun's 7.1.26, which gives the error function to within 2e-7. NumPy has none.
_ERF_SCALE, _ERF_TERMS = 0.3275911, (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592)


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


class Head:
    """The weights that are not the encoder's. `rivalry` is how far categories compete, in a model that has any."""

    def __init__(self, weights: Weights, rivalry: float) -> None:
        self._weights = {name.removeprefix("network."): value.astype(np.float32) for name, value in weights.items()}
        self._rivalry = rivalry

    @property
    def threshold(self) -> float:
        return self._weights["detection_threshold"].item()

    def normalised(self, states: np.ndarray) -> np.ndarray:
        """From the mean of each word's or name's pieces, [tokens, hidden], to what `read` takes."""
        centred = states - states.mean(axis=-1, keepdims=True)
        spread = np.sqrt(np.square(centred).mean(axis=-1, keepdims=True) + _NORM_EPSILON)
        return centred / spread * self._weights["normalise.weight"] + self._weights["normalise.bias"]

    def looking_for(self, names: np.ndarray, view_counts: Sequence[int]) -> Sought:
        """What follows from the views' vectors, [views, hidden], whatever the sentence. A category's lie together."""
        rows = view_places(view_counts)
        scale = math.sqrt(names.shape[1])
        for_targets, for_opinions = names @ self._weights["target_query"], names * self._weights["opinion_query"]
        bias = names @ self._weights["detect.of_name.weight"].T + self._weights["detect.of_found.bias"]
        return Sought(rows, names, names / _lengths(names)[:, None], for_targets / scale, for_opinions / scale, bias)

    def read(self, tree: Tree, words: np.ndarray, sought: Sought) -> Reading:
        on_targets = _softmax(sought.target_queries @ words.T)  # [views, tokens]
        pairing = self._pairing(tree, words)
        scores = np.log(on_targets @ pairing + _EPSILON) + sought.opinion_queries @ words.T
        on_opinions = _softmax(scores)
        word_polarities = self._linear("classify", words)
        detection = self._detection(sought, on_targets @ words, on_opinions @ words)
        best = sought.rows[np.arange(len(sought.rows)), detection[sought.rows].argmax(axis=1)]
        detection, on_targets, scores, on_opinions = (
            part[best] for part in (detection, on_targets, scores, on_opinions)
        )
        if self._rivalry:
            detection -= self._rivalry * _lead_of_rivals(detection, on_opinions)
        temperature, scale, shift = self._weights["calibration.terms"]
        beta = np.zeros((len(detection), len(words) + len(tree.phrases)), np.float32)
        beta[:, : len(words)] = on_targets
        return Reading(
            probabilities=_softmax(on_opinions @ word_polarities * np.exp(temperature)),
            detection=np.exp(-np.logaddexp(0, -(detection * np.exp(scale) + shift))),
            beta=beta,
            detection_scores=np.zeros((len(words), 1), np.float32),
            sentiment_scores=scores[..., None],
            opinions=Opinions(on_opinions, pairing, word_polarities, self._linear("roles", words)),
        )

    def _linear(self, name: str, states: np.ndarray) -> np.ndarray:
        return states @ self._weights[f"{name}.weight"].T + self._weights.get(f"{name}.bias", 0)

    def _pairing(self, tree: Tree, words: np.ndarray) -> np.ndarray:
        """[tokens, tokens]: for each word as a target, its weights on the words that may judge it."""
        places, spans = np.arange(len(words), dtype=np.float32), np.array(tree.phrases).reshape(-1, 2)
        inside = ((spans[:, :1] <= places) & (places < spans[:, 1:])).astype(np.float32)  # [phrases, tokens]
        depth = inside.sum(axis=0)
        parting, distance = depth + depth[:, None] - 2 * (inside.T @ inside), np.abs(places - places[:, None])
        targets, opinions = self._linear("pair.as_target", words), self._linear("pair.as_opinion", words)
        of_parting, of_distance = self._weights["pair.costs"]
        nearness = -of_parting * np.log1p(parting) - of_distance * np.log1p(distance)
        return _softmax(targets @ opinions.T / math.sqrt(targets.shape[1]) + nearness)

    def _detection(self, sought: Sought, targets: np.ndarray, opinions: np.ndarray) -> np.ndarray:
        """Logits [views], from the target and the opinion that each found, [views, hidden]."""
        found = np.concatenate([targets * sought.names, opinions * sought.names, targets + opinions], axis=-1)
        hidden = _gelu(found @ self._weights["detect.of_found.weight"].T + sought.detection_bias)
        cosines = [np.vecdot(part, sought.directions) / _lengths(part) for part in (targets, opinions)]
        return self._linear("detect.decide", hidden)[:, 0] + self._weights["detect.cosine_scales"] @ np.array(cosines)


def _lead_of_rivals(logits: np.ndarray, on_opinions: np.ndarray) -> np.ndarray:
    roots = np.sqrt(on_opinions + _EPSILON)
    overlap = roots @ roots.T  # [categories, categories]
    return (overlap * overlap * overlap * (logits - logits[:, None])).max(axis=-1)


def _softmax(scores: np.ndarray) -> np.ndarray:
    exponentials = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


def _lengths(vectors: np.ndarray) -> np.ndarray:
    return np.maximum(np.sqrt(np.vecdot(vectors, vectors)), _COSINE_EPSILON)


def _gelu(values: np.ndarray) -> np.ndarray:
    sizes = np.abs(values)
    step, series = 1 / (1 + _ERF_SCALE / math.sqrt(2) * sizes), np.zeros_like(values)
    for term in _ERF_TERMS:
        series = (series + term) * step
    return np.maximum(values, 0) - sizes * series * np.exp(-values * values / 2) / 2
