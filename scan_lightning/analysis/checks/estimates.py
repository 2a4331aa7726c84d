"""Counts of complaints, corrected by checks: the model's total, plus its errors on the checks times their weights.

This is prediction-powered inference (Angelopoulos et al., 2023) with unequal chances (Zrnic and Candès, 2024). It is
unbiased however bad the model is, and the tighter the better it is.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...reading.names import fold
from ...reading.wording import counted, listed
from ...records.draws import Drawn
from ...records.labels import LabelledText
from .intervals import margins, more_checks_to_halve
from .pool import Pool
from .weights import FEWEST_CHECKS, Weights, weights_of

# Under this, about as many of a category's complaints are the model's mistakes as are real.
LOW_PRECISION = 0.6
_FEWEST_FOR_A_RATE = 5
_USUAL_TRUST, _CHECKS_OF_USUAL_TRUST = 0.7, 10


class Estimate(NamedTuple):
    """One category's complaints, with their 95% interval.

    Attributes:
        precision: The share of the model's complaints that are real. None where too few checks speak to it.
        recall: The share of the real complaints that the model finds, or None.
        checks_to_halve: About how many more checks would halve the interval.
    """

    complaints: int
    low: int
    high: int
    precision: float | None
    recall: float | None
    checks: int
    checks_to_halve: int

    @property
    def is_imprecise(self) -> bool:
        return self.precision is not None and self.precision < LOW_PRECISION

    def __str__(self) -> str:
        return f"{self.complaints:,} ({self.low:,}–{self.high:,})"


@dataclass(frozen=True)
class CheckedCounts:
    """A category with too few checks has no estimate. `notes` are for the user."""

    checks: int = 0
    by_category: dict[str, Estimate] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def complaints_in_labels(labelled: Sequence[LabelledText], categories: Sequence[str]) -> np.ndarray:
    """[texts, categories]: 1 or 0, or NaN where the text is not labelled for the category."""
    columns = {fold(name): column for column, name in enumerate(categories)}
    answers = np.zeros((len(labelled), len(categories)))
    for row, text in enumerate(labelled):
        cells = dict.fromkeys(text.unlabelled, np.nan) | {
            name: side == "negative" for name, side in text.labels.items()
        }
        for name, cell in cells.items():
            if (column := columns.get(fold(name))) is not None:
                answers[row, column] = cell
    return answers


def estimate_counts(
    pool: Pool,
    categories: Sequence[str],
    complaint: np.ndarray,
    complains: np.ndarray,
    drawn: Sequence[Drawn],
    labels: Mapping[int, LabelledText],
) -> CheckedCounts:
    """
    Args:
        complaint: [rows, categories], the model's probabilities. A checked row's come from a model that did not see it.
        complains: The same, for its verdicts.
        drawn: In the order drawn. One without `labels` was skipped.
    """
    checks = [item for item in drawn if item.place in labels and pool.copies[item.place]]
    places = np.array([item.place for item in checks], dtype=np.int64)
    answers = complaints_in_labels([labels[item.place] for item in checks], categories)
    weighed: dict[bytes, Weights] = {}
    estimates = {}
    for column, name in enumerate(categories):
        if (known := ~np.isnan(answers[:, column])).any():
            if (key := known.tobytes()) not in weighed:
                weighed[key] = weights_of([checks[at] for at in np.flatnonzero(known)], pool.copies)
            if weighed[key].covered:
                model = complaint[:, column].astype(np.float64), complains[:, column]
                estimates[name] = _estimate(pool.copies, *model, places[known], answers[known, column], weighed[key])
    covered = min((weights.covered for weights in weighed.values() if weights.covered), default=len(pool.copies))
    lacking = [name for name in categories if name not in estimates]
    notes = _notes(lacking, bool(estimates), int(pool.copies[covered:].sum()))
    return CheckedCounts(len(set(places.tolist())), estimates, list(notes))


def _estimate(
    copies: np.ndarray, likely: np.ndarray, said: np.ndarray, places: np.ndarray, truth: np.ndarray, weights: Weights
) -> Estimate:
    reviews, own = int(copies.sum()), copies[places]
    likely = likely * _trust(own * likely[places], own * truth, weights.by_chance)
    residuals = own * (truth - likely[places])
    once = np.unique(places, return_index=True)[1]
    # What was seen is certain, either way.
    least, most = own[once] @ truth[once], reviews - own[once] @ (1 - truth[once])
    total = float(np.clip(copies @ likely + weights.total @ residuals, least, most))
    below, above = margins(residuals, weights.by_chance, total / reviews)
    # Reviews that came too late for the checks may have none of their complaints, or twice as many.
    late = np.delete(np.arange(weights.covered, len(copies)), places[places >= weights.covered] - weights.covered)
    unchecked = max(copies[late] @ likely[late], copies[late].sum() * total / reviews)
    low, high = max(total - below - unchecked, least), min(total + above + unchecked, most)

    stands_for, flagged = own * weights.total, said[places]
    precision = recall = None
    if flagged.sum() >= min(_FEWEST_FOR_A_RATE, max(np.count_nonzero(copies * said), 1)):
        precision = float(stands_for[flagged] @ truth[flagged] / stands_for[flagged].sum())
    if truth.sum() >= _FEWEST_FOR_A_RATE:
        # By way of the precision where there is one, so that the four figures agree with one another.
        found = stands_for @ (truth * flagged) if precision is None else precision * (copies @ said)
        recall = min(float(found / total), 1.0)
    texts_left = int(np.count_nonzero(copies)) - len(once)
    to_halve = min(more_checks_to_halve(residuals, weights.total, total / reviews), texts_left) if high > low else 0
    return Estimate(round(total), math.floor(low), math.ceil(high), precision, recall, len(once), to_halve)


def _trust(likely: np.ndarray, truth: np.ndarray, by_chance: np.ndarray) -> float:
    """How much of the model's answers to take, for the least variance. This is the tuning of PPI++."""
    leaning = by_chance**2 * likely
    prior = _CHECKS_OF_USUAL_TRUST * leaning.sum() / max(likely.sum(), 1) + 1e-9
    return min(float((leaning @ truth + prior * _USUAL_TRUST) / (leaning @ likely + prior)), 1.0)


def _notes(lacking: list[str], has_any: bool, late: int) -> Iterator[str]:
    if not has_any:
        yield f"It takes {FEWEST_CHECKS} checks of drawn texts to correct a count, and 100 or more to do it well."
    elif lacking:
        yield f"Fewer than {FEWEST_CHECKS} checks are labelled for {listed(lacking)}, so that is the model's count."
    if has_any and late:
        yield (
            f"{counted(late, 'review')} came after most of the checks, so the intervals are wider. "
            f"{FEWEST_CHECKS} more checks would cover them."
        )
