"""The sheets of a workbook that hold corrected counts, costs and other complaints: each a table, with notes below."""

from collections.abc import Callable, Iterable

from ...analysis.digest import Digest
from ...analysis.summary import complaints_in
from ...analysis.wording import change_sentence, uncategorised_note
from ..tables import RATES_MEAN
from .sheets import COLOURS, Column, Sheet

_CATEGORY = Column("category", 22)
_INTERVAL = "interval from", "interval to"
_ROWS_LISTED = 20
_LOW = "the model's precision is low"


def figure_sheets(digest: Digest) -> dict[str, Callable[[Sheet, Digest], None]]:
    """By title, those that this digest will have. Checks that are to come must have their place held by then."""
    sheets: dict[str, Callable[[Sheet, Digest], None]] = (
        {"Corrected counts": _write_corrected} if digest.checked else {}
    )
    if digest.breakdown.scale:
        sheets["Costs"] = _write_costs
        sheets |= {"Rating change": _write_change} if digest.breakdown.timeline else {}
    return sheets


def _write_corrected(sheet: Sheet, digest: Digest) -> None:
    counts = [Column(name, 14, "count") for name in ("model's complaints", "corrected complaints", *_INTERVAL)]
    rates = Column("precision", 13, "share"), Column("recall", 11, "share")
    checks = Column("checks", 11, "count"), Column("more checks to halve the interval", 20, "count")
    sheet.header(columns := [_CATEGORY, *counts, *rates, *checks, Column("note", 30)])
    for name, estimate in sorted(digest.estimates.items(), key=lambda item: -item[1].complaints):
        sheet.add([name, complaints_in(digest.summary.counts[name]).part, *estimate, _LOW * estimate.is_imprecise])
    _finish(sheet, columns, [*digest.basis(), RATES_MEAN.replace("A dash", "A blank")])


def _write_costs(sheet: Sheet, digest: Digest) -> None:
    scale = digest.breakdown.scale
    assert scale
    style, drivers = _style_of(digest), digest.drivers
    about = Column("rated reviews", 12, "count"), Column("mean rating", 12, style), _CATEGORY
    figures = [Column(name, 13, style) for name in ("each takes off", "cost", *_INTERVAL)]
    counts = Column("complaints", 14, "count"), Column("share of reviews", 12, "share")
    sheet.header(columns := [Column("reviews of", 24), *about, *counts, *figures, Column("note", 30)])
    places = [("All reviews", drivers.overall)] if drivers else []
    places += [(digest.group_name(*place), found) for place, found in (drivers.by_group.items() if drivers else ())]
    for name, (reviews, mean, costs) in places:
        for cost in costs:
            own = cost.complaints, cost.share, cost.penalty, cost.stars, cost.low, cost.high
            note = _LOW * bool(digest.doubt(cost.category))
            sheet.add([name, reviews, mean, digest.categories[cost.category], *own, note])
    _finish(sheet, columns, [f"Costs are in {scale.unit}.", *digest.cost_notes(), *scale.notes])
    if drivers and drivers.overall.costs:
        _add_chart(sheet, [digest.categories[cost.category] for cost in drivers.overall.costs], len(columns))


def _add_chart(sheet: Sheet, categories: list[str], column: int) -> None:
    chart, name, last = sheet.book.workbook.add_chart({"type": "scatter"}), sheet.worksheet.name, len(categories)
    # By reference, since a label that begins with = would be read as a formula.
    labels = [{"value": f"='{name}'!$D${row + 2}"} for row in range(last)]
    colour = {"color": COLOURS["negative"]}
    chart.add_series(
        {
            "categories": [name, 1, 5, last, 5],
            "values": [name, 1, 6, last, 6],
            "marker": {"type": "circle", "size": 9, "fill": colour, "border": colour},
            "data_labels": {"value": True, "position": "right", "custom": labels},
        }
    )
    chart.set_x_axis({"name": "How often: the share of reviews that complain", "min": 0})
    chart.set_y_axis({"name": "How much: what each complaint takes off", "major_gridlines": {"visible": False}})
    chart.set_legend({"none": True})
    chart.set_size({"width": 620, "height": 400})
    sheet.worksheet.insert_chart(
        1, column + 1, chart, {"description": "How often each complaint comes, and its penalty"}
    )


def _write_change(sheet: Sheet, digest: Digest) -> None:
    figures = [Column(name, 18, _style_of(digest)) for name in ("part of the change", *_INTERVAL)]
    sheet.header(columns := [_CATEGORY._replace(width=30), *figures])
    if not (digest.drivers and (change := digest.drivers.change)):
        return _finish(sheet, columns, ["No two periods have enough rated reviews to compare."])
    for part in change.parts:
        sheet.add([digest.categories[part.category], *part[1:]])
    sheet.add(["(everything else)", change.unexplained, None, None])
    return _finish(sheet, columns, [change_sentence(change, digest.breakdown, digest.categories)])


def write_uncategorised(sheet: Sheet, digest: Digest) -> None:
    found = digest.uncategorised
    counts = [
        Column("reviews", 11, "count"),
        *[Column(f"of those, in {found.latest}", 18, "count")] * bool(found.latest),
    ]
    about = Column("new", 8), Column("counted under", 18), Column("others like it", 60, "wrapped")
    sheet.header(
        columns := [Column("complaint", 50, "wrapped"), *counts, *about, Column("rows in Reviews", 30, "wrapped")]
    )
    for group in found.groups:
        others = "\n".join(example.text for example in group.examples if example.text != group.label)
        # The header is that sheet's first row.
        rows = ", ".join(str(number + 1) for number in group.review_numbers[:_ROWS_LISTED])
        rows += ", …" * (len(group.review_numbers) > _ROWS_LISTED)
        figures = [group.reviews, group.in_latest][: len(counts)]
        sheet.add([group.label, *figures, group.novelty.lower(), group.category, others, rows])
    _finish(
        sheet, columns, [uncategorised_note(found), *["The counts are scaled up from a sample."] * found.is_sampled]
    )


def _style_of(digest: Digest) -> str:
    scale = digest.breakdown.scale
    return "fine share" if scale and scale.unit == "percentage points" else "decimal"


def _finish(sheet: Sheet, columns: list[Column], notes: Iterable[str]) -> None:
    sheet.finish_table(frozen_columns=1)
    sheet.worksheet.fit_to_pages(1, 0)
    sheet.row += 1
    for note in notes:
        sheet.paragraph(note, "note", len(columns), int(sum(column.width for column in columns)))
