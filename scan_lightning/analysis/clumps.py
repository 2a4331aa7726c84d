"""Complaints that say the same thing: those that are new in the latest period, and those that merely recur."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

import numpy as np

# How much of two complaints' likeness is in their words. The rest is in their meaning.
_OF_WORDS = 0.2
_SAME_COMPLAINT, _SAME_BY_WORDS_ALONE = 0.4, 0.2
_MOST_MEMBERS_READ, _ROWS_AT_ONCE, _SEEDS_GROWN = 160, 256, 150
_FEWEST_NEW, _FEWEST_EARLIER, _FEWEST_RIVALS = 3, 20, 3
# A complaint counts as one if it is this much nearer to its clump than the earlier ones are, at their usual nearness.
_FULL_LEAD, _USUAL_BAR, _LOWEST_BAR, _OF_LOW_BAR = 0.04, 0.25, 0.12, 0.75
# In reviews dealt into months at random, the best clump is worth about 5.
_WORTH_SHOWING, _BEYOND_CHANCE = 3.0, 7.0
_EVENING = 0.35


class NewClump(NamedTuple):
    """`worth` is about the number of latest complaints that are like each other, and like no earlier one."""

    worth: float
    members: np.ndarray

    @property
    def is_sure(self) -> bool:
        return self.worth >= _BEYOND_CHANCE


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
        self._holders = {stem: np.array(places) for stem, places in holders.items()}
        self._lengths = np.sqrt([sum(self.rarity[stem] ** 2 for stem in sorted(own)) or 1 for own in stems])
        self._meanings, self.same = meanings, _SAME_BY_WORDS_ALONE if meanings is None else _SAME_COMPLAINT
        if meanings is not None:
            # All complaints are alike in being complaints. In a handful, the mean would also take what they are about.
            centred = meanings - meanings.sum(axis=0) / (self.count + 20)
            self._meanings = centred / np.linalg.norm(centred, axis=1, keepdims=True).clip(1e-6)

    def rows(self, places: np.ndarray) -> np.ndarray:
        """[places, phrases]."""
        by_words = np.zeros((len(places), self.count), np.float32)
        for row, place in zip(by_words, places.tolist(), strict=True):
            for stem in sorted(self.stems[place]):
                row[self._holders[stem]] += self.rarity[stem] ** 2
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
        return members[np.argsort(-self.to_group(members[:_MOST_MEMBERS_READ])[members], kind="stable")]

    def in_blocks(self, places: np.ndarray) -> Iterator[np.ndarray]:
        return map(self.rows, np.split(places, range(_ROWS_AT_ONCE, len(places), _ROWS_AT_ONCE)))


def evened(meanings: np.ndarray) -> np.ndarray:
    """With less weight on the ways in which complaints commonly differ, so that a rare subject stands out."""
    centred = meanings - meanings.mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    # The fewer the phrases, the less their spread can be trusted.
    floor = (0.2 + meanings.shape[1] / len(meanings)) * variances.mean() + 1e-6
    return centred @ (axes * (variances + floor) ** -_EVENING)


def new_clumps(likeness: Likeness, is_latest: np.ndarray) -> list[NewClump]:
    """Latest complaints that are nearer to each other than the earlier ones come, with any that do. The best first."""
    latest = np.flatnonzero(is_latest)
    if len(latest) < _FEWEST_NEW or likeness.count - len(latest) < _FEWEST_EARLIER:
        return []
    seeds = []
    for place, row in zip(latest, chain.from_iterable(likeness.in_blocks(latest)), strict=True):
        row[place] = 0
        worth, members = _ahead(row, is_latest)
        seeds.append(NewClump(worth, np.union1d(members, place)))
    grown = (_grown(likeness, seed.members, is_latest) for seed in nlargest(_SEEDS_GROWN, seeds, key=itemgetter(0)))
    clumps: list[NewClump] = []
    is_taken = np.zeros(likeness.count, bool)
    for worth, members in sorted(grown, key=itemgetter(0), reverse=True):
        if worth >= _WORTH_SHOWING and is_taken[members].mean() < 1 / 3:
            nearness = likeness.to_group(members[:_MOST_MEMBERS_READ])
            earlier = np.flatnonzero(~is_latest & (nearness >= nearness[members].min()))
            own = np.concatenate([members, earlier])
            clumps.append(NewClump(worth, own[~is_taken[own]]))
            is_taken[own] = True
    return clumps


def _ahead(nearness: np.ndarray, is_latest: np.ndarray) -> NewClump:
    """The bar is set by as many of the nearest earlier complaints as there are for each latest one."""
    earlier = nearness[~is_latest]
    rivals = min(max(round(len(earlier) / is_latest.sum()), _FEWEST_RIVALS), len(earlier))
    bar = max(float(np.partition(earlier, -rivals)[-rivals:].mean()), _LOWEST_BAR)
    members = np.flatnonzero(is_latest & (nearness > bar))
    count = float(np.minimum((nearness[members] - bar) / _FULL_LEAD, 1).sum())
    return NewClump(count * (_USUAL_BAR / bar) ** _OF_LOW_BAR, members)


def _grown(likeness: Likeness, members: np.ndarray, is_latest: np.ndarray) -> NewClump:
    """One wording is a poor centre for an issue that is told in many, so the centre moves to its members'.

    It moves once. With further steps it drifts away to commoner complaints.
    """
    worth = 0.0
    if len(members) > 1:
        worth, members = _ahead(likeness.to_group(members[:_MOST_MEMBERS_READ]), is_latest)
    return NewClump(worth * (len(members) >= _FEWEST_NEW), members)


def recurring_clumps(likeness: Likeness, places: np.ndarray, most: int) -> list[np.ndarray]:
    """Of these phrases, the largest circle of like ones, then the largest of the rest, and so on."""
    if not len(places):
        return []
    is_near = np.concatenate([rows[:, places] >= likeness.same for rows in likeness.in_blocks(places)])
    np.fill_diagonal(is_near, True)
    sizes, is_free = is_near.sum(axis=1), np.ones(len(places), bool)
    clumps: list[np.ndarray] = []
    while is_free.any() and len(clumps) < most:
        members = np.flatnonzero(is_near[(sizes * is_free).argmax()] & is_free)
        clumps.append(places[members])
        is_free[members] = False
        sizes -= is_near[:, members].sum(axis=1)
    return clumps
