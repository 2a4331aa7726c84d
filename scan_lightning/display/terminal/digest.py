"""A file's counts in the terminal. The headlines come last, where the eye lands."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ...analysis.digest import COMPLAINTS_MEAN, Digest
from ...analysis.shares import FEWEST_TO_JUDGE, Share
from ...analysis.summary import PolaritySummary, complaints_in
from ...analysis.tally import Cell
from ...records.predictions import VERDICTS
from .figures import ROWS, THE_REST, corrected_counts, costs, headlines, table_of, uncategorised
from .prediction import TERMINAL_STYLES, one_line

_CATEGORIES_PER_ROW = 2
_THEMES_PER_CATEGORY = 3
_FINDINGS = 10


def render_digest(digest: Digest) -> RenderableType:
    parts = [render_counts(digest.summary)]
    if digest.summary.mentioned():
        parts.append(Text(COMPLAINTS_MEAN, style="dim"))
        for sections in (_recurring, _by_group, _by_period, _findings):
            parts += (part for section in sections(digest) for part in (Text(), section))
    if digest.summary.reviews:
        for sections in (uncategorised, corrected_counts, costs, headlines):
            parts += (part for section in sections(digest) for part in (Text(), section))
    return Group(*parts)


def render_counts(summary: PolaritySummary) -> RenderableType:
    """The counts by category, then what became of the rows."""
    if not summary.mentioned():
        return Text(summary.outcome())
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    table.add_column("category", overflow="fold")
    for verdict in VERDICTS:
        table.add_column(verdict, justify="right", no_wrap=True, header_style=TERMINAL_STYLES[verdict])
    table.add_column("total", justify="right", no_wrap=True)
    table.add_column("complaints", justify="right", no_wrap=True)
    for category, counts in summary.mentioned():
        numbers = [*(counts[verdict] for verdict in VERDICTS), counts.total()]
        table.add_row(one_line(category), *map("{:,}".format, numbers), str(complaints_in(counts)))
    absent = [one_line(f"Never mentioned: {', '.join(names)}")] if (names := summary.never_mentioned()) else []
    return Group(table, Text(), *absent, Text(summary.outcome()))


def _recurring(digest: Digest) -> Iterator[Table]:
    sides = digest.recurring("negative"), digest.recurring("positive")
    table = table_of("category", "recurring complaints", "recurring praise")
    for category, _ in digest.summary.mentioned():
        lists = [side.get(category, [])[:_THEMES_PER_CATEGORY] for side in sides]
        if any(lists):
            cells = [Group(*(one_line(f"{theme.reviews:,} × {theme.wording}") for theme in found)) for found in lists]
            table.add_row(one_line(category), *cells)
    if table.row_count:
        yield table


def _by_group(digest: Digest) -> Iterator[RenderableType]:
    for number, grouping in enumerate(digest.breakdown.groupings):
        ranked = digest.tally.ranked_groups(number)
        cells = defaultdict(list)
        for cell in digest.tally.cells(number, by_period=False):
            cells[cell.group].append(cell)
        rows = [(grouping.names[group], share, cells[group]) for group, share in ranked.items()]
        yield _breakdown(digest, grouping.column, rows[:ROWS], len(rows))


def _by_period(digest: Digest) -> Iterator[RenderableType]:
    if timeline := digest.breakdown.timeline:
        tally = digest.tally
        shares = map(Share, tally.complaining(None, True)[0].tolist(), tally.reviews(None, True)[0].tolist())
        cells: Mapping[int, list[Cell]] = defaultdict(list)
        for cell in tally.cells(None, by_period=True):
            cells[cell.period].append(cell)
        rows = [(timeline.periods.labels[period], share, cells[period]) for period, share in enumerate(shares)]
        yield _breakdown(digest, timeline.periods.unit, rows[-ROWS:], len(rows))


def _breakdown(
    digest: Digest, heading: str, rows: Sequence[tuple[str, Share, list[Cell]]], total: int
) -> RenderableType:
    table = table_of(heading, "reviews", "with a complaint", "complaints, of mentions")
    for column in table.columns[1:3]:
        column.justify, column.no_wrap = "right", True
    for name, share, cells in rows:
        worst = sorted((cell for cell in cells if cell.complaints.part), key=lambda cell: -cell.complaints.part)
        # Categories that tie with the last one shown are shown too.
        least = worst[:_CATEGORIES_PER_ROW][-1].complaints.part if worst else 0
        shown = [cell for cell in worst if cell.complaints.part >= max(least, min(2, worst[0].complaints.part))]
        listed = ", ".join(
            f"{digest.categories[cell.category]} {cell.complaints.part:,}/{cell.complaints.whole:,}" for cell in shown
        )
        rate = str(share) if share.whole >= FEWEST_TO_JUDGE else f"{share.part} (few)"
        table.add_row(one_line(name), f"{share.whole:,}", rate, one_line(listed))
    return Group(table, Text(f"These are {len(rows)} of {total:,}. {THE_REST}")) if total > len(rows) else table


def _findings(digest: Digest) -> Iterator[RenderableType]:
    if not digest.breakdown:
        return
    found = digest.findings.found
    lines = [Text("Findings", style="bold")]
    for finding in found[:_FINDINGS]:
        style = TERMINAL_STYLES["negative" if finding.is_worse else "positive"]
        lines.append(one_line(f"{digest.subject(finding)}: {digest.headline(finding)}.", style))
        lines.append(Text(f"  {digest.figures(finding)}"))
    if len(found) > _FINDINGS:
        lines.append(Text(f"These are {_FINDINGS} of {len(found):,}. {THE_REST}"))
    yield Group(*lines, Text(digest.assurance(), style="dim"))
