"""The complaints and praise that recur: phrases with like words, put together with those that mean the same."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np

from ..parsing.language import other_language
from ..parsing.reviews.passages import find_passages
from ..records.labels import Polarity
from ..records.predictions import Aspect, Evidence
from .likeness import breaks_off, clause_around, likeness, names_no_fault, opposites

# From phrases, and whether they are English, to unit vectors [phrases, hidden], or None from a model that has none.
Meanings = Callable[[Sequence[str], bool], np.ndarray | None]
# Under the starter's encoder, "slow service" and "terrible service" have a cosine of 0.75, and "high prices" and
# "expensive" 0.79.
_SAME_MEANING = 0.78
# The multilingual encoder puts many unlike faults above 0.8, and counting two as one is the worse mistake.
_SAME_MEANING_ELSEWHERE = 0.88
# Only the commonest and shortest wordings are compared by meaning, so that it costs a small part of reading the file.
_FEWEST_COMPARED, _MOST_COMPARED, _REVIEWS_PER_WORDING = 60, 1000, 10


@dataclass(slots=True)
class Theme:
    """Like phrases of one polarity about one category. `wording` is the shortest clause of the commonest of them."""

    category: int
    polarity: Polarity
    wording: str
    review_numbers: list[int] = field(default_factory=list)
    other_language: str | None = None

    @property
    def reviews(self) -> int:
        return len(self.review_numbers)


class Themes:
    """Numbers the themes as they come up."""

    def __init__(self, meanings: Meanings | None = None) -> None:
        self._meanings = meanings
        self._found: list[Theme] = []
        self._numbers: dict[tuple[int, Polarity, str], int] = {}

    def add(self, category: int, aspect: Aspect, text: str, review: int) -> list[int | None]:
        """Count one review's phrases on a category, and give the theme of each that agrees with the verdict."""
        vars(self).pop("leaders", None)
        sides = ("positive", "negative") if aspect.mixed else {aspect.polarity} - {"neutral"}
        numbers = [self._number(category, item, text) if item.polarity in sides else None for item in aspect.evidence]
        for number in set(numbers):
            if number is not None:
                self._found[number].review_numbers.append(review)
        return numbers

    def _number(self, category: int, item: Evidence, text: str) -> int | None:
        language = _language_read(text) if other_language(text) or other_language(item.text) else None
        clause = clause_around(item, text, language)
        stems = likeness(item, clause, language)
        is_bare_verdict = item.polarity == "negative" and names_no_fault(stems, language)
        if not stems or is_bare_verdict or breaks_off(clause, language):
            return None
        number = self._numbers.setdefault((category, item.polarity, " ".join(sorted(stems))), len(self._found))
        if number == len(self._found):
            self._found.append(Theme(category, item.polarity, clause, other_language=language))
        elif len(clause) < len(self._found[number].wording):
            self._found[number].wording = clause
        return number

    @cached_property
    def leaders(self) -> dict[int, int]:
        """For each theme that means the same as a commoner one, the number of that one."""
        found = self._found
        ranked = sorted(range(len(found)), key=lambda number: (-found[number].reviews, len(found[number].wording)))
        reviews = max((theme.review_numbers[-1] for theme in found), default=0)
        most = min(max(reviews // _REVIEWS_PER_WORDING, _FEWEST_COMPARED), _MOST_COMPARED)
        complaints = [number for number in ranked if found[number].polarity == "negative"]
        # Praise is most of a file and matters less, so it gets room of its own, but only once it recurs.
        praise = [number for number in ranked if found[number].polarity == "positive" and found[number].reviews > 1]
        compared = complaints[:most] + praise[:most]
        # The two encoders' vectors cannot be compared.
        english = [number for number in compared if found[number].other_language is None]
        others = [number for number in compared if found[number].other_language]
        return dict([*self._led(english, are_english=True), *self._led(others, are_english=False)])

    def _led(self, compared: list[int], are_english: bool) -> Iterator[tuple[int, int]]:
        wordings = [self._found[number].wording for number in compared]
        vectors = self._meanings(wordings, are_english) if self._meanings and compared else None
        if vectors is None:
            return
        leading: dict[object, list[int]] = defaultdict(list)
        for place, number in enumerate(compared):
            theme = self._found[number]
            rivals = leading[theme.category, theme.polarity, opposites(theme.wording, theme.other_language)]
            cosines = vectors[rivals] @ vectors[place]
            if cosines.max(initial=0) >= (_SAME_MEANING if are_english else _SAME_MEANING_ELSEWHERE):
                yield number, compared[rivals[cosines.argmax()]]
            else:
                rivals.append(place)

    def recurring(self) -> dict[int, Theme]:
        """Those in more than one review, by their leader's number, the most frequent first."""
        reviews: dict[int, set[int]] = defaultdict(set)
        for number, theme in enumerate(self._found):
            reviews[self.leaders.get(number, number)].update(theme.review_numbers)
        repeated = sorted((number for number, own in reviews.items() if len(own) > 1), key=lambda at: -len(reviews[at]))
        return {number: replace(self._found[number], review_numbers=sorted(reviews[number])) for number in repeated}


@lru_cache(1)
def _language_read(text: str) -> str | None:
    """That of the reviewer's words, as the predictor saw them: a reply, or a translation's original, may differ."""
    return other_language(" ".join(passage.words.text for passage in find_passages(text)))
