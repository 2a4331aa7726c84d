"""Choosing, from what each name detects, the few that explain the most sentences that no other does."""

import numpy as np

# A name explains a sentence by the square of how far its logit is above this, so that a sure name beats a vague one.
_FLOOR = -2.0
# What a name loses for a sentence that another has too, against 1 for a sentence that is explained as well as most.
_OVERLAP_COST = 0.25
# Two names are twins if this much of what one detects, the other does too.
_TWIN = 0.65
_FEWEST_OWN, _LEAST_OWN_SHARE = 3, 0.01
_ROUNDS = 2


def inside(detected: np.ndarray, others: np.ndarray) -> np.ndarray:
    """[names, others]: the share of each name's sentences that each other has too. Both are [sentences, names]."""
    return (detected.T.astype(np.float32) @ others.astype(np.float32)) / detected.sum(axis=0).clip(1)[:, None]


def are_twins(detected: np.ndarray, others: np.ndarray, least: float = _TWIN) -> np.ndarray:
    """[names, others]. A part of another counts as its twin."""
    return np.maximum(inside(detected, others), inside(others, detected).T) >= least


def choose(logits: np.ndarray, known: np.ndarray, appeal: np.ndarray, clashes: np.ndarray, count: int) -> list[int]:
    """At most `count` names, the most useful first. Each is chosen greedily, and then again in view of the rest.

    Args:
        logits: [sentences, names], above 0 where a name is detected.
        known: The same for the categories that there already are.
        appeal: [names], near 1, by which each one's gain is multiplied. One with 0 is never chosen.
        clashes: [names, names], those that cannot stand together for their words.
    """
    detected, explained = logits > 0, np.square((logits - _FLOOR).clip(0))
    usual = max(float(explained.max(axis=1, initial=0).mean()), 1e-6)
    already, is_covered = np.square((known - _FLOOR).clip(0)).max(axis=1, initial=0), (known > 0).any(axis=1)
    is_allowed = (appeal > 0) & ~(inside(detected, known > 0) >= _TWIN).any(axis=1)
    clashes = clashes | are_twins(detected, detected)
    fewest = max(_FEWEST_OWN, _LEAST_OWN_SHARE * len(logits))

    def best_beside(others: list[int]) -> list[int]:
        best = np.maximum(already, explained[:, others].max(axis=1, initial=0))
        is_taken = is_covered | detected[:, others].any(axis=1)
        gains = (explained - best[:, None]).clip(0).sum(axis=0) / usual * appeal
        gains -= _OVERLAP_COST * detected[is_taken].sum(axis=0)
        gains *= is_allowed & ~clashes[others].any(axis=0) & (detected[~is_taken].sum(axis=0) >= fewest)
        return [int(gains.argmax())] if gains.max(initial=0) > 0 else []

    chosen: list[int] = []
    for round_ in range(1 + _ROUNDS):
        for name in list(chosen) if round_ else ():
            place = chosen.index(name)
            chosen[place : place + 1] = best_beside(chosen[:place] + chosen[place + 1 :])
        while len(chosen) < count and (further := best_beside(chosen)):
            chosen += further
    return chosen
