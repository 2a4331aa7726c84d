"""Counts of polarity by category over any number of predictions."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from scan_lightning.predictions import Prediction

from .console import one_line
from .verdicts import TERMINAL_STYLES, VERDICTS, Verdict, verdict_of


class PolaritySummary:
    """A running tally in constant memory. A mixed aspect counts once, as mixed."""

    def __init__(self, categories: Sequence[str]) -> None:
        self.counts: dict[str, Counter[Verdict]] = defaultdict(Counter, {name: Counter() for name in categories})
        self.rows = 0
        self.without_mention = 0
        self.failed = 0

    def add(self, prediction: Prediction) -> None:
        self.rows += 1
        if prediction.error:
            self.failed += 1
        elif not prediction.aspects:
            self.without_mention += 1
        else:
            for aspect in prediction.aspects:
                self.counts[aspect.category][verdict_of(aspect)] += 1

    def mentioned(self) -> list[tuple[str, Counter[Verdict]]]:
        """The categories that came up, with their counts, the most frequent first."""
        return sorted((item for item in self.counts.items() if item[1]), key=lambda item: -item[1].total())

    def never_mentioned(self) -> list[str]:
        return [category for category, counts in self.counts.items() if not counts]

    def table(self) -> RenderableType:
        """The counts by category, then what became of the rows."""
        parts: list[RenderableType] = []
        if self.mentioned():
            parts += [self._counts_table(), Text()]
            if absent := self.never_mentioned():
                parts.append(one_line(f"Never mentioned: {', '.join(absent)}"))
        rows = "1 row" if self.rows == 1 else f"{self.rows:,} rows"
        outcome = f"{rows}: {self.without_mention:,} mentioned no category, {self.failed:,} could not be analysed."
        return Group(*parts, Text(outcome))

    def _counts_table(self) -> Table:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        table.add_column("category", overflow="fold")
        for verdict in VERDICTS:
            table.add_column(verdict, justify="right", no_wrap=True, header_style=TERMINAL_STYLES[verdict])
        table.add_column("total", justify="right", no_wrap=True)
        for category, counts in self.mentioned():
            table.add_row(one_line(category), *(f"{counts[verdict]:,}" for verdict in VERDICTS), f"{counts.total():,}")
        return table
