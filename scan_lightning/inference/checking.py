"""A model that has learned from files of checks, and the counts that those checks correct as it reads an export."""

import hashlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Generic, Protocol, Self, TypeVar

import numpy as np

from ..analysis.breakdown import NOWHERE
from ..analysis.checks.correcting import corrected_counts
from ..analysis.checks.estimates import CheckedCounts
from ..analysis.checks.pool import Pool
from ..analysis.checks.returned import Checks, ReturnedFile, categories_of
from ..reading.names import fold
from ..reading.wording import counted
from ..records.predictions import VERDICTS, Explanation, InputRow, Prediction
from ..storage import StoredModel
from .teaching.encoded import EncodedTexts
from .teaching.learning import can_learn
from .teaching.readers import Model


class Analyser(Model, Protocol):
    """What checking and analysing need of a `Predictor`, which imports them."""

    @property
    def answered_categories(self) -> list[str]: ...
    def looking_for(self, *, detect: Sequence[str]) -> Self: ...
    def require_abilities(self, explaining: bool) -> None: ...
    def in_chunks(self, rows: Iterable[InputRow]) -> Iterator[list[InputRow]]: ...
    def answer(self, rows: Sequence[InputRow], with_attention: bool) -> list[Explanation]: ...


Answering = TypeVar("Answering", bound=Analyser)


def model_mark(stored: StoredModel) -> str:
    """It differs between a model and any that is trained or taught from it."""
    return hashlib.blake2b(repr((stored.description, stored.data, stored.run)).encode(), digest_size=4).hexdigest()


def for_categories_of(files: Sequence[ReturnedFile], predictor: Answering) -> Answering:
    """Where the user names no categories, they mean those that they checked."""
    names = categories_of(files)
    are_known = set(map(fold, names)) <= set(map(fold, predictor.categories))
    keeps_its_own = not predictor.stored.takes_any_names or (are_known and not predictor.stored.has_default_categories)
    return predictor if keeps_its_own or predictor.named is not None else predictor.looking_for(detect=names)


class Checking(Generic[Answering]):
    """Hand `see` the answer of `predictor` for each of the `rows`, in order, and then ask for the `counts`."""

    def __init__(self, predictor: Answering, files: Sequence[ReturnedFile], rows: Sequence[InputRow]) -> None:
        self._rows, self._categories = rows, predictor.answered_categories
        pool = Pool.of(rows, (not row.error for row in rows))
        self._checks = checks = Checks.of(files, pool, self._categories)
        # A model that drew a text had not learned from it. Any other but the starter may have.
        drawers = {ticket.model for ticket in checks.tickets if ticket.mark in checks.labels}
        self._is_unseen = predictor.stored.has_default_categories or drawers <= {model_mark(predictor.stored)}
        self._held_out: dict[str, np.ndarray] = {}
        self._verdicts, self._readable = array("b"), array("b")
        self.predictor = predictor
        self.note = "This model cannot be taught as it runs, so the checks only correct its counts."
        if can_learn(predictor):
            self._learn(pool)

    def _learn(self, pool: Pool) -> None:
        labels = self._checks.labels
        texts = EncodedTexts(self.predictor)
        texts.add(self._rows[pool.places[mark]] if mark in pool.places else text.text for mark, text in labels.items())
        self.predictor, scores = texts.cross_fitted(self.predictor, dict(enumerate(labels.values())))
        columns = list(map(scores.categories.index, self._categories))
        self._held_out = dict(zip(labels, scores.verdicts[:, columns], strict=True))
        self.note = f"Learned from {counted(len(labels), 'labelled text')}."

    def see(self, prediction: Prediction) -> None:
        said = {aspect.category: VERDICTS.index(aspect.verdict) for aspect in prediction.mentions}
        self._verdicts.extend(said.get(name, NOWHERE) for name in self._categories)
        self._readable.append(not prediction.error)

    def counts(self) -> CheckedCounts:
        pool = Pool.of(self._rows, map(bool, self._readable))
        verdicts = np.array(self._verdicts).reshape(-1, len(self._categories))
        for mark in self._held_out.keys() & pool.places.keys():
            verdicts[pool.places[mark]] = self._held_out[mark]
        lengths = np.array([len(row.text) for row in self._rows])
        counts = corrected_counts(self._checks, pool, self._categories, verdicts, lengths, self._is_unseen)
        if self._is_unseen or not counts.by_category:
            return counts
        note = (
            "The model may have learned from these checks already, which would flatter it. So the counts rest on the "
            "checks alone, and it has no precision or recall. For those, use the model that drew the texts."
        )
        return replace(counts, notes=[*counts.notes, note])
