"""The part of the texts on which names are tried."""

import hashlib
import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

import numpy as np

from ...analysis.particulars import stems_of
from ...errors import UserError
from ...parsing.language import other_language
from ...records.categories import Worded
from ...records.predictions import InputRow
from ..predictor import Predictor
from ..teaching.encoded import EncodedTexts

# Enough for a category in 1% of the sentences to show. With more, `discover` would be slower than `predict`.
_MOST_REVIEWS, _MOST_CHARACTERS, _MOST_SENTENCES = 2000, 200_000, 2500
_FEWEST_USES, _LEAST_SHARE = 2, 0.003


def _lot(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()


def drawn_rows(rows: Iterable[InputRow]) -> list[InputRow]:
    """The same ones whatever their order, in bounded memory."""
    drawn = heapq.nsmallest(_MOST_REVIEWS, (row for row in rows if not row.error), key=lambda row: _lot(row.text))
    before = np.cumsum([0, *(len(row.text) for row in drawn)])
    return drawn[: np.searchsorted(before, _MOST_CHARACTERS)]


def encoded_sample(rows: Iterable[InputRow], model: Predictor) -> EncodedTexts:
    """Only as much of a file as a `Sample` takes."""
    texts = EncodedTexts(model)
    texts.add(drawn_rows(rows))
    if not texts.sentences:
        reason = f" Of the first, {next(iter(texts.errors.values())).rstrip('.')}." if texts.errors else ""
        raise UserError(f"No text of the file can be read.{reason}")
    return texts


class Sample:
    """Whole reviews, in an order that depends only on their words. Any first part of it is a fair sample too.

    Args:
        among: Only these sentences of the store.
    """

    def __init__(self, texts: EncodedTexts, model: Predictor, among: Sequence[int] | None = None) -> None:
        self.texts, self.model = texts, model
        numbers = range(len(texts.sentences)) if among is None else among
        lots = {place: _lot(texts.rows[place].text) for place in {texts.sentences[at].place for at in numbers}}
        ranked = sorted(numbers, key=lambda at: (lots[texts.sentences[at].place], at))
        self.numbers = np.array(ranked[:_MOST_SENTENCES], int)
        self.sentences = [texts.sentences[at] for at in self.numbers]
        self.places = np.array([sentence.place for sentence in self.sentences], int)

    def __len__(self) -> int:
        return len(self.numbers)

    def logits(self, categories: Worded, first: int = 0, last: int | None = None) -> np.ndarray:
        """[sentences, categories], above 0 where one is detected."""
        numbers = self.numbers[first:last]
        if not (categories and len(numbers)):
            return np.zeros((len(numbers), len(categories)), np.float32)
        return self.texts.detection(self.model.looking_for(detect=categories), numbers)

    def share(self, is_detected: np.ndarray) -> float:
        """Of the reviews, given [sentences]."""
        return len(np.unique(self.places[is_detected])) / len(np.unique(self.places))

    @cached_property
    def language(self) -> str | None:
        """The commonest. None is English."""
        reviews = dict.fromkeys(sentence.tree.text for sentence in self.sentences[:300])
        return Counter(map(other_language, reviews)).most_common(1)[0][0]

    @cached_property
    def is_foreign(self) -> bool:
        """Whether the reader for other languages took most of it."""
        return 2 * sum(sentence.is_foreign for sentence in self.sentences) > len(self)

    @cached_property
    def _users(self) -> dict[str, set[int]]:
        users = defaultdict(set)
        for at, sentence in enumerate(self.sentences):
            for stem in stems_of(" ".join(sentence.tree.words), self.language):
                users[stem].add(at)
        return users

    def often_says(self, stems: Collection[str]) -> bool:
        """Whether these are used together, in more sentences than a stray one."""
        together = set(range(len(self))).intersection(*(self._users.get(stem, ()) for stem in stems))
        return not stems or len(together) >= max(_FEWEST_USES, _LEAST_SHARE * len(self))
