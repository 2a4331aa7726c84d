"""What the page's headlines, costs and other complaints need of a digest."""

from functools import partial
from typing import Any

from ...analysis.costs.drivers import Costs
from ...analysis.digest import Digest
from ...analysis.headlines import headlines_of
from ...analysis.wording import change_sentence, extent_of, uncategorised_note, uncategorised_title, with_range
from ..tables import RATES_MEAN, cautions, cost_row, count_rows


def for_templates(digest: Digest) -> dict[str, Any]:
    scale, change = digest.breakdown.scale, digest.drivers and digest.drivers.change
    parts = (
        [(digest.categories[part.category], with_range(part, scale)) for part in change.parts]
        if change and scale
        else []
    )
    return {
        "headlines": headlines_of(digest),
        "uncategorised_title": uncategorised_title(digest.uncategorised),
        "uncategorised_note": uncategorised_note(digest.uncategorised),
        "extent_of": partial(extent_of, found=digest.uncategorised),
        "count_rows": count_rows(digest),
        "rates_mean": RATES_MEAN,
        "cost_notes": [*digest.cost_notes(), *cautions(digest)],
        "change": change and change_sentence(change, digest.breakdown, digest.categories),
        "change_parts": [*parts, ("Everything else", scale.number(change.unexplained))] if change and scale else [],
    }


def for_scripts(digest: Digest) -> dict[str, Any]:
    return {
        "headlines": [headline._asdict() | {"text": None} for headline in headlines_of(digest)],
        "uncategorised": [
            {"examples": [example.review for example in group.examples], "rows": group.review_numbers}
            for group in digest.uncategorised.groups
        ],
        "drivers": _drivers(digest),
    }


def _drivers(digest: Digest) -> dict[str, Any] | None:
    if not ((drivers := digest.drivers) and (scale := digest.breakdown.scale)):
        return None

    def encoded(found: Costs) -> dict[str, Any]:
        costs = [cost._asdict() | {"texts": cost_row(cost, digest, scale)[1:]} for cost in found.costs]
        return {"reviews": found.reviews, "mean": scale.level(found.mean), "costs": costs}

    by_group = {f"{number}.{group}": encoded(found) for (number, group), found in drivers.by_group.items()}
    return {"unit": scale.unit, "subject": scale.subject, "overall": encoded(drivers.overall), "byGroup": by_group}
