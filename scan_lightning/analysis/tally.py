"""What each review said of each category, in a few bytes, and the counts that follow from it."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..records.predictions import VERDICTS, InputRow, Prediction
from .breakdown import NOWHERE, Breakdown
from .shares import Share
from .themes import Meanings, Themes

# A review that both praises and faults a category has still complained of it.
COMPLAINTS = [VERDICTS.index("negative"), VERDICTS.index("mixed")]


class Cell(NamedTuple):
    """One category in one group and period. Its counts are of reviews, in the order of `VERDICTS`."""

    group: int
    period: int
    category: int
    reviews: int
    counts: list[int]

    @property
    def complaints(self) -> Share:
        return Share(sum(self.counts[verdict] for verdict in COMPLAINTS), sum(self.counts))


class Placing(NamedTuple):
    """Where a review was counted, and for each of its mentions, the theme of each phrase."""

    groups: list[int]
    period: int
    themes: list[list[int | None]]


class Tally:
    """Counts the reviews that could be analysed.

    A `grouping` is a place in `breakdown.groupings`, or None to take all reviews as one group. With `by_period`, an
    undated review is left out; without it, all reviews are in one period.
    """

    def __init__(self, categories: Sequence[str], breakdown: Breakdown, meanings: Meanings | None = None) -> None:
        self.categories = list(dict.fromkeys(categories))
        self.breakdown = breakdown
        self.themes = Themes(meanings)
        self._numbers = {name: number for number, name in enumerate(self.categories)}
        self._periods = array("i")
        self._lengths = array("i")
        self._ratings = array("d")
        self._groups = [array("i") for _ in breakdown.groupings]
        self.controls = {control.column: array("h") for control in breakdown.controls}
        self._mentioning = [array("i") for _ in self.categories]
        self._verdicts = [array("b") for _ in self.categories]

    def add(self, row: InputRow, prediction: Prediction) -> Placing | None:
        if prediction.error:
            return None
        timeline = self.breakdown.timeline
        groups = [grouping.place(row) for grouping in self.breakdown.groupings]
        placing = Placing(groups, timeline.place(row) if timeline else NOWHERE, [])
        for aspect in prediction.mentions:
            category = self._numbers[aspect.category]
            self._mentioning[category].append(len(self._periods))
            self._verdicts[category].append(VERDICTS.index(aspect.verdict))
            placing.themes.append(self.themes.add(category, aspect, prediction.text, len(self._periods)))
        self._periods.append(placing.period)
        self._lengths.append(len(prediction.text))
        self._ratings.append(self.breakdown.rating(row))
        for places, group in zip(self._groups, groups, strict=True):
            places.append(group)
        for control in self.breakdown.controls:
            self.controls[control.column].append(control.place(row))
        return placing

    @property
    def periods(self) -> np.ndarray:
        """[reviews], like the next three."""
        return np.array(self._periods, dtype=np.int64)

    @property
    def lengths(self) -> np.ndarray:
        return np.array(self._lengths)

    @property
    def ratings(self) -> np.ndarray:
        return np.array(self._ratings)

    def groups(self, grouping: int) -> np.ndarray:
        return np.array(self._groups[grouping], dtype=np.int64)

    def verdicts(self) -> np.ndarray:
        """[reviews, categories], places in `VERDICTS`, or `NOWHERE` for no mention."""
        verdicts = np.full((len(self._periods), len(self.categories)), NOWHERE, dtype=np.int8)
        for category, reviews in enumerate(self._mentioning):
            verdicts[np.array(reviews), category] = self._verdicts[category]
        return verdicts

    def said_of(self, category: int, reviews: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Whether each of these reviews mentions the category, and whether it complains of it."""
        verdicts = np.full(len(self._periods), NOWHERE, dtype=np.int8)
        verdicts[np.array(self._mentioning[category])] = self._verdicts[category]
        return verdicts[reviews] != NOWHERE, np.isin(verdicts[reviews], COMPLAINTS)

    def reviews(self, grouping: int | None, by_period: bool) -> np.ndarray:
        """[groups, periods]."""
        return _count(*self._places(grouping, by_period))

    def complaining(self, grouping: int | None, by_period: bool) -> np.ndarray:
        """The reviews with a complaint of any category: [groups, periods]."""
        places, shape = self._places(grouping, by_period)
        complains = np.zeros(len(places), dtype=bool)
        for reviews, verdicts in zip(self._mentioning, self._verdicts, strict=True):
            complains[np.array(reviews)[np.isin(verdicts, COMPLAINTS)]] = True
        return _count(places[complains], shape)

    def counts(self, category: int, grouping: int | None, by_period: bool) -> np.ndarray:
        """[groups, periods, verdicts]."""
        places, shape = self._places(grouping, by_period)
        reviews, verdicts = np.array(self._mentioning[category]), np.array(self._verdicts[category])
        return _count(places[reviews] * len(VERDICTS) + verdicts, (*shape, len(VERDICTS)))

    def cells(self, grouping: int | None, by_period: bool) -> list[Cell]:
        """Those with a mention, by group, period and category."""
        reviews, cells = self.reviews(grouping, by_period), []
        for category in range(len(self.categories)):
            counts = self.counts(category, grouping, by_period)
            for group, period in np.argwhere(counts.any(axis=-1)).tolist():
                cells.append(Cell(group, period, category, int(reviews[group, period]), counts[group, period].tolist()))
        return sorted(cells)

    def ranked_groups(self, grouping: int) -> dict[int, Share]:
        """Each group's share of reviews with a complaint, the most surely high first."""
        parts, wholes = self.complaining(grouping, False)[:, 0].tolist(), self.reviews(grouping, False)[:, 0].tolist()
        return dict(sorted(enumerate(map(Share, parts, wholes)), key=lambda item: item[1].rank))

    def _places(self, grouping: int | None, by_period: bool) -> tuple[np.ndarray, tuple[int, int]]:
        """Each review's place in a flattened [groups, periods], which is negative if it has none, and that shape."""
        together = np.zeros(len(self._periods), dtype=np.int64)
        groups = together if grouping is None else self.groups(grouping)
        periods = self.periods if by_period else together
        shape = (
            1 if grouping is None else len(self.breakdown.groupings[grouping].names),
            len(self.breakdown.periods) if by_period else 1,
        )
        return np.where((groups < 0) | (periods < 0), NOWHERE, groups * shape[1] + periods), shape


def _count(places: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    return np.bincount(places[places >= 0], minlength=int(np.prod(shape))).reshape(shape)
