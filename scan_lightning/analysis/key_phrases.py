"""The few words that some complaints have in common, and that others lack."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import regex

from .particulars import telling_stems

_WORD_OR_MARK = regex.compile(r"[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\S")
_MOST, _MOST_READ, _LONGEST = 3, 200, 30
# Two words name a thing better than one, even if half as many complaints have them.
_PAIR_BONUS = 2.0


def key_phrases(texts: Sequence[str], rarity: Mapping[str, float], language: str | None) -> list[str]:
    """The best first, with no stem twice. `rarity` is each stem's among all complaints."""
    uses: Counter[frozenset[str]] = Counter()
    spellings: dict[frozenset[str], Counter[str]] = defaultdict(Counter)
    for text in texts[:_MOST_READ]:
        found = dict(_phrases(text, language))
        uses.update(found.keys())
        for stems, phrase in found.items():
            spellings[stems][phrase] += 1

    def worth(stems: frozenset[str]) -> float:
        rare = sum(rarity.get(stem, 1.0) for stem in sorted(stems)) / len(stems)
        return (uses[stems] - 0.9) * rare * (_PAIR_BONUS if len(stems) > 1 else 1)

    chosen: list[frozenset[str]] = []
    for stems in sorted(uses, key=lambda stems: -worth(stems)):
        if not chosen or (uses[stems] >= max(2, uses[chosen[0]] / 2) and all(map(stems.isdisjoint, chosen))):
            chosen.append(stems)
    return [spellings[stems].most_common(1)[0][0] for stems in chosen[:_MOST]]


def _phrases(text: str, language: str | None) -> Iterator[tuple[frozenset[str], str]]:
    """Each telling word, and each two that stand together."""
    before: tuple[frozenset[str], str] | None = None
    for word in _WORD_OR_MARK.findall(text):
        word = word if word.isupper() and len(word) < 4 else word.lower()
        stems = telling_stems(word, language) if 1 < len(word) <= _LONGEST else None
        if stems:
            yield stems, word
            if before:
                yield before[0] | stems, f"{before[1]} {word}"
        before = (stems, word) if stems else None
