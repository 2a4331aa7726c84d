"""Where words part although there is no white space: markup, emoji, bullets, and a stop with no space after it."""

from collections.abc import Iterator

import regex

from ..records.predictions import Span

# Web pages break lines with tags, and some exports spell a line break with a backslash.
LINE_BREAK_MARKUP = regex.compile(
    r"(?i:(?:<|&lt;)/?(?:br|p|div|li|[ou]l|h[r1-6])(?: [\w-]{1,20}=[^<>]{1,100}| {0,3}/?)(?:>|&gt;))"
    r"|(?:\\r)?\\n(?![a-z])|(?<=[.!?]|\\n)\\n"
)
BULLETS = frozenset("•◦▪▫●○■□‣⁃►▸➤➢◆◇✓✗")
EMOJI = regex.compile(r"(?:[\p{Emoji_Presentation}❤♥☺☹✔]|\p{Extended_Pictographic}\ufe0f|[\ufe0f\u200d♀♂]){1,30}")
# Words that begin a sentence far more often than they end a name or an address.
SENTENCE_OPENERS = frozenset({"the", "i", "we", "our", "my", "it", "they", "this", "there", "he", "she", "you", "but"})

_MARKUP = regex.compile(rf"{LINE_BREAK_MARKUP.pattern}|&nbsp;")
_BULLET_OR_EMOJI = regex.compile(rf"[{''.join(BULLETS)}]|(?![\ufe0f\u200d]){EMOJI.pattern}")
_UNSPACED_STOP = regex.compile(r"(?<=(\w{1,40})[)\"”%]?)([.!?]{1,20})(?=(\p{L}[\p{L}\p{M}'’]{0,40}))")
_ADDRESS = regex.compile(r"://|www\.|\w@\w|\.(?:com|net|org|edu|gov|info|co|io|de|fr|uk|jpe?g|png|pdf|html?|js)\b")
_RUN = regex.compile(r"\S+")


def find_breaks(text: str) -> list[Span]:
    """Sorted character spans that belong to no word. An empty one only parts the words on its two sides."""
    markup = [tag.span() for tag in _MARKUP.finditer(text)]
    if markup and not _MARKUP.sub("", text).strip():
        return []  # a text that is not blank must have a word
    symbols = [] if text.isascii() else [symbol.span() for symbol in _BULLET_OR_EMOJI.finditer(text)]
    return sorted({*markup, *((edge, edge) for span in [*symbols, *_unspaced_stops(text)] for edge in span)})


def _unspaced_stops(text: str) -> Iterator[Span]:
    if not _UNSPACED_STOP.search(text):
        return
    for run in _RUN.finditer(text):
        if not _ADDRESS.search(run[0]):
            stops = _UNSPACED_STOP.finditer(text, run.start(), run.end())
            yield from (stop.span() for stop in stops if _ends_sentence(*stop.groups()))


def _ends_sentence(before: str, stop: str, after: str) -> bool:
    is_initial = len(before) < 2 and not (before.isdigit() and after.istitle())
    if ".." in stop or (stop == "." and is_initial):  # "well...maybe", "e.g"
        return False
    if stop == "." and before[-1].islower() and after[0].isupper():
        return False  # spaCy parts these itself, and knows "St.Louis"
    if after.lower() in SENTENCE_OPENERS or after.lower() == after.upper():  # or a script without capitals
        return True
    if after[0].isupper():
        return len(after) > 1 and before != "Yahoo"
    # Before a small letter, a question mark is often an apostrophe that an export lost.
    return stop != "?" and (len(before) > 2 or before == "ok") and len(after) > 2
