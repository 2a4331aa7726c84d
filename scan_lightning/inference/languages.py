"""Which languages a model reads."""

from collections import Counter
from collections.abc import Collection, Iterable

from ..parsing.language import ENGLISH, language_name, other_language
from ..parsing.pieces import tokenizer_from_json
from ..storage import StoredModel
from .public_encoder import MULTILINGUAL_ENCODER, SMALL_ENCODER

LANGUAGES_KEY = "languages"
# As the multilingual encoder's card lists them, in the detector's codes. That tells Bosnian from Croatian, and Norway's
# two spellings apart, by chance.
_MULTILINGUAL = """
    ar bg bs ca cs da de el en es et fa fi fr gu hi hr hu hy id it iw ja ka ko ku lt lv mk mn mr ms my nl nn no pl pt ro
    ru sk sl sq sr sv th tr uk ur vi zh
"""
MULTILINGUAL_LANGUAGES = frozenset(_MULTILINGUAL.split())
_MOST_NAMED = 3
# A stray text in a training file teaches no language.
_LEAST_SHARE, _ENOUGH_TEXTS = 0.02, 20
_ENGLISH_VECTORS = "glove.840B"
# A tokenizer keeps whole the common words of the languages that it was made for.
_ENGLISH_WORDS = ("because", "although", "should", "their")
_OTHER_WORDS = ("nicht", "porque", "niet", "beaucoup", "anche", "что", "çok", "jest", "tidak")


def languages_of(texts: Iterable[str]) -> list[str]:
    """Those that a model learns from these texts."""
    counts = Counter(other_language(text) or ENGLISH for text in texts)
    return sorted(code for code, count in counts.items() if count >= min(_LEAST_SHARE * counts.total(), _ENOUGH_TEXTS))


def trained_languages(stored: StoredModel) -> list[str] | None:
    """None for a model that was stored with no record of them."""
    return stored.description.get(LANGUAGES_KEY, [ENGLISH] if stored.is_starter else None)


def readable_languages(stored: StoredModel) -> list[str] | None:
    """None unless the model is known to read only these."""
    with stored.naming_in_errors():
        trained = trained_languages(stored)
        if (stored.description.get("difference_from") or {}).get("encoder") == MULTILINGUAL_ENCODER:
            return sorted(MULTILINGUAL_LANGUAGES.union(trained or ()))
        return sorted({ENGLISH, *trained}) if trained is not None and _starts_from_english_only(stored) else None


def why_unreadable(text: str, languages: Collection[str]) -> str | None:
    language = other_language(text)
    if language is None or language in languages:
        return None
    if len(languages) > _MOST_NAMED:
        return (
            f"the text is not English (it seems to be in {language_name(language)}), nor in a language of the model's"
        )
    known = " and ".join(map(language_name, languages))
    return f"the text is not English (it seems to be in {language_name(language)}), and the model reads only {known}"


def _starts_from_english_only(stored: StoredModel) -> bool:
    description, assets = stored.description, stored.description["assets"]
    if base := description.get("difference_from"):
        return base["encoder"] == SMALL_ENCODER
    tokenizer = (assets.get("encoder") or assets.get("vocabulary") or {}).get("tokenizer")
    if tokenizer is None:
        return description["vectors"] == _ENGLISH_VECTORS
    encode = tokenizer_from_json(tokenizer).encode

    def is_whole(word: str) -> bool:
        pieces = encode(f" {word}", add_special_tokens=False).tokens
        return len(pieces) == 1 and pieces[0].endswith(word)

    return all(map(is_whole, _ENGLISH_WORDS)) and not any(map(is_whole, _OTHER_WORDS))
