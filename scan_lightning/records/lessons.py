"""What `teach` adds to a SCAN-Open: a few numbers on top of weights that stay as they are."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from .labels import POLARITIES

LESSONS_KEY = "lessons"


class Lesson(NamedTuple):
    """A category's detection logit becomes `scale * logit + shift + direction @ target`, before calibration.

    Attributes:
        direction: [hidden]. The target is the state of what the category's name found in the sentence.
        texts: How many it was learned from.
    """

    scale: float
    shift: float
    direction: np.ndarray
    texts: int


class Terms(NamedTuple):
    """Lessons as arrays, for the categories that are looked for. An untaught one has terms that change nothing."""

    scales: np.ndarray  # [categories]
    shifts: np.ndarray  # [categories]
    directions: np.ndarray  # [categories, hidden]
    polarity: np.ndarray  # as in `Lessons`


@dataclass(frozen=True, eq=False)
class Lessons:
    """All that one reader was taught.

    Attributes:
        by_category: By each name in lower case.
        polarity: [hidden + 1, polarities], a linear layer with its bias last, which adds to each word's logits.
        texts: How many they were learned from.
    """

    by_category: Mapping[str, Lesson]
    polarity: np.ndarray
    texts: int

    @staticmethod
    def none(hidden: int) -> "Lessons":
        return Lessons({}, np.zeros((hidden + 1, len(POLARITIES)), np.float32), 0)

    def on(self, category: str) -> Lesson:
        return self.by_category.get(category.casefold()) or Lesson(1.0, 0.0, np.zeros(len(self.polarity) - 1), 0)

    def terms(self, categories: Sequence[str]) -> Terms:
        scales, shifts, directions, _ = (
            np.array(column, np.float32) for column in zip(*map(self.on, categories), strict=True)
        )
        return Terms(scales, shifts, directions, self.polarity)


def lessons_as_assets(lessons: Lessons | None) -> dict[str, Any]:
    """As plain data they go wherever a model's description goes, into checkpoints and exports alike."""
    if lessons is None:
        return {}
    categories = {
        name: lesson._asdict() | {"direction": _as_text(lesson.direction)}
        for name, lesson in lessons.by_category.items()
    }
    return {LESSONS_KEY: {"texts": lessons.texts, "categories": categories, "polarity": _as_text(lessons.polarity)}}


def lessons_in(assets: Mapping[str, Any]) -> Lessons | None:
    if (stored := assets.get(LESSONS_KEY)) is None:
        return None
    polarity = _numbers(stored["polarity"]).reshape(-1, len(POLARITIES))
    by_category = {
        name: Lesson(
            float(one["scale"]),
            float(one["shift"]),
            _numbers(one["direction"]).reshape(len(polarity) - 1),
            int(one["texts"]),
        )
        for name, one in stored["categories"].items()
    }
    return Lessons(by_category, polarity, int(stored["texts"]))


def _as_text(numbers: np.ndarray) -> str:
    return base64.b64encode(numbers.astype("<f4").tobytes()).decode()


def _numbers(text: str) -> np.ndarray:
    return np.frombuffer(base64.b64decode(text, validate=True), "<f4").astype(np.float32)
