"""The complaints that fit no category, and those that are new, in groups that say the same thing."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..parsing.language import other_language
from ..records.categories import Wording
from ..records.predictions import Prediction
from .clumps import Likeness, NewClump, evened, new_clumps, recurring_clumps
from .complaint_sample import Complaint, ComplaintSample
from .key_phrases import key_phrases
from .particulars import is_catch_all, telling_stems
from .periods import Period
from .shares import percent
from .themes import Meanings

_MOST_GROUPS, _MOST_NEW, _EXAMPLES = 12, 5, 5
_LONGEST_LABEL = 70
_FEWEST_FOR_ADVICE, _SHARE_FOR_ADVICE = 20, 0.3


class Example(NamedTuple):
    """`start` and `end` are offsets into the review."""

    review: int
    text: str
    start: int
    end: int


class ComplaintGroup(NamedTuple):
    """Complaints that say the same thing.

    Attributes:
        label: A short and typical one.
        name: With `wording`, a category that would take them.
        in_latest: How many of the `reviews` are from the latest period.
        is_new: Whether several in the latest period are like each other, and like hardly any before.
        category: For a new one, the category that already counts most of it, if any does.
        examples: The most typical first.
        review_numbers: Of those in the sample.
        is_sure: Whether it is new beyond chance, which gives most files a small new group or two.
    """

    label: str
    name: str
    wording: Wording
    reviews: int
    in_latest: int
    is_new: bool
    category: str | None
    examples: list[Example]
    review_numbers: list[int]
    is_sure: bool = False

    @property
    def novelty(self) -> str:
        return "New" if self.is_sure else "Possibly new" * self.is_new

    def to_dict(self) -> dict[str, Any]:
        plain = ("label", "name", "reviews", "in_latest", "is_new", "is_sure", "category")
        words, examples = list(self.wording.other_words), [example.text for example in self.examples]
        return {field: getattr(self, field) for field in plain} | {"words": words, "examples": examples}


class Uncategorised:
    """Counts every review, and groups a sample of their complaints.

    Args:
        periods: Their labels, and `unit` is what they are. Without any, nothing is new.
        meanings: Without it, complaints are put together only by their words.
    """

    def __init__(
        self, periods: Sequence[str] = (), meanings: Meanings | None = None, unit: Period | None = None
    ) -> None:
        self.reviews = 0
        self._complaining = 0
        self._periods, self._meanings, self._unit = list(periods), meanings, unit
        self._sample = ComplaintSample(len(periods), unit)

    def add(self, prediction: Prediction, review: int, period: int = -1) -> None:
        vars(self).pop("groups", None)
        self.reviews += bool(prediction.uncategorised)
        self._complaining += bool(prediction.uncategorised) or any(
            aspect.verdict in ("negative", "mixed") and not is_catch_all(aspect.category)
            for aspect in prediction.mentions
        )
        self._sample.add(prediction, review, period)

    @property
    def latest(self) -> str | None:
        """The periods in which a complaint can be new, in words."""
        if not (periods := self._sample.latest_periods):
            return None
        ends = dict.fromkeys(self._periods[period] for period in (periods[0], periods[-1]))
        return " to ".join("the week of " * (self._unit == "week") + label for label in ends)

    @property
    def is_sampled(self) -> bool:
        """Whether the groups' counts may be scaled up from a sample."""
        return any(drawn.weight > 1 for drawn in (self._sample.uncategorised(), *self._sample.latest_and_earlier()))

    def advice(self) -> str | None:
        if self.reviews < max(_FEWEST_FOR_ADVICE, _SHARE_FOR_ADVICE * self._complaining):
            return None
        return (
            f"{percent(self.reviews / self._complaining)} of the reviews that complain have a complaint that fits none "
            "of these categories. “Find more” in the app, or the discover command, proposes some from the reviews."
        )

    @cached_property
    def groups(self) -> list[ComplaintGroup]:
        """The new ones, the surest first, and then the largest of those that fit no category."""
        latest, earlier = self._sample.latest_and_earlier()
        loose = self._sample.uncategorised()
        dated = latest.complaints + earlier.complaints
        complaints = list(dict.fromkeys(dated + loose.complaints))
        if not complaints:
            return []
        languages = [other_language(one.text) for one in complaints]
        language = Counter(languages).most_common(1)[0][0]
        # A phrase is often too short to tell its language by.
        stems = [telling_stems(one.text, own or language) for one, own in zip(complaints, languages, strict=True)]
        vectors = self._vectors([one.text for one in complaints], are_english=language is None)
        new = _new_among(stems[: len(dated)], vectors, len(latest.complaints))
        likeness, shown = Likeness(stems, vectors), {place for clump in new for place in clump.members.tolist()}
        rest = set(loose.complaints).difference(complaints[place] for place in shown)
        places = np.flatnonzero([one in rest for one in complaints])

        def group(members: np.ndarray, weights: tuple[float, float], is_new: bool) -> ComplaintGroup:
            ranked = [complaints[place] for place in likeness.typical_first(members)]
            return self._group(ranked, weights, is_new, likeness, language)

        old = recurring_clumps(likeness, places, _MOST_GROUPS - len(new))
        recurring = [group(clump, (loose.weight, loose.weight), False) for clump in old]
        recurring.sort(key=lambda one: -one.reviews)
        weights = latest.weight, earlier.weight
        return [group(clump.members, weights, True)._replace(is_sure=clump.is_sure) for clump in new] + recurring

    def _vectors(self, texts: Sequence[str], are_english: bool) -> np.ndarray | None:
        places = {text: place for place, text in enumerate(dict.fromkeys(texts))}
        vectors = self._meanings(list(places), are_english) if self._meanings else None
        return None if vectors is None else vectors[[places[text] for text in texts]]

    def _group(
        self, ranked: list[Complaint], weights: tuple[float, float], is_new: bool, among: Likeness, language: str | None
    ) -> ComplaintGroup:
        periods = self._sample.latest_periods
        reviews = {one.review for one in ranked}
        recent = {one.review for one in ranked if one.period in periods}
        in_latest = round(weights[0] * len(recent))
        category, count = Counter(one.category for one in ranked).most_common(1)[0]
        shown = [one for one in ranked if one.period in periods] if is_new else ranked
        distinct = list({one.text.casefold(): one for one in reversed(shown)}.values())
        examples = sorted(distinct, key=shown.index)[:_EXAMPLES]
        texts = [" ".join(one.text.split()) for one in examples]
        label = next((text for text in texts if len(text) <= _LONGEST_LABEL), min(texts, key=len))
        name, *words = key_phrases([one.text for one in shown], among.rarity, language) or [label]
        return ComplaintGroup(
            label=label,
            name=name,
            wording=Wording(tuple(words)),
            reviews=in_latest + round(weights[1] * len(reviews - recent)),
            in_latest=in_latest,
            is_new=is_new,
            category=category if 2 * count > len(ranked) else None,
            examples=[Example(one.review, one.text, one.start, one.start + len(one.text)) for one in examples],
            review_numbers=sorted(reviews),
        )


def _new_among(stems: list[frozenset[str]], vectors: np.ndarray | None, latest: int) -> list[NewClump]:
    """The `latest` come first."""
    if not latest:
        return []
    likeness = Likeness(stems, None if vectors is None else evened(vectors[: len(stems)]))
    return new_clumps(likeness, np.arange(len(stems)) < latest)[:_MOST_NEW]
