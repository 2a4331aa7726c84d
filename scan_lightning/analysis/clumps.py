"""Complaints that say the same thing: those that are new in the latest period, and those that merely recur."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

# How much of two complaints' likeness is in their words. The rest is in their meaning.
_OF_WORDS = 0.35
_LEAST_LIKENESS, _LEAST_RECURRING_LIKENESS = 0.2, 0.36
_MOST_NEIGHBOURS, _ROWS_AT_ONCE, _SEEDS_GROWN = 160, 256, 30
_FEWEST_NEW = 4
# Of the log likelihood ratio, over the log of the number of latest complaints, each of which was a chance to find one.
_BEYOND_CHANCE = 2.0


class Likeness:
    """Between phrases, from their words' stems and, if there are any, from unit vectors of their meaning."""

    def __init__(self, stems: Sequence[frozenset[str]], meanings: np.ndarray | None) -> None:
        self.stems, self.count = stems, len(stems)
        uses = Counter(stem for own in stems for stem in own)
        self.rarity = {stem: float(np.log(1 + self.count / used)) for stem, used in uses.items()}
        holders: dict[str, list[int]] = {stem: [] for stem in sorted(uses)}
        for place, own in enumerate(stems):
            for stem in own:
                holders[stem].append(place)
        self.holders = {stem: np.array(places) for stem, places in holders.items()}
        self._lengths = np.sqrt([sum(self.rarity[stem] ** 2 for stem in sorted(own)) or 1 for own in stems])
        self._meanings = meanings
        if meanings is not None:
            # All complaints are alike in being complaints. In a handful, the mean would also take what they are about.
            centred = meanings - meanings.sum(axis=0) / (self.count + 20)
            self._meanings = centred / np.linalg.norm(centred, axis=1, keepdims=True).clip(1e-6)

    def rows(self, places: np.ndarray) -> np.ndarray:
        """[places, phrases]."""
        by_words = np.zeros((len(places), self.count), np.float32)
        for row, place in zip(by_words, places.tolist(), strict=True):
            for stem in sorted(self.stems[place]):
                row[self.holders[stem]] += self.rarity[stem] ** 2
        by_words /= self._lengths[places, None]
        by_words /= self._lengths
        if self._meanings is None:
            return by_words
        return _OF_WORDS * by_words + (1 - _OF_WORDS) * (self._meanings[places] @ self._meanings.T)

    def to_group(self, members: np.ndarray) -> np.ndarray:
        """[phrases]: each one's mean likeness to the members other than itself, which would flatter it."""
        rows = self.rows(members)
        rows[np.arange(len(members)), members] = 0
        others = np.full(self.count, len(members))
        others[members] -= 1
        return rows.sum(axis=0) / others.clip(1)

    def typical_first(self, members: np.ndarray) -> np.ndarray:
        return members[np.argsort(-self.to_group(members[:_MOST_NEIGHBOURS])[members], kind="stable")]

    def in_blocks(self, places: np.ndarray) -> Iterator[np.ndarray]:
        return map(self.rows, np.split(places, range(_ROWS_AT_ONCE, len(places), _ROWS_AT_ONCE)))


def surprise(latest: np.ndarray, whole: np.ndarray, share: float) -> np.ndarray:
    """The log likelihood ratio of `latest` among `whole`, where `share` is expected. It is 0 unless they are more."""
    found = (latest / whole).clip(share, 1 - 1e-9)
    return latest * np.log(found / share) + (whole - latest) * np.log((1 - found) / (1 - share))


def new_clumps(likeness: Likeness, is_latest: np.ndarray) -> list[np.ndarray]:
    """Kulldorff's scan, over each latest complaint's nearest neighbours and each word's uses. The surest first."""
    latest = np.flatnonzero(is_latest)
    if not _FEWEST_NEW <= len(latest) <= likeness.count - _FEWEST_NEW:
        return []
    share = len(latest) / likeness.count
    seeds = [_best_circle(row, is_latest, share) for block in likeness.in_blocks(latest) for row in block]
    seeds += [
        (float(surprise(is_latest[places].sum(), np.array(len(places)), share)), places)
        for places in likeness.holders.values()
        if len(places) >= _FEWEST_NEW
    ]
    grown = [
        _grown(likeness, *seed, is_latest, share) for seed in sorted(seeds, key=lambda one: -one[0])[:_SEEDS_GROWN]
    ]
    clumps: list[np.ndarray] = []
    is_taken = np.zeros(likeness.count, bool)
    for score, members in sorted(grown, key=lambda one: -one[0]):
        is_sure = score >= np.log(len(latest)) + _BEYOND_CHANCE and is_latest[members].sum() >= _FEWEST_NEW
        if is_sure and is_taken[members[is_latest[members]]].mean() < 1 / 3:
            clumps.append(members[~is_taken[members]])
            is_taken[members] = True
    return clumps


def _best_circle(row: np.ndarray, is_latest: np.ndarray, share: float) -> tuple[float, np.ndarray]:
    near = np.flatnonzero(row >= _LEAST_LIKENESS)
    near = near[np.argsort(-row[near], kind="stable")]
    if not len(near):
        return 0.0, near
    scores = surprise(is_latest[near].cumsum(), np.arange(1, len(near) + 1), share)
    # Copies of one wording are all in or all out.
    scores[:-1][row[near[:-1]] - row[near[1:]] < 1e-6] = 0
    return float(scores.max()), near[: scores.argmax() + 1]


def _grown(
    likeness: Likeness, score: float, members: np.ndarray, is_latest: np.ndarray, share: float
) -> tuple[float, np.ndarray]:
    """One wording is a poor centre for an issue that is told in many, so the circle moves to its latest members'."""
    while len(own := members[is_latest[members]]) > 1:
        better, moved = _best_circle(likeness.to_group(own[:_MOST_NEIGHBOURS]), is_latest, share)
        if better <= score:
            break
        score, members = better, moved
    return score, members


def recurring_clumps(likeness: Likeness, places: np.ndarray, most: int) -> list[np.ndarray]:
    """Of these phrases, the largest circle of like ones, then the largest of the rest, and so on."""
    if not len(places):
        return []
    is_near = np.concatenate([rows[:, places] >= _LEAST_RECURRING_LIKENESS for rows in likeness.in_blocks(places)])
    np.fill_diagonal(is_near, True)
    sizes, is_free = is_near.sum(axis=1), np.ones(len(places), bool)
    clumps: list[np.ndarray] = []
    while is_free.any() and len(clumps) < most:
        members = np.flatnonzero(is_near[(sizes * is_free).argmax()] & is_free)
        clumps.append(places[members])
        is_free[members] = False
        sizes -= is_near[:, members].sum(axis=1)
    return clumps
