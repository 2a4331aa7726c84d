"""Headings such as "Cons:", and the lines that each holds for."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex

from ...reading.sides import AGAINST, BARELY_AGAINST, BARELY_IN_FAVOUR, IN_FAVOUR, side_of_heading
from ...records.labels import Polarity
from . import other_languages as others
from .placeholders import denial_in

_CLOSING = (
    r"overall|(?:final )?verdict|(?:in )?summary|(?:in )?conclusion|bottom line|tl;?dr|final thoughts|update|edit|tips?"
    r"|notes?|neutral|advice to management|other thoughts"
    rf"|{others.CLOSING}"
)
_IN_LINE = "(?:dis)?liked|(?:dis)?likes|positives|negatives|overall|verdict|summary|conclusion"
_FRAME = r"[ \t\xa0\u202f*_#=\[\](){}<>~【】■◆-]{0,12}"
_STARTS_LINE, _STARTS_SENTENCE = rf"(?<=^|\n){_FRAME}", rf"(?<=^|[\n.!?;|。！？；]){_FRAME}"
_OTHER_NAMES = f"{others.AGAINST}|{others.IN_FAVOUR}"
_NAMES = f"{AGAINST}|{IN_FAVOUR}|{_OTHER_NAMES}|{_CLOSING}"
_BARE_NAMES = f"{BARELY_AGAINST}|{BARELY_IN_FAVOUR}|{others.BARELY_AGAINST}|{others.BARELY_IN_FAVOUR}"
_NAME = rf"(?P<name>(?i:{_NAMES}))"
# It is slow to compile, so that waits for a text that may have one.
_HEADING = (
    rf"{_STARTS_SENTENCE}(?P<name>(?i:{_NAMES}|{_BARE_NAMES}))\??{_FRAME}[:：][*_]{{0,2}}"
    # Chinese and Japanese need no stop or space before one, and often put it in brackets.
    rf"|(?:(?<=[ ，,])(?=\p{{Lu}})|(?<![不的没])(?=[\p{{Han}}\p{{Katakana}}]))(?P<name>(?i:{_OTHER_NAMES})) ?[:：]"
    rf"|【(?P<name>{_OTHER_NAMES}|{others.CLOSING})】[:：]?"
    rf"|{_STARTS_LINE}{_NAME}(?:{_FRAME}(?=\n)| [–—·] |(?= - ))"
    # A thumb on its own is a verdict.
    rf"|{_STARTS_LINE}(?P<name>👍(?=(?s:.){{1,999}}👎)|👎(?<=👍(?s:.){{2,999}}))"
    rf"|{_STARTS_SENTENCE}(?=(?i:what) ){_NAME}\?"
    rf"|{_STARTS_SENTENCE}(?P<name>(?i:pros|cons|(?:dis)?liked))(?: ?[–—·] |(?= ?- )| \.\.\.)"
    # With no stop before it, a capital marks it. "The pros and cons:" is not one.
    rf"|(?<=(?<!\b(?i:and|or|&|no|the|of|some|any|few)) )(?:(?P<name>(?i:pros|cons)|(?=\p{{Lu}})(?i:{_IN_LINE})) ?:"
    r"|(?P<name>Pros|PROS|Cons|CONS) (?=[–—-] ))"
    # With no mark at all, only the pair is sure.
    r"|(?<=^\s{0,9})(?P<name>Pros|PROS) (?!and|&|or|vs)(?=.{1,999} (?:Cons|CONS) )"
    r"|(?P<name>Cons|CONS)(?<=\b(?:Pros|PROS)\b.{1,999}(?<!\b(?i:and|or|&|no|the|vs)) ....) (?!(?:are|of|to|include)\b)"
)
_compiled = cache(regex.compile)
_HINT = regex.compile(r"[:：【\n?·👍]|[–—-] |Cons|CONS")
_BULLET = r"[-–*+·•◦▪●►➤・✓✔✗✘❌✅]"
# A list that has lost its line breaks still repeats its bullet.
_ITEM = regex.compile(
    rf"[ \t]*(?:(?P<bullet>{_BULLET})\ufe0f?[ \t]*(?P<words>(?:(?! (?P=bullet) )[^\n•])*)"
    r"|(?P<bullet>\d\d?[.)](?!\d))?[ \t]*(?P<words>[^\n•]*))\n?"
)


class Section(NamedTuple):
    """A span of a text. `is_item` is false for a line that may be the review going on, and not one of the list."""

    start: int
    end: int
    side: Polarity | None = None
    is_item: bool = True


def find_sections(lines: str, side: Polarity | None) -> Iterator[Section]:
    """All but the headings themselves. `side` is that of the text's column, and holds until the first heading."""
    headings = list(_compiled(_HEADING).finditer(lines)) if _HINT.search(lines) else []
    start, is_column = 0, True
    for heading in headings:
        next_side = side_of_heading(heading["name"]) or _other_side(heading["name"])
        if side is None and next_side is None:
            continue
        yield from _under(lines, start, heading.start(), side, is_column)
        # "Overall" is a word that the model should read.
        start, side, is_column = heading.end() if next_side else heading.start(), next_side, False
    yield from _under(lines, start, len(lines), side, is_column)


def _other_side(name: str) -> Polarity | None:
    if _compiled(f"(?i){others.AGAINST}|{others.BARELY_AGAINST}").fullmatch(name):
        return "negative"
    return "positive" if _compiled(f"(?i){others.IN_FAVOUR}|{others.BARELY_IN_FAVOUR}").fullmatch(name) else None


def _under(lines: str, start: int, end: int, side: Polarity | None, is_column: bool) -> Iterator[Section]:
    denied, still_holds = denial_in(lines[start:end]) if side else (0, False)
    start += denied
    if not still_holds:
        yield Section(start, end)
        return
    first = None
    has_gap = False
    for item in _ITEM.finditer(lines, start, end):
        if not item["words"].strip():
            has_gap = first is not None
            continue
        is_first, first = first is None, first or item
        if not (is_column or is_first or item["bullet"]) and (has_gap or first["bullet"]):
            yield Section(item.start(), end)
            return
        is_listed = is_first or bool(item["bullet"]) or first.start() > start or is_column
        yield Section(item.start("words"), item.end("words"), side, is_listed)
        has_gap = False
