"""One model's results on one test set, over its seeds."""

import csv
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scan_lightning.errors import UserError
from scan_lightning.runs import LABELS_FILE, FinishedRun


def mean_and_std(values: Sequence[float]) -> tuple[float, float | None]:
    """The sample standard deviation, which one value does not have."""
    return statistics.fmean(values), statistics.stdev(values) if len(values) > 1 else None


def plus_minus(values: Sequence[float]) -> str:
    mean, std = mean_and_std(values)
    return f"{100 * mean:.1f}" + ("" if std is None else f" ± {100 * std:.1f}")


class SentenceScores(NamedTuple):
    """`gold` holds each test sentence's labels, and `correct` [seeds, sentences] how many of them each seed got."""

    seeds: list[int]
    gold: list[list[tuple[str, str]]]
    correct: np.ndarray


@dataclass(frozen=True)
class Cell:
    """With `hard_part`, only the sentences of mixed polarity in these runs' test set count."""

    runs: list[FinishedRun]
    metric: str
    hard_part: bool = False

    @property
    def values(self) -> list[float]:
        key = "test/hard_accuracy" if self.hard_part else f"test/{self.metric}"
        return [run.metrics[key] for run in self.runs if run.metrics.get(key) is not None]

    def sentence_scores(self) -> SentenceScores:
        by_seed = [self._sentences(run) for run in self.runs]
        gold = [[(label["category"], label["gold"]) for label in labels] for labels in by_seed[0]]
        correct = [[sum(label["gold"] == label["predicted"] for label in labels) for labels in run] for run in by_seed]
        return SentenceScores([run.seed for run in self.runs], gold, np.array(correct))

    def _sentences(self, run: FinishedRun) -> list[list[dict[str, str]]]:
        sentences = defaultdict(list)
        try:
            with (run.folder / LABELS_FILE).open(encoding="utf-8", newline="") as file:
                for label in csv.DictReader(file):
                    sentences[label["index"]].append(label)
        except (OSError, KeyError, ValueError) as error:
            raise UserError(f"A comparison needs {run.folder / LABELS_FILE}, which cannot be read: {error}") from error
        least = 2 if self.hard_part else 1
        return [labels for labels in sentences.values() if len({label["gold"] for label in labels}) >= least]
