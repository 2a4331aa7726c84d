"""A file's other complaints, corrected counts, costs and headlines in the terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ...analysis.digest import Digest
from ...analysis.headlines import headlines_of
from ...analysis.wording import change_sentence, extent_of, uncategorised_note, uncategorised_title, with_range
from ..tables import RATES_MEAN, cautions, cost_row, count_rows
from .prediction import one_line

ROWS, _GROUPS = 12, 6
THE_REST = "The page and the workbook have them all."


def table_of(*headings: str, numbers: slice = slice(0)) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(one_line(heading), overflow="fold")
    for column in table.columns[numbers]:
        column.justify = "right"
    return table


def uncategorised(digest: Digest) -> Iterator[RenderableType]:
    found = digest.uncategorised
    if found.reviews or found.groups:
        lines = [
            one_line(
                f"{group.novelty}{': ' * group.is_new}“{group.label}”: {extent_of(group, found)}",
                "yellow" * group.is_new,
            )
            for place, group in enumerate(found.groups)
            if group.is_new or (place < _GROUPS and group.reviews > 1)
        ]
        note = one_line(uncategorised_note(found), "yellow" if found.advice() else "dim")
        yield Group(Text(uncategorised_title(found), style="bold"), *lines, note)


def corrected_counts(digest: Digest) -> Iterator[RenderableType]:
    if rows := count_rows(digest):
        headings = "category", "model", "corrected", "95% interval", "precision", "recall", "checks to halve it"
        table = table_of(*headings, numbers=slice(1, None))
        table.collapse_padding, table.columns[-1].max_width = True, 9
        for row in rows:
            precision = Text(f"{row.precision} low", style="yellow") if row.is_imprecise else row.precision
            table.add_row(one_line(row.category), *row[1:4], precision, row.recall, row.checks_to_halve)
        yield Group(Text("Complaints, corrected by the checks", style="bold"), table, Text(RATES_MEAN, style="dim"))


def costs(digest: Digest) -> Iterator[RenderableType]:
    if not (scale := digest.breakdown.scale):
        return
    parts: list[RenderableType] = [Text(f"What each complaint costs, in {scale.unit}", style="bold")]
    if (drivers := digest.drivers) and drivers.overall.costs:
        table = table_of("category", "of reviews", "each takes off", "cost (95% interval)", numbers=slice(1, None))
        for cost in drivers.overall.costs:
            table.add_row(*map(one_line, cost_row(cost, digest, scale)))
        parts.append(table)
        for number in digest.breakdown.compared:
            grouping = digest.breakdown.groupings[number]
            own = [(place[1], found) for place, found in drivers.by_group.items() if place[0] == number]
            table = table_of(grouping.column, "rating", "costliest", "cost (95% interval)")
            for group, (_, mean, (top, *_)) in sorted(own, key=lambda item: item[1].mean)[:ROWS]:
                worst = (digest.categories[top.category], with_range(top, scale)) if top.stars > 0 else ()
                table.add_row(*map(one_line, (grouping.names[group], scale.level(mean), *worst)))
            parts += [Text(), table] * bool(own)
            parts += [Text(f"These are the {ROWS} lowest of {len(own):,}. {THE_REST}")] * (len(own) > ROWS)
        if drivers.change:
            parts += [Text(), one_line(change_sentence(drivers.change, digest.breakdown, digest.categories))]
    yield Group(*parts, one_line(" ".join([*digest.cost_notes(), *cautions(digest)]), "dim"))


def headlines(digest: Digest) -> Iterator[RenderableType]:
    listed = Table.grid(padding=(0, 1))
    listed.add_column()
    listed.add_column(overflow="fold")
    for number, headline in enumerate(headlines_of(digest), 1):
        listed.add_row(f"{number}.", one_line(headline.text))
    parts: list[RenderableType] = [Text("In short", style="bold"), listed] if listed.row_count else []
    yield Group(*parts, *(one_line(note, "dim" if digest.estimates else "yellow") for note in digest.basis()))
