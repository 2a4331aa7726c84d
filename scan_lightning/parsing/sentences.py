"""Sentence boundaries, by rule."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..records.predictions import Span
from .breaks import BULLETS, EMOJI, LINE_BREAK_MARKUP, SENTENCE_OPENERS
from .grammars import grammar_of

# Chart parsing is cubic in the words, and benepar's encoder ends at 510.
MAX_SENTENCE_WORDS = 150
_TERMINATORS = frozenset(".!?。！？؟।")
_CJK_TERMINATORS = frozenset("。！？")
_CLOSERS = frozenset(")]}\"'”’»」』）】》")
# German closes a quotation with the marks that open one elsewhere.
_OTHER_CLOSERS = frozenset("“‘«")
_BEFORE_ORDINAL = frozenset({"am", "im", "vom", "zum", "zur", "beim", "der", "die", "das", "den", "dem", "ab", "jeden"})
_CLAUSE_BREAKS = frozenset({",", ";", ":", "，", "、", "；", "and", "but"})
# spaCy keeps most abbreviations whole, but cuts the full stop from these.
_ABBREVIATIONS = frozenset(
    {"approx", "ave", "blvd", "esp", "etc", "hr", "hrs", "incl", "lb", "lbs", "min", "mins", "oz", "prob", "rd", "st"}
)
_MAY_END_A_SENTENCE = frozenset({"…", "a.m.", "p.m."})
_NUMBER_PREFIXES = frozenset({"no", "nos", "nr", "num", "vol", "rm", "apt", "tel", "ext"})
_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_EMOTICON = re.compile(r"[:;=]-?[()DPp]+|<3")
_LIST_MARKERS = frozenset({"-", "–", "*", "+", "·"})
_LIST_WORDS = 40  # how far to look for the other items of a list
_HEADINGS = frozenset(
    {"pro", "pros", "con", "cons", "likes", "dislikes", "liked", "disliked", "positives", "negatives", "verdict"}
)
# A sentence does not end in one of these, so an emoji or a heading after it is a part of that sentence.
_FUNCTION_WORDS = frozenset(
    {"a", "an", "the", "my", "our", "their", "i", "we", "and", "&", "/", "or", "of", "with", "for", "some", "no", ","}
)
# Nor does one begin with these, in lower case.
_JOINING_WORDS = frozenset(
    {"and", "but", "or", "so", "because", "with", "for", "to", "of", "in", "on", "at", "that", "which", "is", "was"}
    | {"are", "were", "as", "from", "when", "though", "although", "lol", "too"}
)


def find_sentences(text: str, offsets: Sequence[Span], language: str | None = None) -> list[Span]:
    """Word spans that tile the words, none longer than `MAX_SENTENCE_WORDS`."""
    if not offsets:
        return []
    words = [text[start:end] for start, end in offsets]
    gaps = ["", *(text[end:start] for (_, end), (start, _) in pairwise(offsets))]
    # A closing smiley belongs to the sentence before it.
    last_content = next((index for index in reversed(range(len(words))) if words[index][0].isalnum()), 0)
    cuts = [0, *(cut for cut in _boundaries(words, gaps, language) if cut <= last_content), len(words)]
    return [part for sentence in pairwise(cuts) for part in _within_limit(sentence, words)]


def _boundaries(words: Sequence[str], gaps: Sequence[str], language: str | None) -> Iterator[int]:
    """`gaps` has what stands before each word. `language` is None for English."""
    first = 0
    ended = has_content = False
    for index in range(1, len(words)):
        previous, word, gap = words[index - 1], words[index], gaps[index]
        if gap == " " and previous.isalpha() and word.isalpha() and ":" not in words[index + 1 : index + 2]:
            ended, has_content = False, True
            continue  # the usual case, kept quick because every cached tree is checked
        has_content = has_content or any(map(str.isalnum, previous))
        if _is_sentence_end(words, index - 1, first):
            ended = not (language and _is_abbreviated(words, index - 1, language))
        elif language and previous in _OTHER_CLOSERS and not gaps[index - 1]:
            pass
        elif ended and previous not in _CLOSERS and not _is_emoji(previous):
            ended = False
        if gap not in ("", " ") and _breaks_line(gap, word):
            starts = True
        elif language and _goes_on(words, gaps, index):
            starts = False
        elif language and word in ("¿", "¡") and previous not in ("¿", "¡"):
            starts = ended or (previous.isalpha() and "".join(words[index + 1 : index + 2]).istitle())
        elif ended and not _TERMINATORS.issuperset(word):
            starts = _opens_sentence(previous, gap, word) or word in BULLETS
        else:
            starts = _opens_item(words, gaps, index, first) or _follows_closing_emoji(words, index, first)
        if starts and has_content:
            yield index
            first = index
            ended = has_content = False


def _is_abbreviated(words: Sequence[str], index: int, language: str) -> bool:
    """Whether the stop here belongs to the word before it, as in "z. B.", "Sra. Ruiz" and "im 3. Stock"."""
    if words[index] != "." or index == 0:
        return False
    before = words[index - 1].lower()
    if before.isdecimal():
        return language == "de" and index > 1 and len(before) < 3 and words[index - 2].lower() in _BEFORE_ORDINAL
    is_initial = before.islower() and len(before.rpartition(".")[2]) == 1 and before not in ("é", "è", "à", "я")
    is_unit = index > 1 and words[index - 2].isdecimal()
    return before in grammar_of(language).abbreviations or (is_initial and not is_unit)


def _goes_on(words: Sequence[str], gaps: Sequence[str], index: int) -> bool:
    """French puts a space before its closing mark, and Japanese says "that" after a quotation."""
    if words[index] == "»":
        return index + 1 == len(words) or bool(gaps[index + 1]) or not words[index + 1][0].isalnum()
    return words[index - 1] in ("」", "』") and words[index].startswith(("と", "って"))


def _breaks_line(gap: str, word: str) -> bool:
    # A single line break before a lower-case word is a wrapped line.
    return len(_LINE_BREAK.findall(gap)) > word[0].islower() or LINE_BREAK_MARKUP.search(gap) is not None


def _opens_sentence(previous: str, gap: str, word: str) -> bool:
    if _is_emoji(word):
        return False
    if previous in _CLOSERS and word[0].islower():  # "a bottle (or two!) of wine"
        return False
    if not gap:
        is_word = word[0].isalpha() and (not word[0].islower() or len(word) > 2 or word in SENTENCE_OPENERS)
        return word not in _CLOSERS and (previous in _CJK_TERMINATORS or is_word)
    return word not in {",", ";", ":"}


def _opens_item(words: Sequence[str], gaps: Sequence[str], index: int, first: int) -> bool:
    """Whether a bullet, or a heading such as "Cons:", stands here. `first` is where the sentence began."""
    word, previous = words[index], words[index - 1]
    if word in BULLETS:
        return previous != ":"
    if word in _LIST_MARKERS:  # a dash is a bullet only in a list that began with one
        is_spaced = index + 1 < len(words) and all(gaps[at] for at in (first + 1, index, index + 1))
        nearby = words[max(first - _LIST_WORDS, 0) : first + _LIST_WORDS]
        return word == words[first] and is_spaced and (words[index + 1].istitle() or nearby.count(word) > 2)
    if _is_list_number(words, index) and _is_list_number(words, first):
        return int(word) == int(words[first]) + 1
    if ":" not in words[index + 1 : index + 2] or previous.lower() in _FUNCTION_WORDS:
        return False
    follows_heading = words[first + 1] == ":" and index > first + 2 and word.istitle() and not previous.istitle()
    return follows_heading or word.lower() in ("pros", "cons") or (word.lower() in _HEADINGS and word[0].isupper())


def _follows_closing_emoji(words: Sequence[str], index: int, first: int) -> bool:
    """Whether an emoji stands in place of a stop, and not of a word as in "I ❤️ Paris"."""
    word = words[index]
    if not word[0].isalpha() or not _is_emoji(words[index - 1]):
        return False
    last = next((at for at in range(index - 2, first - 1, -1) if not _is_emoji(words[at])), None)
    if last is None or words[last].lower() in _FUNCTION_WORDS or words[last].isdigit() or words[last] == ":":
        return False
    return not word[0].islower() or (word not in _JOINING_WORDS and last > first + 1)


def _is_list_number(words: Sequence[str], index: int) -> bool:
    return (
        len(words[index]) <= 2
        and words[index].isdecimal()
        and index + 2 < len(words)
        and words[index + 1] in (".", ")")
    )


def _is_emoji(word: str) -> bool:
    return not word[0].isalnum() and bool(EMOJI.match(word) or _EMOTICON.fullmatch(word))


def _is_sentence_end(words: Sequence[str], index: int, first: int) -> bool:
    word, following = words[index], words[index + 1]
    if word in _MAY_END_A_SENTENCE:
        return following.istitle() and following != "I" and following.lower() in SENTENCE_OPENERS
    if not _TERMINATORS.issuperset(word):
        return False
    before = words[index - 1].lower() if word == "." and index > 0 else ""
    if word.startswith("..") or before in _ABBREVIATIONS:
        return following.istitle() and following != "I"
    is_list_number = index == first + 1 and _is_list_number(words, first)
    return not is_list_number and not (before in _NUMBER_PREFIXES and following[0].isdigit())


def _within_limit(sentence: Span, words: Sequence[str]) -> Iterator[Span]:
    start, end = sentence
    while end - start > MAX_SENTENCE_WORDS:
        latest = start + MAX_SENTENCE_WORDS
        pauses = (cut for cut in range(latest, start + MAX_SENTENCE_WORDS // 2, -1) if words[cut - 1] in _CLAUSE_BREAKS)
        cut = next(pauses, latest)
        yield start, cut
        start = cut
    yield start, end
