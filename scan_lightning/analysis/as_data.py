"""A digest as plain data, for programs."""

from typing import Any

from ..records.predictions import VERDICTS
from .costs.drivers import Costs
from .digest import Digest
from .findings import Finding
from .headlines import headlines_of
from .summary import complaints_in
from .wording import change_sentence

SUMMARY_VERSION = 1
_DIGITS = 4


def summary_data(digest: Digest) -> dict[str, Any]:
    summary, drivers, breakdown = digest.summary, digest.drivers, digest.breakdown
    advice = digest.uncategorised.advice()
    data = {
        "format_version": SUMMARY_VERSION,
        "reviews": summary.reviews,
        "rows": summary.rows,
        "repeats": summary.repeats,
        "failed": summary.failed,
        "uncategorised_complaints": digest.uncategorised.reviews,
        "checks": digest.checked.checks if digest.checked else 0,
        "headlines": [headline.text for headline in headlines_of(digest)],
        "notes": [*digest.basis(), *breakdown.notes, *digest.cost_notes(), *filter(None, [advice])],
        "categories": {name: _category(digest, name) for name in digest.categories},
        "findings": [_finding(digest, finding) for finding in digest.findings.found],
        "uncategorised": [group.to_dict() for group in digest.uncategorised.groups],
        "rating": _rating(digest),
        "drivers": _costs(digest, drivers.overall) if drivers else [],
        "drivers_by_group": [
            {"column": breakdown.groupings[number].column, "group": breakdown.groupings[number].names[group]}
            | {"reviews": costs.reviews, "mean": costs.mean, "drivers": _costs(digest, costs)}
            for (number, group), costs in (drivers.by_group.items() if drivers else ())
        ],
        "rating_change": _change(digest),
    }
    return _rounded(data)


def _category(digest: Digest, name: str) -> dict[str, Any]:
    counts, estimate = digest.summary.counts[name], digest.estimates.get(name)
    return {
        "mentions": counts.total(),
        "complaints": complaints_in(counts).part,
        **{verdict: counts[verdict] for verdict in VERDICTS},
        "estimate": estimate and estimate._asdict(),
    }


def _finding(digest: Digest, finding: Finding) -> dict[str, Any]:
    grouping = None if finding.grouping is None else digest.breakdown.groupings[finding.grouping]
    first, last = (digest.breakdown.periods[at] for at in finding.periods) if finding.periods else (None, None)
    return {
        "category": digest.categories[finding.category],
        "column": grouping and grouping.column,
        "group": grouping and grouping.names[finding.group],
        "period": first,
        "last_period": last,
        "direction": "worse" if finding.is_worse else "better",
        "text": digest.sentence(finding),
    }


def _rating(digest: Digest) -> dict[str, Any] | None:
    if not (digest.drivers and (scale := digest.breakdown.scale)):
        return None
    reviews, mean, _ = digest.drivers.overall
    return {"column": scale.column, "reviews": reviews, "mean": mean}


def _costs(digest: Digest, costs: Costs) -> list[dict[str, Any]]:
    return [cost._asdict() | {"category": digest.categories[cost.category]} for cost in costs.costs]


def _change(digest: Digest) -> dict[str, Any] | None:
    if not (digest.drivers and (change := digest.drivers.change)):
        return None
    sides = {"before": (change.before, change.mean_before), "after": (change.after, change.mean_after)}
    periods = digest.breakdown.periods
    return {
        **{
            name: {"period": periods[first], "last_period": periods[last], "mean": mean}
            for name, ((first, last), mean) in sides.items()
        },
        "stars": change.stars,
        "is_clear": bool(change.is_clear),
        "categories": [part._asdict() | {"category": digest.categories[part.category]} for part in change.parts],
        "unexplained": change.unexplained,
        "text": change_sentence(change, digest.breakdown, digest.categories),
    }


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_rounded, value))
    return round(float(value), _DIGITS) if isinstance(value, float) else value
