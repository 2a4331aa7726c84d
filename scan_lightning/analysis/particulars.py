"""Telling a remark about something particular from a verdict on the whole."""

import re
from functools import lru_cache

from ..parsing.language import other_language
from ..records.predictions import Evidence
from .likeness import likeness, names_no_fault

# A name that is made only of these takes any remark, and so says nothing of it.
_CATCH_ALL = """
    overall general generally other others misc miscellaneous anecdotes
    allgemein gesamteindruck sonstiges général générale autre autres otros otro geral outros generale altro algemeen
    overig 总体 整体 其他 全体 総合 その他
"""
_BESIDE_CATCH_ALL = "in and or the experience impression satisfaction verdict opinion rating comments feedback"
# Words that tell a listener nothing of what went wrong, beside those of a bare verdict.
_VAGUE = """
    what when why how who which if than then because from by out up off down over after before now once only one thing
    things something anything nothing everything some other else more most less least lot well no yes oh wow ugh
    make made take took know say said tell want wanted wish try tried give gave buy bought purchase use used work
    went gone thought guess hope hoped hoping expect expectations believe mean need worth money star stars review
    reviews people day today last first next whole entire bother skip stay away elsewhere somewhere shame sad pity
    fan special wrong disaster joke junk garbage crap sucks sucked useless nasty worse lousy meal dinner lunch night
    anytime second favorite favourite enjoy particular particularly memorable frustrating annoying opinion plan kinda
    somewhat maybe perhaps apparently simply honestly actually received choose chose unacceptable
    until till unless since while without within through into onto during around between against across along behind
    however whether where either neither each every many few such already instead upon per via
    don didn doesn wasn isn won wouldn couldn
"""


@lru_cache(1024)
def is_catch_all(name: str) -> bool:
    words = set(re.findall(r"\w+", name.casefold())).difference(_BESIDE_CATCH_ALL.split())
    return bool(words) and words.issubset(_CATCH_ALL.split())


def stems_of(phrase: str, language: str | None) -> frozenset[str]:
    """A `language` of None is English."""
    return likeness(Evidence(phrase, 0, len(phrase), 1.0, "negative"), phrase, language)


def telling_stems(phrase: str, language: str | None) -> frozenset[str]:
    """Those that say what a complaint is about."""
    return frozenset(stem for stem in stems_of(phrase, language) if _is_telling(stem, language))


def is_particular(phrase: str, review: str) -> bool:
    """Unlike "never again" and "what a waste of money", which leave a manager nothing to act on."""
    return bool(telling_stems(phrase, other_language(review)))


@lru_cache(50_000)
def _is_telling(stem: str, language: str | None) -> bool:
    return not (names_no_fault(frozenset({stem}), language) or (language is None and stem in _vague_stems()))


@lru_cache(1)
def _vague_stems() -> frozenset[str]:
    return stems_of(_VAGUE, None)
