"""The sheets of a workbook that hold counts."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from ...analysis.digest import COMPLAINTS_MEAN, Digest
from ...analysis.headlines import headlines_of
from ...analysis.shares import FEWEST_TO_JUDGE, Share
from ...analysis.summary import complaints_in
from ...records.predictions import VERDICTS
from .sheets import COLOURS, Column, Sheet

_COUNTS = [
    *(Column(name, 12, "count") for name in ("mentions", *VERDICTS)),
    Column("complaints", 14, "count"),
    *(Column(name, 15, "share") for name in ("share of mentions", "interval from", "interval to")),
]
_CATEGORY = Column("category", 22)
_CHARTED_CATEGORIES = 25


def _count_cells(counts: Sequence[int], complaints: Share) -> list[Any]:
    return [complaints.whole, *counts, complaints.part, complaints.value, *complaints.interval]


def write_summary(sheet: Sheet, digest: Digest) -> None:
    columns, summary = [_CATEGORY, *_COUNTS], digest.summary

    def say(text: str, style: str) -> None:
        sheet.paragraph(text, style, len(columns), characters_per_line=int(sum(item.width for item in columns)))

    sheet.worksheet.hide_gridlines(2)
    sheet.worksheet.fit_to_pages(1, 0)
    say("What the reviews say", "title")
    for note in (summary.outcome(), *digest.breakdown.notes):
        say(note, "note")
    sheet.row += 1
    if headlines := headlines_of(digest):
        say("In short", "heading")
    for headline in headlines:
        say(headline.text, "wrapped")
    say(" ".join(digest.basis()), "note")
    if digest.breakdown:
        sheet.row += 1
        say("Findings", "heading")
        for finding in digest.findings.found:
            say(digest.sentence(finding), "wrapped")
        say(digest.assurance(), "note")
    sheet.row += 1
    say("Opinion by category", "heading")
    header_row = sheet.row
    sheet.header(columns)
    for category, counts in summary.mentioned():
        sheet.add([category, *_count_cells([counts[verdict] for verdict in VERDICTS], complaints_in(counts))])
    if absent := summary.never_mentioned():
        say(f"Never mentioned: {', '.join(absent)}", "note")
    say(f"{COMPLAINTS_MEAN} These are a model’s readings, and some will be wrong.", "note")
    if summary.mentioned():
        _add_chart(sheet, header_row, min(len(summary.mentioned()), _CHARTED_CATEGORIES))


def _add_chart(sheet: Sheet, header_row: int, categories: int) -> None:
    chart, name = sheet.book.workbook.add_chart({"type": "bar", "subtype": "stacked"}), sheet.worksheet.name
    first, last = header_row + 1, header_row + categories
    for verdict in ("negative", "mixed", "neutral", "positive"):
        place = 2 + VERDICTS.index(verdict)
        ranges = {"categories": [name, first, 0, last, 0], "values": [name, first, place, last, place]}
        chart.add_series({"name": verdict, **ranges, "fill": {"color": COLOURS[verdict]}, "gap": 50})
    chart.set_y_axis({"reverse": True})
    chart.set_x_axis({"major_gridlines": {"visible": True, "line": {"color": "#E0E4E9"}}})
    chart.set_legend({"position": "bottom"})
    chart.set_chartarea({"border": {"none": True}})
    chart.set_size({"width": 900, "height": 90 + 22 * categories})
    sheet.worksheet.insert_chart(sheet.row + 1, 0, chart, {"description": "Mentions of each category, by verdict"})


def breakdown_titles(digest: Digest) -> dict[tuple[int | None, bool], str]:
    """By grouping, and whether the sheet is by period too."""
    groupings, timeline = list(enumerate(digest.breakdown.groupings)), digest.breakdown.timeline
    titles: dict[tuple[int | None, bool], str] = {(number, False): f"By {item.column}" for number, item in groupings}
    if timeline:
        unit = timeline.periods.unit
        titles[None, True] = f"By {unit}"
        titles |= {(number, True): f"By {item.column[:12]} and {unit}" for number, item in groupings}
    return titles


def write_breakdown(sheet: Sheet, digest: Digest, grouping: int | None, by_period: bool) -> None:
    groups = None if grouping is None else digest.breakdown.groupings[grouping]
    periods = digest.breakdown.timeline.periods if by_period and digest.breakdown.timeline else None
    keys = [*([Column(groups.column, 22)] if groups else []), *([Column(periods.unit, 12)] if periods else [])]
    sheet.header([*keys, _CATEGORY, Column("reviews", 12, "count"), *_COUNTS, Column("note", 40)])
    cells = digest.tally.cells(grouping, by_period)
    if grouping is not None:
        rank = {group: place for place, group in enumerate(digest.tally.ranked_groups(grouping))}
        cells.sort(key=lambda cell: (rank[cell.group], cell.period, -cell.complaints.part))
    notes = {
        (finding.group, period, finding.category): digest.headline(finding)
        for finding in digest.findings.found
        if finding.grouping == grouping and (finding.periods is not None) == by_period
        for first, last in [finding.periods or (0, 0)]
        for period in range(first, last + 1)
    }
    for cell in cells:
        labels = [*([groups.names[cell.group]] if groups else []), *([periods.labels[cell.period]] if periods else [])]
        note = notes.get(cell[:3], "few mentions" if cell.complaints.whole < FEWEST_TO_JUDGE else None)
        counts = _count_cells(cell.counts, cell.complaints)
        sheet.add([*labels, digest.categories[cell.category], cell.reviews, *counts, note])
    sheet.finish_table(frozen_columns=len(keys) + 1)
    sheet.worksheet.fit_to_pages(1, 0)
    share = len(keys) + len(_COUNTS) - 1
    scale = {"min_type": "num", "min_value": 0, "max_type": "num", "max_value": 1}
    rule = {"type": "2_color_scale", **scale, "min_color": "#FFFFFF", "max_color": "#F2B380"}
    sheet.worksheet.conditional_format(1, share, max(sheet.row - 1, 1), share, rule)


def write_recurring(sheet: Sheet, digest: Digest, most_rows: int) -> None:
    sheet.header(
        [_CATEGORY, Column("kind", 12), Column("phrase, and those like it", 60), Column("reviews", 12, "count")]
    )
    sides = {"complaint": digest.recurring("negative"), "praise": digest.recurring("positive")}
    rows = (
        [category, kind, theme.wording, theme.reviews]
        for kind, by_category in sides.items()
        for category, themes in by_category.items()
        for theme in themes
    )
    for row in islice(rows, most_rows):
        sheet.add(row)
    sheet.finish_table()
