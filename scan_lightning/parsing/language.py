"""Which language a text is in, where that is plain. Languages go by their ISO 639 codes."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

import pycld2
import regex

from .telltales import ALONE, ALSO_ENGLISH, FEW_TELLTALES, ONLY_ENGLISH, TELLTALES
from .unspaced import LETTERS as UNSPACED_LETTERS

ENGLISH = "en"
_NAMES = {code: name.title() for name, code in pycld2.LANGUAGES}
# The detector takes Spanish for Galician and English for Scots, and both scripts of Chinese are one language.
_READ_AS = {"gl": "es", "zh-Hant": "zh", "sco": ENGLISH}
_UNKNOWN = "un"
# Dishes and names are a few foreign words in English use, and the detector takes odd English for rare languages.
_WORDS_FOR_A_GUESS, _WORDS_FOR_A_RARE_LANGUAGE = 4, 8
# With fewer, the telltales know better: it takes a line of Dutch for Afrikaans.
_WORDS_TO_OVERRULE = 20
# A few words in a script that many languages share are taken for one of these, and if in doubt for the first.
_USUAL_IN_SCRIPT = {
    regex.compile(r"\p{Cyrillic}"): ("ru", "uk", "bg", "sr", "mk"),
    regex.compile(r"\p{Arabic}"): ("ar", "fa", "ur"),
    regex.compile(r"\p{Devanagari}"): ("hi", "mr"),
    regex.compile(r"\p{Hebrew}"): ("iw",),
}
_SAMPLE_CHARACTERS = 600
_WORD = regex.compile(r"[cdjln]'(?=[aeéêhiou])|\p{L}[\p{L}\p{M}]*")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_BORROWED = re.compile(r"prix[ -]fixe?|grand prix|\b[aà] la (?:carte|mode)|buena vista")
_STRETCHED = re.compile(r"(.)\1{2,}")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--[\p{Latin}\p{Common}]]", regex.VERSION1)
_UNSPACED_LETTER, _KANA = regex.compile(f"[{UNSPACED_LETTERS}]"), regex.compile(r"\p{Hiragana}|\p{Katakana}")
_UNSPACED_GRAMMAR = regex.compile("[的很不了是太好我这非喜はがのでをにい]")
_LATIN_WORD = regex.compile(r"\p{Latin}+")
_LEAST_SHARE_OF_ENGLISH_WORDS, _LEAST_SHARE_OF_TELLTALES = 0.12, 0.25
_ALL_TELLTALES = TELLTALES | FEW_TELLTALES
_NO_EVIDENCE = ALSO_ENGLISH.union(ascii_lowercase)
_OWN_LETTERS = {"de": frozenset("ß"), "tr": frozenset("ığş")}
_SURE_WORDS = frozenset().union(*(telltales.sure for telltales in _ALL_TELLTALES.values()))
# How nouns end in Spanish, Portuguese, Italian, French, German and Dutch, and never in English.
_FOREIGN_NOUN = regex.compile(
    r".{3,}(?:ción|[cs]iones|acion|[lcrmv]idad|miento|ção|ções|idade|zion[ei]|ità|ezza|[lcrmv]ité|keit|heit|schaft|(?<!apart)heid)"
    r"|.{5,}(?<!str|ams|fl|spr)ung(?:en)?"
)


@lru_cache(1024)
def other_language(text: str) -> str | None:
    """None for English, and for a text that may be English."""
    sample = _sample(text)
    if _is_unspaced(sample):
        return "ja" if _KANA.search(sample) else "zh"
    words = _WORD.findall(sample)
    others = [] if sample.isascii() else _OTHER_SCRIPT.findall(sample)
    # A face such as ಠ_ಠ has one letter.
    if len(set(others)) > 1 and (len(others) > sum(map(len, words)) / 2 or _only_names_are_latin(words)):
        return _in_other_script(words)
    looks_english = sum(word in ONLY_ENGLISH for word in words) >= _LEAST_SHARE_OF_ENGLISH_WORDS * len(words)
    if looks_english and _SURE_WORDS.isdisjoint(words):
        return None
    told = _told_by(words)
    if len(set(words)) < (_WORDS_TO_OVERRULE if told else _WORDS_FOR_A_GUESS) or looks_english:
        return told
    return _guessed(words) or told


def is_foreign_name(name: str) -> bool:
    """Whether a category's name is not English. A borrowed one, such as "ambiance" or "prix fixe", is English."""
    words = _WORD.findall(_sample(name))
    if not ONLY_ENGLISH.isdisjoint(words):
        return False
    return other_language(name) is not None or any(map(_FOREIGN_NOUN.fullmatch, words))


