"""Cutting a run of characters with no space in it into words, where spaCy's English tokenizer would.

Marks are peeled off both ends until an exception or a bare word is left, which is then cut at the marks inside it.
"""

from functools import cache
from itertools import pairwise

import regex

from .exceptions import EXCEPTIONS

# A script without capitals counts as both cases.
_LOWER, _UPPER, _LETTER = r"\p{Ll}\p{Lo}", r"\p{Lu}\p{Lo}", r"\p{Ll}\p{Lu}\p{Lo}"
_PUNCTUATION = r"…,:;!?¿؟¡()\[\]{}<>_#*&。？！，、；：～·।،۔؛٪"
_QUOTES = "'\"”“`‘´’‚,„»«「」『』（）〔〕【】《》〈〉\u2329\u232a⟦⟧"
_CURRENCY = r"(?:US|C|A)?\$|[£¥฿﷼\u20a0-\u20bf]"
_UNITS = (
    "[kdcm]?m[²³]?|[µn]m|[kmµ]?g|ha|yd|in|ft|t|lb|oz|m/s|km/?h|mph|h?Pa|mbar|[kmgt]b|[KMGT]B?|%"
    "|[кдсм]?м[²³]?|нм|[км]?г|м/с|км/ч|к?Па|мбар|[кмг]б|[КМГТ][Бб]"
)
_ANYWHERE = r"\.\.+|\p{So}"

_PREFIX = regex.compile(rf"[§%=—–{_PUNCTUATION}{_QUOTES}]|\+(?![0-9])|{_CURRENCY}|{_ANYWHERE}")
_SUFFIX = regex.compile(
    rf"(?:……|[—–{_PUNCTUATION}{_QUOTES}]|{_ANYWHERE}|['’][sS]|(?<=[0-9])(?:\+|{_CURRENCY}|{_UNITS})"
    rf"|(?<=[0-9%²+|\-{_LOWER}{_PUNCTUATION}{_QUOTES}]|°[FCK]|[{_UPPER}]{{2}})\.)$"
)
_INFIX = regex.compile(
    rf"{_ANYWHERE}|…|(?<=[0-9])[-+*^](?=[-0-9])|(?<=[{_LOWER}{_QUOTES}])\.(?=[{_UPPER}{_QUOTES}])"
    rf"|(?:(?<=[{_LETTER}]),|(?<=[{_LETTER}0-9])(?:-{{1,3}}|——?|[–~:<>=/]))(?=[{_LETTER}])"
)
_HOST_CHARACTER = r"A-Za-z0-9\u00a1-\uffff"
_ADDRESS = regex.compile(
    r"(?:[-\w+.]{2,}://)?(?:\S+@)?"
    rf"(?:(?:\d{{1,3}}\.){{3}}\d{{1,3}}|(?:(?:[{_HOST_CHARACTER}][-_{_HOST_CHARACTER}]{{0,62}})?[{_HOST_CHARACTER}]\.)+"
    rf"[{_LOWER}]{{2,63}})(?::\d{{2,5}})?(?:[/?#]\S*)?"
)
# Elsewhere "im" and "dont" are words, and "Mar." ends a sentence.
_EMOTICONS = {run: words for run, words in EXCEPTIONS.items() if not regex.fullmatch(r"[\p{Latin}'’.]+", run)}
# After an elided word, as in "l'hôtel", and before the marks that open a question in Spanish.
_OTHER_CUTS = regex.compile(
    r"(?<=(?<!\p{L})(?:[cdjlmnst]|\p{L}{0,6}qu|un|(?:a|da|de|ne|su|que)ll|quest)['’])(?=\p{L})|(?<=.)(?=[¿¡])",
    regex.IGNORECASE,
)
_LONGEST_EXCEPTION = max(map(len, EXCEPTIONS))


def cut_into_words(run: str) -> list[str]:
    # Only an exception, such as "cannot", cuts a run of plain letters, and most runs are those.
    if run.isascii() and run.isalpha():
        return EXCEPTIONS.get(run, [run])
    return _with_exceptions_rejoined(_cut(run, EXCEPTIONS))


def cut_into_other_words(run: str) -> list[str]:
    """For any language but English."""
    if run.isalpha():
        return [run]
    *earlier, last = _OTHER_CUTS.split(run)
    words = []
    for part in earlier:
        apostrophe = part[-1] if part[-1] in "'’" else ""
        *first, elided = _cut(part.removesuffix(apostrophe), _EMOTICONS) or [""]
        words += [*first, elided + apostrophe]
    return [*words, *_cut(last, _EMOTICONS)]


def _cut(run: str, exceptions: dict[str, list[str]]) -> list[str]:
    before: list[str] = []
    after: list[str] = []
    while run and run not in exceptions:
        prefix = found[0] if (found := _PREFIX.match(run)) else ""
        suffix = found[0] if (found := _SUFFIX.search(run[len(prefix) :])) else ""
        if run.removeprefix(prefix) in exceptions:
            suffix = ""
        elif run.removesuffix(suffix) in exceptions:
            prefix = ""
        if not (prefix or suffix):
            break
        before.append(prefix)
        after.append(suffix)
        run = run.removeprefix(prefix).removesuffix(suffix)
    return list(filter(None, [*before, *(exceptions.get(run) or _cut_inside(run)), *reversed(after)]))


def _cut_inside(word: str) -> list[str]:
    if "." in word and _ADDRESS.fullmatch(word):
        return [word]
    edges = [0, *(edge for mark in _INFIX.finditer(word) if mark.start() for edge in mark.span()), len(word)]
    return [word[start:end] for start, end in pairwise(edges)]


def _with_exceptions_rejoined(words: list[str]) -> list[str]:
    """The rules take apart an exception that touches other marks, as in "good:))!". The longest is mended first."""
    found = [
        (start, end)
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST_EXCEPTION, len(words)) + 1)
        if (text := "".join(words[start:end])) in EXCEPTIONS and words[start:end] == _taken_apart(text)
    ]
    taken: set[int] = set()
    mended = [[word] for word in words]
    for start, end in sorted(found, key=lambda span: (span[0] - span[1], span[0])):
        if taken.isdisjoint((start, end - 1)):
            mended[start:end] = [EXCEPTIONS["".join(words[start:end])]] + [[]] * (end - start - 1)
        taken.update(range(start, end))
    return [word for parts in mended for word in parts]


@cache
def _taken_apart(exception: str) -> list[str] | None:
    """None for one that has no mark for the rules to act on, such as "dont". It counts only as a whole word."""
    has_mark = _PREFIX.match(exception) or _SUFFIX.search(exception) or _INFIX.search(exception)
    return _cut(exception, {}) if has_mark else None
