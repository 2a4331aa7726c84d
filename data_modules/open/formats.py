"""The sources' own formats, each read as marked texts."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise, product
from pathlib import Path
from typing import Any

from scan_lightning.records.labels import POLARITIES, Polarity
from scan_lightning.records.opinions import MarkedOpinion, MarkedText
from scan_lightning.records.predictions import Span

_SHORT_POLARITIES = dict(zip(("POS", "NEG", "NEU"), POLARITIES, strict=True))
_SIGNED_POLARITIES = dict(zip(("1", "-1", "0"), POLARITIES, strict=True))
# These sources were cut into words, and "do n't" has other pieces than the "don't" that people write.
_CLITIC = re.compile(r"n't|'(s|m|d|re|ve|ll|t)", re.IGNORECASE)
# Some of M-ABSA's targets have an apostrophe between single quotes, so its lists are not Python's.
_TRIPLE = re.compile(r"""\[['"](.*?)['"], ['"]([^'"]*)['"], ['"](\w+)['"]\]""")
_STOPS = frozenset(".!?")


class _Rejoined:
    """A text that its source gives as words."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = [word if _CLITIC.fullmatch(word) or not place else f" {word}" for place, word in enumerate(words)]
        self._ends = [0, *accumulate(map(len, self._words))]
        self.text = "".join(self._words)

    def span(self, start: int, end: int) -> Span | None:
        """The characters of these words, if the text has them."""
        if not 0 <= start < end <= len(self._words):
            return None
        return self._ends[start] + self._words[start].startswith(" "), self._ends[end]


def from_memd(record: dict[str, Any]) -> MarkedText:
    sentence = _Rejoined(record["raw_words"].split())
    opinions = (
        MarkedOpinion(
            item["category"].lower(),
            _SHORT_POLARITIES[item["sentiment"]],
            sentence.span(item["aspect"]["from"], item["aspect"]["to"]),
            sentence.span(item["opinion"]["from"], item["opinion"]["to"]),
        )
        for item in record["quadruples"]
    )
    return MarkedText(sentence.text, tuple(opinions))


def from_sentihood(records: list[dict[str, Any]]) -> Iterator[MarkedText]:
    """Only the sentences about one place, since a category has one polarity here."""
    for record in records:
        if "LOCATION2" not in record["text"]:
            opinions = (
                MarkedOpinion(item["aspect"], item["sentiment"].lower(), None, None) for item in record["opinions"]
            )
            yield MarkedText(record["text"].replace("LOCATION1", "Hillside").strip(), tuple(opinions))


def read_dmaste(path: Path) -> Iterator[MarkedText]:
    """Each sentence of whole reviews, with no categories. A target in another sentence counts as implied."""
    for line in _lines(path):
        text, labels, _ = line.rsplit("####", 2)
        words, triples = text.split(), ast.literal_eval(labels)
        stops = [at for at in range(1, len(words)) if words[at - 1] in _STOPS and words[at] not in _STOPS]
        for start, end in pairwise([0, *stops, len(words)]):
            sentence = _Rejoined(words[start:end])
            opinions = (
                MarkedOpinion(
                    "",
                    _SHORT_POLARITIES[polarity],
                    sentence.span(target[0] - start, target[-1] + 1 - start),
                    sentence.span(opinion[0] - start, opinion[-1] + 1 - start),
                )
                for target, opinion, polarity in triples
                if start <= opinion[0] < end
            )
            yield MarkedText(sentence.text, tuple(opinions))


def read_mgan(path: Path) -> list[MarkedText]:
    """A line for each of a sentence's categories, with no spans."""
    labels: dict[str, dict[str, Polarity]] = defaultdict(dict)
    for line in _lines(path):
        _, text, category, polarity = line.split("\t")
        labels[_Rejoined(text.split()).text][category.lower()] = _SIGNED_POLARITIES[polarity.strip()]
    return [
        MarkedText(text, tuple(MarkedOpinion(*label, None, None) for label in own.items()))
        for text, own in labels.items()
    ]


def read_m_absa(path: Path) -> list[MarkedText]:
    return read_tuples(path, _TRIPLE.findall)


def read_tuples(path: Path, parse: Callable[[str], Any] = ast.literal_eval) -> list[MarkedText]:
    """Lines of `text####[[target, category, polarity, opinion, topic], ...]`, perhaps without the last one or two."""
    texts = []
    for line in _lines(path):
        text, _, labels = line.rpartition("####")
        opinions = (
            MarkedOpinion(category.lower(), polarity, *_nearest_pair(text, target, "".join(rest[:1])), *rest[1:])
            for target, category, polarity, *rest in parse(labels)
            if polarity in POLARITIES
        )
        texts.append(MarkedText(text, tuple(dict.fromkeys(opinions))))
    return texts


def _lines(path: Path) -> Iterator[str]:
    return filter(None, path.read_text(encoding="utf-8").split("\n"))


def _nearest_pair(text: str, target: str, words: str) -> tuple[Span | None, Span | None]:
    """These files give no offsets. Of repeated words, the target and opinion that lie closest are meant."""
    pairs = product(_places(text, target), _places(text, words))
    return min(pairs, key=lambda pair: abs(pair[0][0] - pair[1][0]) if pair[0] and pair[1] else 0)


def _places(text: str, words: str) -> list[Span | None]:
    """Whole words if there are any. Some of OATS's are cut by a letter."""
    if (words := words.strip()) in ("", "NULL"):
        return [None]
    found, start = [], text.find(words)
    while start >= 0:
        found.append((start, start + len(words)))
        start = text.find(words, start + len(words))
    whole = [
        (start, end) for start, end in found if not (text[start - 1 : start].isalnum() or text[end:][:1].isalnum())
    ]
    return [*(whole or found)] or [None]
