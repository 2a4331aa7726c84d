"""A column of ratings as numbers, however they are written."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Literal, Self

from ...errors import UserError
from ...reading.wording import quoted

Unit = Literal["stars", "points", "percentage points"]

_NUMBER = r"[+-]?\d{1,3}(?:[.,]\d+)?"
_OUT_OF = re.compile(rf"({_NUMBER}) ?(?:/|out of|of|von|sur|de|su|van|из) ?(\d{{1,3}})(?:[.,]0)?(?![\d/.-])")
# One number among words or signs, as in "Rated 4 stars" or "5 - Very satisfied".
_ONE_NUMBER = re.compile(rf"\D*?({_NUMBER})\D*")
_STARS = re.compile(r"[★⭐*☆✩ \ufe0f]+(1⁄2)?[☆✩ ]*")
_STAR_WORD = re.compile(r"[ _-]?stars?$")
_WORDS = {
    1: "one, terrible, very poor, very bad, very dissatisfied, very unsatisfied, extremely dissatisfied, very unlikely",
    2: "two, poor, bad, dissatisfied, unsatisfied, somewhat dissatisfied, unlikely",
    3: "three, fair, average, ok, okay, neutral, neither satisfied nor dissatisfied",
    4: "four, good, satisfied, somewhat satisfied, likely",
    5: "five, excellent, great, very satisfied, extremely satisfied, very likely",
    4.5: "very good",
    # The mean of these three is the Net Promoter Score.
    -100: "detractor, detractors",
    0: "passive, passives",
    100: "promoter, promoters",
}
_GRADES = {word: float(grade) for grade, words in _WORDS.items() for word in words.split(", ")}
_YES = (
    "yes, y, true, recommended, recommend, would recommend, up, thumbs up, like, liked, positive, 👍, ja, oui, sí, si"
)
_NO = (
    "no, n, false, not recommended, would not recommend, down, thumbs down, dislike, disliked, negative, 👎, nein, non"
)
_ANSWERS = dict.fromkeys(_YES.split(", "), 1.0) | dict.fromkeys(_NO.split(", "), 0.0)
_NO_RATING = {"", "-", "n/a", "na", "nan", "none", "null"}


def read_rating(text: str) -> tuple[float, float | None] | None:
    """The rating, and what it is out of if the cell says."""
    key = unicodedata.normalize("NFKC", text).casefold().replace("−", "-").strip(" .")
    if (word := _STAR_WORD.sub("", key).replace("_", " ")) in _GRADES or word in _ANSWERS:
        return _GRADES.get(word, _ANSWERS.get(word, 0.0)), None
    if stars := _STARS.fullmatch(key):
        return sum(map(key.count, "★⭐*")) + 0.5 * bool(stars[1]), None
    if (match := _OUT_OF.search(key)) and not re.search(r"\d", key[: match.start()]):
        value, top = float(match[1].replace(",", ".")), float(match[2])
        return (value, top) if 0 <= value <= top and top else None
    return (float(match[1].replace(",", ".")), None) if (match := _ONE_NUMBER.fullmatch(key)) else None


@dataclass(frozen=True)
class Scale:
    """The ratings of one column, by their text. `notes` say how they were understood."""

    column: str
    values: dict[str, float]
    unit: Unit
    notes: list[str]

    @classmethod
    def of(cls, column: str, cells: Counter[str]) -> Self:
        filled = Counter({text: count for text, count in cells.items() if text.casefold() not in _NO_RATING})
        values = _without_codes(_on_one_scale(filled), filled)
        unread = [text for text in filled if text not in values]
        if 2 * sum(filled[text] for text in values) <= filled.total():
            found = f"It has {quoted(unread[0])}" if unread else "It is empty in every row with a text"
            raise UserError(
                f"The column {column!r} does not hold ratings. {found}, and a rating is like 4, 4/5, 4 stars or yes."
            )
        low, high = min(values.values()), max(values.values())
        if low == high:
            raise UserError(
                f"Every rating in the column {column!r} is {low:g}, so no complaint can be seen to cost any."
            )
        is_yes_or_no = set(values.values()) == {0, 1}
        unit: Unit = "percentage points" if is_yes_or_no else "stars" if low >= 0 and high < 6 else "points"
        notes = [f"Ratings in {column!r} {'are yes or no' if is_yes_or_no else f'run from {low:g} to {high:g}'}."]
        faults = [f"{blank:,} blank"] if (blank := cells.total() - filled.total()) else []
        if unread:
            faults.append(f"{sum(filled[text] for text in unread):,} could not be read, such as {quoted(unread[0])}")
        if faults:
            notes.append(f"Ratings: {' and '.join(faults)}. Those reviews count in the totals, and in no cost.")
        return cls(column, values, unit, notes)

    @property
    def subject(self) -> str:
        return "the share who say yes" if self.unit == "percentage points" else "the average rating"

    def number(self, difference: float) -> str:
        """A difference of ratings, without its unit."""
        text = f"{100 * difference:.1f}" if self.unit == "percentage points" else f"{difference:.2f}"
        return (text.lstrip("-") if float(text) == 0 else text).replace("-", "−")

    def level(self, mean: float) -> str:
        return self.number(mean) + "%" * (self.unit == "percentage points")


def _on_one_scale(cells: Counter[str]) -> dict[str, float]:
    """Of "4/5" and "8/10" in one column, the rarer form is scaled to the commoner."""
    read = {text: rating for text in cells if (rating := read_rating(text))}
    tops: Counter[float] = Counter()
    for text, (_, top) in read.items():
        tops[top or 0] += cells[text] * bool(top)
    usual = max(tops, key=tops.__getitem__, default=0)
    return {text: value * usual / top if top else value for text, (value, top) in read.items()}


def _without_codes(values: dict[str, float], cells: Counter[str]) -> dict[str, float]:
    """Surveys write 9, 99 or -1 for "no answer", well apart from the scale."""
    for top in (5, 10):
        outside = {value for value in values.values() if not 0 <= value <= top}
        within = {text: value for text, value in values.items() if value not in outside}
        are_apart = all(value < 0 or value > top + 3 for value in outside) and 10 not in outside
        if are_apart and len(outside) <= 2 and len(set(within.values())) > 3:
            return within
    return values
