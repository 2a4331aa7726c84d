"""Least squares of the rating on what each review faults and praises, within groups and periods."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..checks.intervals import Z_95

_SWEEPS = 10
_TOLERANCE = 1e-8


class Fit(NamedTuple):
    """
    Attributes:
        slopes: [columns]. It is 0 for a column that was left out.
        influence: [reviews, columns], how far each review moves each slope. Its squares sum to the slope's variance.
        is_known: [columns], false where the reviews cannot tell a column's part from the others'.
    """

    slopes: np.ndarray
    influence: np.ndarray
    is_known: np.ndarray


def fit(ratings: np.ndarray, columns: np.ndarray, strata: Sequence[np.ndarray], needed: int) -> Fit:
    """The first `needed` of the `columns` are the ones of interest. A later one that adds nothing is left out.

    Args:
        strata: For each control, each review's group, from 0. Every group has a level of its own.
    """
    table, leverage = _within(np.column_stack([ratings, columns]).astype(np.float64), strata)
    outcome, design = table[:, 0], table[:, 1:]
    gram = design.T @ design
    kept = list(range(needed))
    for column in range(needed, len(gram)):
        explained = gram[column, kept] @ _inverse(gram[np.ix_(kept, kept)]) @ gram[kept, column]
        if gram[column, column] - explained > 1e-6 * max(gram[column, column], 1):
            kept.append(column)
    inverse = np.zeros_like(gram)
    inverse[np.ix_(kept, kept)] = _inverse(gram[np.ix_(kept, kept)])
    reach = design @ inverse
    slopes = outcome @ reach
    # Each residual as it would be had the review been left out (HC3), which keeps rare complaints' intervals honest.
    leverage = np.minimum(leverage + np.einsum("ij,ij->i", reach, design), 0.9)
    reach *= ((outcome - design @ slopes) / (1 - leverage))[:, None]
    return Fit(slopes, reach, np.isclose(np.diag(inverse @ gram), 1, atol=1e-4))


def critical_value(cases: int) -> float:
    """Student's 95% point for a mean of so many, by its expansion about the normal one."""
    freedom = max(cases - 1, 1)
    return Z_95 + (Z_95**3 + Z_95) / (4 * freedom) + (5 * Z_95**5 + 16 * Z_95**3 + 3 * Z_95) / (96 * freedom**2)


def _inverse(gram: np.ndarray) -> np.ndarray:
    # What rounding leaves of a column that the groups account for must not be taken for a direction.
    values, vectors = np.linalg.eigh(gram)
    real = values > _TOLERANCE * values.max(initial=100)
    return (vectors[:, real] / values[real]) @ vectors[:, real].T


def _within(table: np.ndarray, strata: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Less the groups' means, by taking them out in turn, and about how far each review decides its own means."""
    strata = strata or [np.zeros(len(table), dtype=np.int64)]
    sizes = [np.bincount(groups)[groups] for groups in strata]
    for _ in range(_SWEEPS if len(strata) > 1 else 1):
        for groups, size in zip(strata, sizes, strict=True):
            for column in table.T:
                column -= np.bincount(groups, column)[groups] / size
    return table, np.sum([1 / size for size in sizes], axis=0)
