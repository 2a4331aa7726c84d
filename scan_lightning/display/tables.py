"""The corrected counts and the costs as rows of text, which the terminal and the page both show."""

from typing import NamedTuple

from ..analysis.costs.drivers import Cost
from ..analysis.costs.scale import Scale
from ..analysis.digest import Digest
from ..analysis.shares import percent
from ..analysis.summary import complaints_in
from ..analysis.wording import with_range

RATES_MEAN = (
    "Precision is the share of the model's complaints that are real, and recall the share of the real ones that it "
    "finds. A dash means that too few checks speak to it."
)


class CountRow(NamedTuple):
    category: str
    model: str
    corrected: str
    interval: str
    precision: str
    recall: str
    checks_to_halve: str
    is_imprecise: bool


def count_rows(digest: Digest) -> list[CountRow]:
    """The most complaints first."""
    return [
        CountRow(
            name,
            f"{complaints_in(digest.summary.counts[name]).part:,}",
            f"{one.complaints:,}",
            f"{one.low:,}–{one.high:,}",
            _rate(one.precision),
            _rate(one.recall),
            f"{one.checks_to_halve:,}" if one.checks_to_halve else "–",
            one.is_imprecise,
        )
        for name, one in sorted(digest.estimates.items(), key=lambda item: -item[1].complaints)
    ]


class CostRow(NamedTuple):
    category: str
    share: str
    penalty: str
    cost: str


def cost_row(cost: Cost, digest: Digest, scale: Scale) -> CostRow:
    share = "<1%" if 0 < cost.share < 0.005 else percent(cost.share)
    return CostRow(digest.categories[cost.category], share, scale.number(cost.penalty), with_range(cost, scale))


def cautions(digest: Digest) -> list[str]:
    """For the costs that rest on a category of low precision."""
    costs = digest.drivers.overall.costs if digest.drivers else []
    names = [digest.categories[cost.category] for cost in costs if digest.doubt(cost.category)]
    return [f"Take care with {', '.join(names)}, where the model's precision is low."] * bool(names)


def _rate(rate: float | None) -> str:
    return "–" if rate is None else percent(rate)
