"""From labelled texts to lessons.

The lessons are linear in what the untaught head found, so a taught model answers again at the cost of one small
product. Each is a change from what the model says now, which a prior holds near nothing: what it already gets right
pulls on nothing, and stays.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from ...records.lessons import Lesson, Lessons
from ..head import sigmoid
from ..onnx_reader import OnnxReader
from .changes import detection_change, polarity_change
from .labels import UNKNOWN
from .readers import Model, reader_of
from .sentences import NO_SIDE, Batch, Sentences

# The share of the prior's variance that categories have in common, as far as their names are alike.
_KINSHIP = 0.5
# A lesson from so many texts leaves half the prior's variance to the next.
_TEXTS_TO_HALVE = 100
_EPSILON = 1e-7


def can_learn(model: Model) -> bool:
    return isinstance(model.readers.own, OnnxReader)


def require_learner(model: Model) -> None:
    reader_of(model)


class Seen(NamedTuple):
    """What a reader makes of the sentences of some labelled texts now. A text's sentences lie together."""

    places: np.ndarray  # [sentences]
    labels: np.ndarray  # [sentences, categories], its text's row of `label_table`
    is_headed: np.ndarray  # [sentences]
    detection: np.ndarray  # [sentences, categories]
    polarities: np.ndarray  # [sentences, categories, polarities]
    targets: np.ndarray  # [sentences, categories, hidden]
    opinions: np.ndarray  # [sentences, categories, hidden]


def seen_in(sentences: Sentences, batches: Iterable[Batch], labels: Mapping[int, np.ndarray]) -> Seen:
    parts = [
        (numbers, decided.detection, decided.polarities, found.on_targets @ words, found.on_opinions @ words)
        for numbers, words, found, decided in batches
    ]
    numbers, *columns = map(np.concatenate, zip(*parts, strict=True))
    order = numbers.argsort()
    places, is_headed = sentences.places[numbers[order]], sentences.sides[numbers[order]] != NO_SIDE
    table = np.array([labels[place] for place in places.tolist()])
    return Seen(places, table, is_headed, *(column[order] for column in columns))


def learn(reader: OnnxReader, seen: Seen, is_used: np.ndarray) -> Lessons:
    """The reader's lessons, with what the sentences that are used add to them. Those are whole texts."""
    earlier = reader.lessons or Lessons.none(reader.head.hidden)
    taught = np.flatnonzero((seen.labels[is_used] != UNKNOWN).any(axis=0))
    if not len(taught):
        return earlier
    rows = np.flatnonzero(is_used)
    firsts = np.flatnonzero(np.diff(seen.places[rows], prepend=-1))
    before = [earlier.on(reader.categories[column]) for column in taught]
    labels, cells = seen.labels[np.ix_(rows[firsts], taught)].T, (rows, taught[:, None])
    room = _room(np.array([lesson.texts for lesson in before], np.float32))
    change = detection_change(
        seen.detection[cells], seen.targets[cells], labels, firsts, room, _kinship(reader, taught)
    )
    by_category, head = dict(earlier.by_category), reader.head
    for at, (column, lesson) in enumerate(zip(taught, before, strict=True)):
        # The change is to calibrated logits, and a lesson comes before calibration.
        scale, shift = change.scales[at], change.shifts[at] + (change.scales[at] - 1) * head.detection_shift
        by_category[reader.categories[column].casefold()] = Lesson(
            float(scale * lesson.scale),
            float(scale * lesson.shift + shift / head.detection_scale),
            (scale * lesson.direction + change.directions[at] / head.detection_scale).astype(np.float32),
            lesson.texts + int((labels[at] != UNKNOWN).sum()),
        )
    # Under a heading, a sentence's polarity may owe nothing to its words.
    category, sentence = np.nonzero((seen.labels[cells] >= 0) & ~seen.is_headed[rows])
    pairs = rows[sentence], taught[category]
    groups = np.flatnonzero(np.diff(seen.places[pairs[0]], prepend=-1) | np.diff(category, prepend=-1))
    weights = sigmoid(change.logits[category, sentence])
    layer = polarity_change(
        seen.polarities[pairs], seen.opinions[pairs], seen.labels[pairs], weights, groups, _room(earlier.texts)
    )
    polarity = (earlier.polarity + layer / head.polarity_scale).astype(np.float32)
    return Lessons(by_category, polarity, earlier.texts + len(firsts))


def _room(texts: np.ndarray | int) -> np.ndarray:
    """How much of the prior's deviation is left after earlier lessons, which later ones should not undo."""
    return (1 / np.sqrt(1 + texts / _TEXTS_TO_HALVE)).astype(np.float32)


def _kinship(reader: OnnxReader, taught: np.ndarray) -> np.ndarray:
    """[categories, categories], the root of the prior's correlations: "food prices" learns from "drinks prices"."""
    sought = reader.sought_by(reader.views)
    names = sought.directions[sought.rows[taught, 0]].astype(float)
    names -= names.mean(axis=0)
    names /= np.linalg.norm(names, axis=1, keepdims=True) + _EPSILON
    correlations = _KINSHIP * names @ names.T
    np.fill_diagonal(correlations, 1)
    values, vectors = np.linalg.eigh(correlations)
    return ((vectors * np.sqrt(values)) @ vectors.T).astype(np.float32)
