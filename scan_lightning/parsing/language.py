"""Which language a text is in, where that is plain. Languages go by their ISO 639 codes."""

import re
from functools import lru_cache

import pycld2
import regex

from .unspaced import LETTERS as UNSPACED_LETTERS

ENGLISH = "en"
_NAMES = {code: name.title() for name, code in pycld2.LANGUAGES}
# The detector takes a few words of Spanish for Galician, and both scripts of Chinese are one language.
_READ_AS = {"gl": "es", "zh-Hant": "zh"}
_UNKNOWN = "un"
# It also takes odd English for rare languages, so a short text in plain letters must be in one of these.
_COMMON = frozenset({"es", "pt", "fr", "it", "de", "nl", "id"})
_WORDS_FOR_A_RARE_LANGUAGE = 8
_SAMPLE_CHARACTERS = 600
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_STRETCHED = re.compile(r"(.)\1{2,}")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--[\p{Latin}\p{Common}]]", regex.VERSION1)
_UNSPACED_LETTER, _KANA = regex.compile(f"[{UNSPACED_LETTERS}]"), regex.compile(r"\p{Hiragana}|\p{Katakana}")
_UNSPACED_GRAMMAR = regex.compile("[的很不了是太好はがのでをにい]")
_LATIN_WORD = regex.compile(r"\p{Latin}+")
# Frequent in English, and words of hardly any other language. They settle most reviews without the detector.
_ENGLISH_WORDS = frozenset(
    {"the", "and", "with", "this", "that", "but", "not", "very", "you", "they", "were", "are", "have", "it", "my"}
    | {"good", "great", "nice", "love"}
)
_LEAST_SHARE_OF_ENGLISH_WORDS = 0.12
# The detector can miss a short text whose long words look English. Two of these, in a third of its words, settle it.
_TELLTALES = {
    "es": {"el", "los", "las", "y", "pero", "muy", "fue", "estaba", "está", "todo", "nada", "bueno", "buena", "malo"},
    "pt": {"os", "não", "mas", "muito", "foi", "estava", "é", "tudo", "bom", "boa", "ruim", "ótimo"},
    "fr": {"le", "les", "et", "mais", "très", "est", "était", "pas", "trop", "bon", "bien"},
    "it": {"il", "gli", "è", "molto", "tutto", "troppo", "sono", "buono", "ottimo"},
    "de": {"der", "das", "und", "aber", "sehr", "ist", "nicht", "kein", "alles", "gut"},
    "nl": {"het", "een", "maar", "heel", "zeer", "niet", "geen", "goed"},
}
_DUTCH_OR_GERMAN = {"de"}.union(_TELLTALES["de"], _TELLTALES["nl"])
# Dishes and names are a few foreign words in English use, so of fewer words the detector must be sure.
_WORDS_FOR_A_GUESS = 4
# "Crème brûlée was divine". These are Dutch and German words too, so they settle only a short text with no other.
_LINKING_VERBS = frozenset({"is", "was"})


@lru_cache(1024)
def other_language(text: str) -> str | None:
    """None for English, and for a text that may be English."""
    sample = _STRETCHED.sub(r"\1\1", _ADDRESS.sub(" ", text[:_SAMPLE_CHARACTERS])).lower()
    if _is_unspaced(sample):
        return "ja" if _KANA.search(sample) else "zh"
    words = _WORD.findall(sample)
    if sum(word in _ENGLISH_WORDS for word in words) >= _LEAST_SHARE_OF_ENGLISH_WORDS * len(words):
        return None
    for language, telltales in _TELLTALES.items():
        if len(telltales.intersection(words)) >= max(2, len(words) / 3):
            return language
    if (
        len(words) < _WORDS_FOR_A_RARE_LANGUAGE
        and _LINKING_VERBS.intersection(words)
        and not _DUTCH_OR_GERMAN & {*words}
    ):
        return None
    others = _OTHER_SCRIPT.findall(sample)
    # A face such as ಠ_ಠ has one letter.
    is_other_script = len(set(others)) > 1 and len(others) > sum(map(len, words)) / 2
    if len(set(words)) < 2 and not is_other_script:
        return None
    may_guess = is_other_script or len(words) >= _WORDS_FOR_A_GUESS
    _, _, found = pycld2.detect(" ".join(words), isPlainText=True, bestEffort=may_guess)
    languages = [_READ_AS.get(code, code) for _, code, _, _ in found if code != _UNKNOWN]
    other = next((language for language in languages if language != ENGLISH), None)
    is_plausible = other in _COMMON or len(words) >= _WORDS_FOR_A_RARE_LANGUAGE or not "".join(words).isascii()
    return other if is_other_script or (is_plausible and ENGLISH not in languages) else None


def _is_unspaced(sample: str) -> bool:
    """Chinese and Japanese are full of names in Latin letters, and an English text names a dish in a few characters."""
    letters = [] if sample.isascii() else _UNSPACED_LETTER.findall(sample)
    if not set(letters) - {"ツ"}:  # the face of a shrug
        return False
    return len(letters) > len(_LATIN_WORD.findall(sample)) * (1 if _UNSPACED_GRAMMAR.search(sample) else 4)


def language_name(code: str) -> str:
    return _NAMES.get(code, f"the language {code!r}")
