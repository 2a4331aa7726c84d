"""A fair sample of a file's complaints, in bounded memory, with room of its own for the latest periods."""

import hashlib
import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from ..records.predictions import Evidence, Prediction
from .particulars import is_catch_all
from .periods import Period

# Each complaint of the sample is encoded once more, which must stay a small part of reading the file.
_MOST_LATEST, _MOST_EARLIER, _MOST_UNCATEGORISED = 1500, 3000, 1000
# Days and weeks are too short for anything rare to recur in.
_PERIODS_TOGETHER: dict[Period | None, int] = {"day": 7, "week": 4}
_MOST_PERIODS = 10
_SENTENCE_END = re.compile(r"[.!?](?!\w)|[\n\r|。！？…]|\b(?:but|although|however|whereas)\b", re.IGNORECASE)
_LONGEST, _REACH = 240, 100


class Complaint(NamedTuple):
    """`lot` is a random number, and `category` is None for one that fits none. `start` is an offset into its review."""

    lot: int
    review: int
    start: int
    text: str
    period: int
    category: str | None


class _Lottery:
    """Keeps the complaints with the highest lots."""

    def __init__(self, room: int) -> None:
        self.kept: list[Complaint] = []
        self._room = room

    def add(self, complaint: Complaint) -> None:
        (heapq.heappush if len(self.kept) < self._room else heapq.heappushpop)(self.kept, complaint)


class Drawn(NamedTuple):
    """Some complaints, and how many of the file's each stands for."""

    complaints: list[Complaint]
    weight: float


class ComplaintSample:
    def __init__(self, periods: int, unit: Period | None) -> None:
        self._periods, self._unit = periods, unit
        self._reviews: Counter[int] = Counter()
        self._complaints: Counter[int] = Counter()
        self._uncategorised, self._uncategorised_count = _Lottery(_MOST_UNCATEGORISED), 0
        self._dated = _Lottery(_MOST_LATEST + _MOST_EARLIER)
        self._recent: dict[int, _Lottery] = defaultdict(lambda: _Lottery(_MOST_LATEST))

    def add(self, prediction: Prediction, review: int, period: int) -> None:
        self._reviews[period] += 1
        is_dated = self._periods > 1 and period >= 0
        found = [(item.start, item.text, None) for item in prediction.uncategorised]
        for place, (start, text, category) in enumerate([*found, *_others(prediction)] if is_dated else found):
            lot = int.from_bytes(hashlib.blake2b(f"{review} {start}".encode(), digest_size=8).digest())
            complaint = Complaint(lot, review, start, text[:_LONGEST], period, category)
            if place < len(found):
                self._uncategorised.add(complaint)
                self._uncategorised_count += 1
            if is_dated:
                self._complaints[period] += 1
                self._dated.add(complaint)
                if period >= self._periods - _MOST_PERIODS:
                    self._recent[period].add(complaint)

    @property
    def latest_periods(self) -> range:
        """The last period, with those before it while it is short or has only begun. They hold under half the file."""
        counts = [self._reviews[period] for period in range(self._periods)]
        if self._periods < 2 or not any(counts):
            return range(0)
        length = min(_PERIODS_TOGETHER.get(self._unit, 1), self._periods // 2)
        enough = length * median(filter(None, counts)) / 2
        while (
            length < _MOST_PERIODS and sum(counts[-length:]) < enough and 2 * sum(counts[-length - 1 :]) <= sum(counts)
        ):
            length += 1
        return range(self._periods - length, self._periods)

    def uncategorised(self) -> Drawn:
        return _drawn(self._uncategorised.kept, _MOST_UNCATEGORISED, self._uncategorised_count)

    def latest_and_earlier(self) -> tuple[Drawn, Drawn]:
        periods = self.latest_periods
        latest = [complaint for period in periods for complaint in self._recent[period].kept]
        earlier = [complaint for complaint in self._dated.kept if complaint.period not in periods]
        count = sum(self._complaints[period] for period in periods)
        return _drawn(latest, _MOST_LATEST, count), _drawn(earlier, _MOST_EARLIER, self._complaints.total() - count)


def _drawn(kept: Sequence[Complaint], most: int, among: int) -> Drawn:
    """In the order of their words, so that the order of the rows decides no tie."""
    complaints = sorted(heapq.nlargest(most, kept), key=lambda one: (one.text, one.period, one.review))
    return Drawn(complaints, among / len(complaints) if complaints else 1.0)


def _others(prediction: Prediction) -> Iterator[tuple[int, str, str | None]]:
    """A new complaint may well fall in an old category. Each stretch of the text comes once, under its surest."""
    yield from ((item.start, item.text, None) for item in prediction.doubtful)
    spans = [(item.start, item.end) for item in (*prediction.uncategorised, *prediction.doubtful)]
    for aspect in sorted(prediction.mentions, key=lambda aspect: -(aspect.detection or 0)):
        for item in () if is_catch_all(aspect.category) else aspect.evidence:
            if item.polarity == "negative" and not any(start < item.end and item.start < end for start, end in spans):
                start, end = _statement_around(item, prediction.text, spans)
                spans.append((start, end))
                yield start, prediction.text[start:end], aspect.category


def _statement_around(item: Evidence, text: str, others: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """Evidence is as short as it can be, and what happened takes more words."""
    first = max([item.start - _REACH, 0, *(end for _, end in others if end <= item.start)])
    last = min([item.end + _REACH, len(text), *(start for start, _ in others if start >= item.end)])
    before = [mark.end() for mark in _SENTENCE_END.finditer(text, first, item.start)]
    after = _SENTENCE_END.search(text, item.end, last)
    start = before[-1] if before else 0 if first == 0 else item.start
    end = after.start() if after else last if last == len(text) else item.end
    statement = text[start:end]
    return end - len(statement.lstrip(" ,;\t")), start + len(statement.rstrip(" ,;\t"))
