"""Scores written in a review, such as "Food: 1/5"."""

from typing import NamedTuple

import regex

from ...records.labels import Polarity
from ...records.predictions import Span

_NUMBER = r"\d{1,3}(?:[.,]\d)?"
_SCORE = regex.compile(
    r"(?:(?<=(?:^|[\n.!?|,;•·(。，；]|\s[-*/]|^[-*])[ \t*]{0,9})"
    r"|\G[ \t]{1,9}|(?<=\p{Ll} )(?=\p{Lu}\p{L}{1,20}: ))"
    r"(?P<name>\p{L}{2,20}(?:(?:[ /-]| & )\p{Ll}{2,20}|(?<=\p{Lu}\p{L}{1,20})(?:[ /-]| & )\p{Lu}\p{L}{1,20}){0,2})"
    r"(?:[ *]{0,3}(?P<colon>[:：=]|[–—-](?= ))[ *\t]{0,9}| (?P<bracket>\()?)"
    rf"(?P<score>(?P<value>{_NUMBER})(?: ?(?:/|out of|de|sur|von|van|su) ?(?P<scale>5|10|100)(?: stars?)?"
    r"|(?P<unit> ?(?:stars?|[★⭐])))?"
    r"|(?P<stars>[★⭐☆✩\ufe0f]{1,20}))(?(bracket)\))(?![\w/%★⭐☆✩]|[.,:-]\d)"
)
_HINT = regex.compile(r"[:：=–—-][ *\t]{0,9}\d|\d ?(?:/|out of|star)|[★⭐☆]")
_ENDS = regex.compile(r"[ \t]*(?:$|[\n.!|,;:•·)。，；]|[–—/-] )|[ \t]+\p{Lu}")
# A number after one of these is a date, a count or a size. One after a word of a sentence is for the model to read.
_NOT_RATED = frozenset(
    """
    date visited stayed arrived ordered delivered update updated edit day days night nights guests people adults
    children kids party group age size qty quantity number table floor step part version season episode hours minutes
    i we it they you he she this that is was were are on in at to from about only just an my give gave giving not but
    fecha noches personas mesa nuits personnes datum nächte personen tisch nachten
    """.split()  # noqa: SIM905
)
# A bare number is a score only in a list that has one of these, or that is long.
_OFTEN_RATED = frozenset(
    """
    food service atmosphere ambience ambiance location cleanliness value staff quality comfort taste overall rating
    graphics story gameplay design delivery performance support
    comida servicio ambiente cuisine essen eten sfeer cibo servizio serviço 口味 服务 环境 食事 サービス 雰囲気
    """.split()  # noqa: SIM905
)
_LONG_LIST = 3
# As shares of the scale. So 2/5 and 4/10 are complaints, and 3/5 is neutral.
_HIGHEST_NEGATIVE, _LOWEST_POSITIVE = 0.4, 0.7


class Score(NamedTuple):
    name: Span
    score: Span
    end: int
    polarity: Polarity


def find_scores(lines: str) -> list[Score]:
    if not _HINT.search(lines):
        return []
    found = [item for item in _SCORE.finditer(lines) if _is_label(item, lines)]
    bare = [item for item in found if _is_bare(item)]
    names = {word for item in found for word in item["name"].lower().split()}
    if len(bare) < _LONG_LIST and names.isdisjoint(_OFTEN_RATED):
        found = [item for item in found if not _is_bare(item)]
    usual_scale = (
        10 if any(_value(item) > 5 or item["scale"] == "10" for item in found if item["scale"] != "100") else 5
    )
    shares = [_value(item) / (_scale(item) or usual_scale) for item in found]
    return [
        Score(item.span("name"), item.span("score"), item.end(), _polarity(share))
        for item, share in zip(found, shares, strict=True)
        if share <= 1
    ]


def _is_label(item: regex.Match, lines: str) -> bool:
    if not _NOT_RATED.isdisjoint(item["name"].lower().split()):
        return False
    stands_alone = _ENDS.match(lines, item.end()) is not None
    if _is_bare(item):
        return bool(item["colon"]) and stands_alone and _value(item) <= 10
    if item["colon"]:
        return stands_alone or not item["unit"]  # "Hotel: 4 star but shabby"
    # With no colon, "Loved it ⭐⭐" and "Solid 4/5" are whole verdicts, and "Hotel 4 stars" is a class.
    return stands_alone and bool(item["scale"] or item["stars"]) and _is_noun(item, lines)


def _is_noun(item: regex.Match, lines: str) -> bool:
    """As far as its form can tell: it is a usual one, or one of several that are scored."""
    is_listed = (
        len(regex.findall(r"\d/(?:5|10)\b|[★⭐☆\ufe0f]+", lines[max(item.start() - 40, 0) : item.end() + 40])) > 1
    )
    return is_listed or item["name"].lower().removeprefix("the ") in _OFTEN_RATED


def _is_bare(item: regex.Match) -> bool:
    return not (item["scale"] or item["unit"] or item["stars"])


def _value(item: regex.Match) -> float:
    return sum(map(item["stars"].count, "★⭐")) if item["stars"] else float(item["value"].replace(",", "."))


def _scale(item: regex.Match) -> int | None:
    if item["stars"]:
        return 10 if len(item["stars"].replace("\ufe0f", "")) > 5 else 5
    return int(item["scale"]) if item["scale"] else 5 if item["unit"] else None


def _polarity(share: float) -> Polarity:
    return "negative" if share <= _HIGHEST_NEGATIVE else "positive" if share >= _LOWEST_POSITIVE else "neutral"