def _sample(text: str) -> str:
    sample = unicodedata.normalize("NFC", _ADDRESS.sub(" ", text[:_SAMPLE_CHARACTERS]))
    sample = sample.replace("İ", "i").replace("’", "'").lower()
    return _STRETCHED.sub(r"\1\1", _BORROWED.sub(" ", sample))


def _told_by(words: Sequence[str]) -> str | None:
    """The language whose telltales are many, and far more than the English words."""
    distinct, scores = set(words), {}
    if len(distinct) == 1 and words[0] in ALONE:
        return ALONE[words[0]]
    for language, (sure, common) in _ALL_TELLTALES.items():
        certain, likely = len(distinct & sure), len((distinct & common) - _NO_EVIDENCE)
        english = len((distinct & ONLY_ENGLISH) | ((distinct & ALSO_ENGLISH) - common))
        if letters := _OWN_LETTERS.get(language):
            certain += sum(not letters.isdisjoint(word) for word in distinct - sure)
        is_told = certain > english or (likely > 1 and not english)
        if is_told and certain + likely >= max(_LEAST_SHARE_OF_TELLTALES * len(distinct), 3 * english):
            scores[language] = 2 * certain + likely
    return max(scores, key=scores.__getitem__, default=None)


def _guessed(words: Sequence[str]) -> str | None:
    """The detector's answer, if something bears it out."""
    languages, distinct = _detected(words), set(words)
    if not languages or languages[0] == ENGLISH:
        return None
    is_long = len(distinct) >= _WORDS_FOR_A_RARE_LANGUAGE
    if (telltales := TELLTALES.get(languages[0])) is None:
        is_plausible = ENGLISH not in languages and (is_long or not "".join(words).isascii())
    else:
        own = len((distinct & (telltales.sure | telltales.common)) - ALSO_ENGLISH)
        english = len((distinct & ONLY_ENGLISH) | ((distinct & ALSO_ENGLISH) - telltales.common))
        is_plausible = own > english or (not english and (is_long or not "".join(words).isascii()))
    return languages[0] if is_plausible else None


def _only_names_are_latin(words: Sequence[str]) -> bool:
    """As in "Я люблю Coursera"."""
    return ONLY_ENGLISH.isdisjoint(words) and sum(not _LATIN_WORD.match(word) for word in words) >= max(
        2, len(words) / 3
    )


def _in_other_script(words: Sequence[str]) -> str | None:
    words = [word for word in words if not _LATIN_WORD.fullmatch(word)]
    found = next(iter(_detected(words)), None)
    if found and len(words) >= _WORDS_FOR_A_RARE_LANGUAGE:
        return found
    usual = next((languages for script, languages in _USUAL_IN_SCRIPT.items() if script.search("".join(words))), None)
    return found if usual is None or found in usual else usual[0]


def _detected(words: Sequence[str]) -> list[str]:
    _, _, found = pycld2.detect(" ".join(words), isPlainText=True, bestEffort=True)
    return [_READ_AS.get(code, code) for _, code, _, _ in found if code != _UNKNOWN]


def _is_unspaced(sample: str) -> bool:
    """Chinese and Japanese are full of names in Latin letters, and an English text names a dish in a few characters."""
    letters = [] if sample.isascii() else _UNSPACED_LETTER.findall(sample)
    if not set(letters) - {"ツ"}:  # the face of a shrug
        return False
    latin = _LATIN_WORD.findall(sample)
    is_sentence = _UNSPACED_GRAMMAR.search(sample) and ONLY_ENGLISH.isdisjoint(latin)
    return len(letters) > len(latin) * (1 if is_sentence else 4)


def language_name(code: str) -> str:
    return _NAMES.get(code, f"the language {code!r}")
