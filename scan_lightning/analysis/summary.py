"""Counts of polarity by category over any number of predictions."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ..records.predictions import Prediction, Verdict
from ..utils.terminal import printable
from .shares import Share

_CAUSES_SHOWN, _CAUSES_KEPT = 4, 200
_NUMBER = re.compile(r"\d[\d,]*")


def complaints_in(counts: Counter[Verdict]) -> Share:
    return Share(counts["negative"] + counts["mixed"], counts.total())


class PolaritySummary:
    """A running tally in constant memory. Only mentions count, and a mixed one once, as mixed."""

    def __init__(self, categories: Sequence[str]) -> None:
        self.counts: dict[str, Counter[Verdict]] = defaultdict(Counter, {name: Counter() for name in categories})
        self.rows = 0
        self.without_mention = 0
        self.failed = 0
        self.repeats = 0
        # Errors that differ only in their numbers have one cause. Each has its count, and its first row and error.
        self._causes: Counter[str] = Counter()
        self._examples: dict[str, tuple[int, str]] = {}

    def add(self, prediction: Prediction) -> None:
        self.rows += 1
        if prediction.error:
            self.failed += 1
            cause = _NUMBER.sub("", prediction.error)
            if cause in self._causes or len(self._causes) < _CAUSES_KEPT:
                self._causes[cause] += 1
                self._examples.setdefault(cause, (self.rows, prediction.error))
        elif not prediction.mentions:
            self.without_mention += 1
        else:
            for aspect in prediction.mentions:
                self.counts[aspect.category][aspect.verdict] += 1

    @property
    def reviews(self) -> int:
        """Those that are counted."""
        return self.rows - self.repeats - self.failed

    def add_repeat(self) -> None:
        self.rows += 1
        self.repeats += 1

    def mentioned(self) -> list[tuple[str, Counter[Verdict]]]:
        """The categories that came up, with their counts, the most frequent first."""
        return sorted((item for item in self.counts.items() if item[1]), key=lambda item: -item[1].total())

    def never_mentioned(self) -> list[str]:
        return [category for category, counts in self.counts.items() if not counts]

    def outcome(self) -> str:
        rows = "1 row" if self.rows == 1 else f"{self.rows:,} rows"
        repeats = f"{self.repeats:,} repeated an earlier review and did not count again, " * bool(self.repeats)
        counts = f"{self.without_mention:,} mentioned no category, {self.failed:,} could not be analysed."
        return " ".join([f"{rows}: {repeats}{counts}", *self._why_failed()])

    def _why_failed(self) -> Iterator[str]:
        if self.failed:
            yield "Those are left out of every share."
        shown = self._causes.most_common(_CAUSES_SHOWN)
        for cause, count in shown:
            row, error = self._examples[cause]
            which = f"In row {row:,}" if count == 1 else f"In {count:,} rows, first in row {row:,}"
            yield f"{which}: {printable(error).rstrip('.')}."
        if others := self.failed - sum(count for _, count in shown):
            yield f"{others:,} had other causes."
