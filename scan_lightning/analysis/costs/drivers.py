"""What each kind of complaint costs: the rise in the mean rating if it went away.

That is the complaint's penalty times its share of the reviews. The penalty sets a review that has the complaint against
one that says nothing of the category, and is otherwise alike in its complaints, praise, groups and period.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...records.predictions import VERDICTS
from ..breakdown import BLANK, NOWHERE
from ..shares import FEWEST_TO_JUDGE
from ..tally import COMPLAINTS, Tally
from .change import Change, change_of
from .regression import Fit, critical_value, fit

FEWEST_RATED, FEWEST_COMPLAINTS = 30, 5
# With this many of a complaint, and reviews for each slope, a group gets its own penalty in place of the file's.
_FEWEST_FOR_OWN_PENALTY, _REVIEWS_PER_SLOPE = 30, 10
_PRAISE = [VERDICTS.index("positive"), VERDICTS.index("mixed")]


class Cost(NamedTuple):
    """`stars` is `penalty` times `share`, and lies between `low` and `high` with 95% confidence."""

    category: int
    stars: float
    low: float
    high: float
    penalty: float
    share: float
    complaints: int


class Costs(NamedTuple):
    """Of some rated reviews, the costliest first."""

    reviews: int
    mean: float
    costs: list[Cost]


@dataclass(frozen=True)
class Drivers:
    """`by_group` is by grouping and group."""

    overall: Costs
    by_group: dict[tuple[int, int], Costs]
    change: Change | None


def drivers_of(tally: Tally, left_out: Collection[int] = ()) -> Drivers | None:
    """None if too few reviews have a rating."""
    rated = np.flatnonzero(~np.isnan(tally.ratings))
    if len(rated) < FEWEST_RATED:
        return None
    ratings, verdicts, periods = tally.ratings[rated], tally.verdicts()[rated], tally.periods[rated]
    verdicts[:, list(left_out)] = NOWHERE
    columns = np.column_stack([np.isin(verdicts, COMPLAINTS), np.isin(verdicts, _PRAISE)])
    groups = {number: tally.groups(number)[rated] for number in tally.breakdown.compared}
    found = drivers_from(ratings, columns, groups, periods)
    named = {place: costs for place, costs in found.by_group.items() if _name(tally, *place) != BLANK}
    return replace(found, by_group=named)


def _name(tally: Tally, grouping: int, group: int) -> str:
    return tally.breakdown.groupings[grouping].names[group]


def drivers_from(
    ratings: np.ndarray, columns: np.ndarray, groups: dict[int, np.ndarray], periods: np.ndarray
) -> Drivers:
    """`columns` [reviews, 2 × categories] say whether each category is faulted, and then whether it is praised."""
    strata = [places - NOWHERE for places in (*groups.values(), periods) if places.min() < places.max()]
    whole = fit(ratings, columns, strata, columns.shape[1] // 2)
    overall = _costs_of(ratings, columns, whole)
    errors = np.linalg.norm(whole.influence, axis=0)
    by_group = {
        (number, group): _in_group(np.flatnonzero(places == group), ratings, columns, strata, overall, errors)
        for number, places in groups.items()
        for group in np.flatnonzero(np.bincount(places[places >= 0]) >= FEWEST_TO_JUDGE).tolist()
    }
    known = [cost.category for cost in overall.costs]
    return Drivers(overall, by_group, change_of(ratings, columns, periods, whole, known))


def _costs_of(ratings: np.ndarray, columns: np.ndarray, fitted: Fit) -> Costs:
    costs = []
    for category, complains in enumerate(columns.T[: columns.shape[1] // 2]):
        count, share, penalty = int(complains.sum()), float(complains.mean()), -float(fitted.slopes[category])
        if fitted.is_known[category] and (cases := min(count, len(ratings) - count)) >= FEWEST_COMPLAINTS:
            moves = penalty * (complains - share) / len(ratings) - share * fitted.influence[:, category]
            costs.append(_cost(category, penalty, share, count, critical_value(cases) * float(np.linalg.norm(moves))))
    return _ranked(ratings, costs)


def _in_group(
    members: np.ndarray,
    ratings: np.ndarray,
    columns: np.ndarray,
    strata: Sequence[np.ndarray],
    overall: Costs,
    errors: np.ndarray,
) -> Costs:
    ratings, columns, size = ratings[members], columns[members], len(members)
    counts, own = columns.sum(axis=0).tolist(), {}
    if size >= _REVIEWS_PER_SLOPE * np.count_nonzero(counts) and max(counts) >= _FEWEST_FOR_OWN_PENALTY:
        fitted = fit(ratings, columns, [places[members] for places in strata], columns.shape[1] // 2)
        found = _costs_of(ratings, columns, fitted).costs
        own = {cost.category: cost for cost in found if cost.complaints >= _FEWEST_FOR_OWN_PENALTY}

    def shared(cost: Cost) -> Cost:
        count = counts[cost.category]
        # Agresti and Coull's share, so that a group with few of the complaint is not sure of that.
        safe = (count + 2) / (size + 4)
        error = np.hypot(cost.penalty * np.sqrt(safe * (1 - safe) / size), safe * errors[cost.category])
        return _cost(cost.category, cost.penalty, count / size, count, critical_value(cost.complaints) * float(error))

    return _ranked(ratings, [own.get(cost.category) or shared(cost) for cost in overall.costs])


def _cost(category: int, penalty: float, share: float, complaints: int, margin: float) -> Cost:
    stars = penalty * share
    return Cost(category, stars, stars - margin, stars + margin, penalty, share, complaints)


def _ranked(ratings: np.ndarray, costs: list[Cost]) -> Costs:
    return Costs(len(ratings), float(ratings.mean()), sorted(costs, key=lambda cost: -cost.stars))
