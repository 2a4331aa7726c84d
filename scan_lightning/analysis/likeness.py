"""What phrases that say the same thing share, such as "cold fries" and "the fries were so cold"."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

import regex

from ..parsing.grammars import grammar_of
from ..records.predictions import Evidence
from .wordlists import A_BIT, NO_WORDLIST, WORDLISTS, Wordlist, unspaced_words

# Words that change how a thing is said, and not what. Negations are not among them.
_FILLER = """
    a an the this that these those my our your their its his her i we you they it he she me us them there here
    is are was were be been being am s re m ve d ll do does did has have had get gets got came come comes arrived
    felt feel feels seemed seems and but or yet though although as of for to at in on with
    very really so too quite pretty rather extremely incredibly absolutely totally completely super just bit little
    always also still again even all far way much about nearly almost
"""
# Digits are no part of a word, so "waited 40 minutes" is like "waited 8 minutes". Spelling a number changes nothing.
_NUMBERS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million
"""
_IGNORED = frozenset((_FILLER + _NUMBERS).split())
_WORD = re.compile(r"[^\W\d_]+")
# In many scripts a vowel is a mark.
_MARKED_WORD = regex.compile(r"[\p{L}\p{M}]+")
_UNSPACED = ("zh", "ja")
_CONTRACTED_NOT = re.compile(r"\b(?:cannot|can not|(?:ca|wo)n['’]t|will not)\b|n['’]t\b")
# After "too", these are the complaint itself.
_AMOUNT = re.compile(r"\btoo (much|little|far)\b")
_NEGATIONS = frozenset({"not", "no", "never"})
# A complaint made only of these says that something was wrong, and not what.
_BARE_VERDICT = """
    bad poor terrible horrible awful worst good great ok okay best mediocre average meh disappointed disappointment
    impressed impressive unimpressed underwhelmed overrated unhappy satisfied dissatisfied avoid hate like love waste
    recommend return go going come back will would could should can probably definitely ever any anyone longer soon
    place restaurant hotel product item app experience visit overall sure doubt think see reason wont dine eat big huge
    total thrilled expected unfortunately sadly sorry better what time find
"""
# A clause ends at these. A colon ends none, since "Food: 1/5" is one remark.
_MARKS = r"[.,](?!\d)|[!?;|()\n\r…•¡¿。，、；！？（）،؛؟]|\s[-–—]+\s|--|—"
_LOOSE_END = re.compile(r"\b(?:a|an|the|too|very|of|(?:is|are|was|were|did|do|does) ?(?:not|n['’]t))$", re.IGNORECASE)
# How far from a phrase its clause's ends are looked for, in characters.
_REACH = 120


def clause_around(item: Evidence, text: str, language: str | None = None) -> str:
    """Evidence is as short as it can be, and may stop within a word. A reader needs the whole clause.

    Here and below, a `language` of None is English.
    """
    start, end, clause_end = max(item.start - _REACH, 0), item.end + _REACH, _clause_end(language)
    before = [mark.end() for mark in clause_end.finditer(text, start, item.start)]
    after = clause_end.search(text, item.end - 1, end)
    clause = text[before[-1] if before else start : after.start() if after else end]
    return " ".join(clause.split()).strip('.,;:!-*•"“”«»„「」： ')


@cache
def _clause_end(language: str | None) -> re.Pattern[str]:
    if language is None:
        joints = r"\b(?:but|and|although|though|however|yet|whereas|while|except)\b"
    elif language in _UNSPACED:
        joints = "但是?|不[过過]|可是|而且|然而|けれども?|けど|しかし|(?<=[すた])が"
    else:
        grammar = grammar_of(language)
        joints = rf"\b(?:{'|'.join(sorted({'and', *grammar.contrasts, *grammar.conjunctions}))})\b(?![-'’])"
    return re.compile(f"{_MARKS}|{joints}", re.IGNORECASE)


def breaks_off(clause: str, language: str | None = None) -> bool:
    """As "the service was not" does, which means nothing without the clause before it."""
    return language is None and bool(_LOOSE_END.search(clause, max(len(clause) - 10, 0)))


def likeness(item: Evidence, clause: str, language: str | None = None) -> frozenset[str]:
    """The stems of the words that matter, in any order. Empty if none does."""
    words = item.text
    if item.target and item.opinion:
        says_what = _stems(item.opinion.text, language) - _NEGATIONS
        words = f"{item.target.text} {item.opinion.text}" if says_what else clause
    # The evidence may leave out the "not" before it.
    return _stems(words, language) | _negations(clause, language) | amounts(clause, language)


def amounts(clause: str, language: str | None = None) -> frozenset[str]:
    if language is None:
        return frozenset(_AMOUNT.findall(clause.casefold()))
    return frozenset({"little"}.intersection(_words(clause, language)))


def opposites(clause: str, language: str | None) -> frozenset[str]:
    """What an encoder overlooks: it finds "too much salt" much like "too little salt"."""
    return amounts(clause) if language is None else amounts(clause, language) | _negations(clause, language)


def names_no_fault(stems: frozenset[str], language: str | None = None) -> bool:
    """As "Not going back" does, which leaves a manager nothing to act on."""
    return stems - _NEGATIONS <= _verdict_stems(language)


def _negations(clause: str, language: str | None) -> frozenset[str]:
    return (_NEGATIONS if language is None else frozenset({"not"})).intersection(_words(clause, language))


@cache
def _verdict_stems(language: str | None) -> frozenset[str]:
    return _stems(_BARE_VERDICT if language is None else _wordlist(language).verdicts, language)


def _stems(text: str, language: str | None) -> frozenset[str]:
    ignored = _IGNORED if language is None else _wordlist(language).filler
    return frozenset(_stem(word, language) for word in _words(text, language) if word not in ignored)


def _words(text: str, language: str | None) -> list[str]:
    """In another language, each negation comes out as "not", and each word for too few as "little"."""
    if language is None:
        return _WORD.findall(_CONTRACTED_NOT.sub(" not", text.casefold()))
    text, known = A_BIT.sub(" ", unicodedata.normalize("NFKC", text).casefold()), _wordlist(language)
    words = unspaced_words(text, language) if language in _UNSPACED else _MARKED_WORD.findall(text)
    return ["not" if word in known.negations else "little" if word in known.scarcity else word for word in words]


def _wordlist(language: str) -> Wordlist:
    return WORDLISTS.get(language, NO_WORDLIST)


@lru_cache(maxsize=50_000)
def _stem(word: str, language: str | None) -> str:
    if language is None:
        return _stemmer("english")(word)
    name = _wordlist(language).stemmer
    return word if name is None or word in ("not", "little") else _stemmer(name)(word)


@cache
def _stemmer(name: str) -> Callable[[str], str]:
    import snowballstemmer  # loads thirty languages

    return snowballstemmer.stemmer(name).stemWord
