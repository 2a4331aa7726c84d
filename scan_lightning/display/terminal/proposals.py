"""Proposed categories in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from ...analysis.shares import percent
from ...records.proposals import Proposal
from ...utils.terminal import printable, results
from ..files.category_file import quoted


def show_proposals(proposals: Sequence[Proposal]) -> None:
    table = Table("Category", "Reviews", "Other words", "For example", box=box.SIMPLE_HEAD)
    table.columns[1].justify = "right"
    for one in proposals:
        cells = one.name, percent(one.share), ", ".join(one.wording.other_words), "".join(map(quoted, one.phrases[:1]))
        table.add_row(*(Text(printable(cell)) for cell in cells))
    results.print(table)
