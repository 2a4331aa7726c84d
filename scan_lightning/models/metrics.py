"""Scores over a whole split."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import one_hot
from torchmetrics.functional.classification import (
    binary_f1_score,
    multiclass_accuracy,
    multiclass_confusion_matrix,
    multiclass_f1_score,
)

from .labels import NOT_MENTIONED, POLARITIES

# From the middle outwards, so that of equally good thresholds the one nearest 0.5 wins.
_THRESHOLDS = sorted((step / 20 for step in range(1, 20)), key=lambda threshold: abs(threshold - 0.5))


@dataclass(frozen=True)
class Outcomes:
    """What a model said of each sentence of a split, beside the truth, in the split's order.

    Attributes:
        index: [sentences], positions in the split.
        gold: [sentences, categories], an index into `POLARITIES` or `NOT_MENTIONED`.
        probabilities: [sentences, categories, polarities], meaningful for the gold categories.
        detection: [sentences, categories].
    """

    index: Tensor
    gold: Tensor
    probabilities: Tensor
    detection: Tensor

    @property
    def mentioned(self) -> Tensor:
        return self.gold != NOT_MENTIONED

    @property
    def predicted(self) -> Tensor:
        return self.probabilities.argmax(dim=-1)

    @property
    def hard(self) -> Tensor:
        """[sentences], true where the labels have two different polarities."""
        return self._as_pairs(self.gold, self.mentioned).any(dim=1).sum(dim=-1) > 1

    def scores(self, threshold: float | None) -> dict[str, float]:
        """Each metric that this split has labels for, and the counts of labels. No `threshold` means no detection."""
        hard = self.mentioned & self.hard.unsqueeze(1)
        scores = {}
        if self.mentioned.any():
            scores["accuracy"] = multiclass_accuracy(*self._labels(self.mentioned), len(POLARITIES), "micro")
            scores["macro_f1"] = multiclass_f1_score(*self._labels(self.mentioned), len(POLARITIES), "macro")
        if hard.any():
            scores["hard_accuracy"] = multiclass_accuracy(*self._labels(hard), len(POLARITIES), "micro")
        if threshold is not None:
            scores["detection_f1"] = self._detection_f1(threshold)
            # A detected category that is not gold is wrong whatever its polarity, so that polarity is never needed.
            found = self._as_pairs(self.predicted, self.detection > threshold)
            scores["pair_f1"] = binary_f1_score(found, self._as_pairs(self.gold, self.mentioned))
        counts = {"labels": self.mentioned.sum(), "hard_labels": hard.sum()}
        return {name: value.item() for name, value in (scores | counts).items()}

    def best_threshold(self) -> float:
        return max(_THRESHOLDS, key=lambda threshold: self._detection_f1(threshold).item())

    def confusion(self) -> Tensor:
        """[gold polarities, predicted polarities]."""
        return multiclass_confusion_matrix(*self._labels(self.mentioned), len(POLARITIES))

    def _detection_f1(self, threshold: float) -> Tensor:
        return binary_f1_score((self.detection > threshold).long(), self.mentioned.long(), validate_args=False)

    def _labels(self, mask: Tensor) -> tuple[Tensor, Tensor]:
        return self.predicted[mask], self.gold[mask]

    @staticmethod
    def _as_pairs(polarities: Tensor, present: Tensor) -> Tensor:
        """[sentences, categories, polarities], 1 for each (category, polarity) pair that is present."""
        return one_hot(torch.where(present, polarities, 0), len(POLARITIES)) * present.unsqueeze(-1)
