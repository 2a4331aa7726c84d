"""Names from the texts themselves: the things that they judge most often, less brands, people and fragments."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import regex

from ...analysis.particulars import stems_of, telling_stems
from ..teaching.phrases import Target
from .library import nouns
from .sample import Sample

_FEWEST_USES, _LONGEST = 3, 30
_WORD = regex.compile(r"[\p{L}\p{M}]{2,}(?:-[\p{L}\p{M}]+)?")
_DETERMINER = frozenset({"the", "a", "an", "their", "our", "its", "your", "of"})
# Where under this share of the sentences begin with a capital, its lack says nothing of a word.
_CASED = 0.5
_MOST_CAPITALISED, _LEAST_DETERMINED = 0.1, 0.3
_CAPITALISES_NOUNS = "de"


def own_names(sample: Sample, targets: list[Target], most: int) -> list[str]:
    """The commonest first, each in its commonest spelling."""
    spellings: dict[frozenset[str], Counter[str]] = defaultdict(Counter)
    for target in targets:
        for name in _names_in(target.text, sample.language):
            spellings[stems_of(name, sample.language)][name] += 1
    ranked = sorted((-uses.total(), uses.most_common(1)[0][0]) for uses in spellings.values())
    common = _common_nouns(sample)
    names = [name for uses, name in ranked if -uses >= _FEWEST_USES and common.issuperset(name.split())]
    return [name.capitalize() if sample.language == _CAPITALISES_NOUNS else name for name in names[:most]]


def _names_in(target: str, language: str | None) -> Iterator[str]:
    """In English, a target's last word is what it is, and the one before says which kind."""
    words = target.lower().split()
    for name in [words[-1:], words[-2:]][: len(words)] if language is None else [words] * (len(words) == 1):
        if all(len(word) <= _LONGEST and _WORD.fullmatch(word) and telling_stems(word, language) for word in name):
            yield " ".join(name)


def _common_nouns(sample: Sample) -> set[str]:
    """The words that the library names things with, and those that these texts write as they would a common noun."""
    uses: Counter[str] = Counter()
    capitalised: Counter[str] = Counter()
    determined: Counter[str] = Counter()
    starts = []
    for sentence in sample.sentences:
        words = sentence.tree.words
        starts.append(not words[0].islower())
        for before, word in zip(["", *words], words, strict=False):
            uses[word.lower()] += 1
            capitalised[word.lower()] += bool(before) and word != word.lower()
            determined[word.lower()] += before.lower() in _DETERMINER
    if sample.language == _CAPITALISES_NOUNS:
        return set(uses)
    plain = {word for word in uses if capitalised[word] <= _MOST_CAPITALISED * uses[word]}
    if sample.language is not None:
        return plain
    is_cased = sum(starts) >= _CASED * len(starts)
    known = {word for word in uses if 2 * capitalised[word] <= uses[word] and nouns() & {word, word.removesuffix("s")}}
    return known | {word for word in plain if is_cased and determined[word] >= _LEAST_DETERMINED * uses[word]}
