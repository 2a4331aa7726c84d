"""The two small regressions of teaching. A label is of a whole text, and any of its sentences may account for it."""

import math
from typing import NamedTuple

import numpy as np

from ...records.labels import POLARITIES
from ..head import softmax
from .descent import most_probable
from .labels import ABSENT

# The priors' standard deviations, in calibrated logits. They were chosen on dev sets.
_SHARED_SHIFT, _SHARED_SCALE, _OWN_SHIFT, _TARGET, _OPINION = 1.0, 0.3, 0.7, 3.5, 1.5
# The logit that a change of scale leaves in place.
_PIVOT = -1.0
# States count as departures from their mean, which so many sentences tell half of.
_SENTENCES_TO_CENTRE = 5
_EPSILON = 1e-12


class DetectionChange(NamedTuple):
    """As in `Terms`, with the `logits` [categories, sentences] that result."""

    scales: np.ndarray
    shifts: np.ndarray
    directions: np.ndarray
    logits: np.ndarray


def detection_change(
    logits: np.ndarray,
    targets: np.ndarray,
    labels: np.ndarray,
    firsts: np.ndarray,
    room: np.ndarray,
    kinship: np.ndarray,
) -> DetectionChange:
    """All categories share a scale and a shift, and each has a shift and a direction of its own.

    Args:
        logits: [categories, sentences].
        targets: [categories, sentences, hidden].
        labels: [categories, texts].
        firsts: [texts], where each one's sentences begin.
        room: [categories], a factor on all of its priors.
        kinship: [categories, categories], the root of the correlations between their priors.
    """
    categories, sentences, hidden = targets.shape
    centres = targets.sum(axis=1) / (sentences + _SENTENCES_TO_CENTRE)
    mixing, counts = room[:, None] * kinship, np.diff(firsts, append=sentences)
    deviations = np.array([_TARGET / math.sqrt(hidden)] * hidden + [_OWN_SHIFT], np.float32)
    is_mentioned, is_absent = labels >= 0, labels == ABSENT

    def change_at(point: np.ndarray) -> DetectionChange:
        own, stretch = mixing @ point[2:].reshape(categories, -1) * deviations, _SHARED_SCALE * room * point[0]
        directions = own[:, :-1]
        shifts = _SHARED_SHIFT * room * point[1] + own[:, -1] - _PIVOT * stretch - np.vecdot(directions, centres)
        changed = (1 + stretch[:, None]) * logits + shifts[:, None] + (targets @ directions[..., None])[..., 0]
        return DetectionChange(1 + stretch, shifts, directions, changed)

    def misfit(point: np.ndarray) -> tuple[float, np.ndarray]:
        changed = change_at(point).logits.astype(float)
        each = np.logaddexp(0, changed)
        # Minus the log of the chance that no sentence of a text mentions the category.
        surprise = np.add.reduceat(each, firsts, axis=1)
        chance = _EPSILON - np.expm1(-surprise)
        loss = surprise[is_absent].sum() - np.log(chance[is_mentioned]).sum()
        pull = np.repeat(is_absent - is_mentioned * (1 - chance) / chance, counts, axis=1) * np.exp(changed - each)
        pull = pull.astype(np.float32)
        on_shifts = pull.sum(axis=1, keepdims=True)
        on_own = np.hstack([(pull[:, None] @ targets)[:, 0] - on_shifts * centres, on_shifts]) * deviations
        on_shared = _SHARED_SCALE * room @ np.vecdot(pull, logits - _PIVOT), _SHARED_SHIFT * room @ on_shifts[:, 0]
        return float(loss), np.concatenate([on_shared, (mixing.T @ on_own).ravel()])

    return change_at(most_probable(misfit, 2 + categories * (hidden + 1)))


def polarity_change(
    logits: np.ndarray,
    opinions: np.ndarray,
    labels: np.ndarray,
    weights: np.ndarray,
    firsts: np.ndarray,
    room: np.ndarray,
) -> np.ndarray:
    """A layer to add, as `Lessons.polarity`, from the pairs of a sentence and a category that its text mentions.

    It has no free bias and no term for a category, so that it learns what words mean, and not that price is always
    faulted.

    Args:
        logits: [pairs, polarities].
        opinions: [pairs, hidden].
        labels, weights: [pairs], the text's polarity, and how surely the sentence speaks of the category.
        firsts: Where the pairs of each label begin.
    """
    pairs, hidden = opinions.shape
    if not pairs:
        return np.zeros((hidden + 1, len(POLARITIES)), np.float32)
    # Labels that are nearly all on one side cannot tell what a word means from what most texts say.
    commonest = max((np.bincount(labels[firsts]).max().item() + 1) / (len(firsts) + 2), 0.5)
    deviation = room * _OPINION * 4 * commonest * (1 - commonest) / math.sqrt(hidden)
    counts = np.diff(firsts, append=pairs)
    shares = weights.astype(float) + _EPSILON
    shares /= np.repeat(np.add.reduceat(shares, firsts), counts)
    centre = (shares @ opinions / (len(firsts) + _SENTENCES_TO_CENTRE)).astype(np.float32)
    features, is_label = (opinions - centre) * deviation, labels[:, None] == np.arange(len(POLARITIES))

    def misfit(point: np.ndarray) -> tuple[float, np.ndarray]:
        probabilities = softmax(logits + features @ point.reshape(hidden, -1))
        each = shares * probabilities[is_label] + _EPSILON
        chance = np.add.reduceat(each, firsts)
        pull = (each / np.repeat(chance, counts))[:, None] * (probabilities - is_label)
        return float(-np.log(chance).sum()), (features.T @ pull.astype(np.float32)).ravel()

    layer = most_probable(misfit, hidden * len(POLARITIES)).reshape(hidden, -1) * deviation
    return np.vstack([layer, -centre @ layer])
