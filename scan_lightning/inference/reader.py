"""What the predictor needs of a model: something that turns sentences and names into scores."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Self

import numpy as np

from ..records.categories import Wording
from ..records.lessons import Lessons
from ..records.readings import Asked, Reading
from ..records.trees import Tree


class Reader(ABC):
    """One is ONNX Runtime, and the other, `models.torch_reader`, wraps any LightningModule of ours."""

    categories: list[str]
    # Above this, a category is detected.
    threshold: float
    detects = explains = True

    @abstractmethod
    def read(self, sentences: Sequence[Tree], asked: Asked) -> list[Reading]:
        """On all the cores that the process may use."""

    @abstractmethod
    def looking_for(self, categories: Mapping[str, Wording]) -> Self:
        """A SCAN-Open's reader with these same weights, for other categories."""

    @abstractmethod
    def taught(self, lessons: Lessons) -> Self:
        """A SCAN-Open's reader with these same weights and categories, and these lessons in place of its own."""

    def meanings(self, phrases: Sequence[str]) -> np.ndarray | None:
        """Unit vectors [phrases, hidden] that are close for phrases of like meaning, if the model has such."""
        return None
