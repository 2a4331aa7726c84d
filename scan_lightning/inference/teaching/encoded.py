"""Texts that were encoded once, and can be asked about with any categories and any lessons."""

import math
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from ...analysis.frames import row_of_text
from ...records.labels import LabelledText
from ...records.lessons import Lessons
from ...records.predictions import Evidence, Explanation, InputRow, Prediction
from ..evidence import explanation_of
from ..onnx_reader import OnnxReader, on_one_thread
from .encoding import Encoded, EncodedFiles, encode_rows, key_of
from .labels import label_table
from .learning import Seen, learn, seen_in
from .phrases import Target, read_sentences, surest_phrases, targets_in
from .readers import Model, reader_of
from .scores import Scores, Tally
from .sentences import Sentence, Sentences

AnyModel = TypeVar("AnyModel", bound=Model)
_TEXTS_PER_CHUNK = 256
_FOLDS = 5


class EncodedTexts:
    """A text's *place* is its index in the order of adding. Every model given must come from the first one's weights.

    Args:
        cache: A folder in which to keep the encoded texts, so that none is encoded twice. It can be deleted.
    """

    def __init__(self, model: Model, cache: Path | None = None) -> None:
        self._model, self._identity = model, reader_of(model).identity
        self.rows: list[InputRow] = []
        # A name that is not English sends English texts to the second reader, so they may be encoded both ways.
        self._by_names = {False: Sentences(), True: Sentences()}
        self._files = EncodedFiles(cache, model) if cache else None
        self._encoded: Encoded = self._files.read() if self._files else {}
        self._encoding = threading.Lock()

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def sentences(self) -> list[Sentence]:
        return self._store(self._model).all

    @property
    def errors(self) -> dict[int, str]:
        """Why a place has no answer."""
        return self._store(self._model).errors

    def add(self, rows: Iterable[InputRow | str], progress: Callable[[int, int], None] | None = None) -> None:
        """`progress` is told how many are done, and of how many. If it raises, none is added."""
        new = [row if isinstance(row, InputRow) else row_of_text(row) for row in rows]
        with self._encoding:
            self._extend(self._by_names[self._model.readers.has_foreign_name], self._model, new, progress)
            self.rows += new

    def _store(self, model: Model) -> Sentences:
        if reader_of(model).identity != self._identity:
            raise ValueError("These texts were encoded by another model.")
        store = self._by_names[model.readers.has_foreign_name]
        if store.texts < len(self):
            with self._encoding:
                self._extend(store, model, self.rows[store.texts :], None)
        return store

    def _extend(
        self, store: Sentences, model: Model, rows: list[InputRow], progress: Callable[[int, int], None] | None
    ) -> None:
        keys = [self._key_of(row, model) for row in rows]
        errors: dict[str, str] = {}
        for start in range(0, len(rows), _TEXTS_PER_CHUNK):
            chunk = zip(keys[start : start + _TEXTS_PER_CHUNK], rows[start : start + _TEXTS_PER_CHUNK], strict=True)
            unseen = {key: row for key, row in chunk if not row.error and key not in self._encoded}
            encoded, unread = encode_rows(model, unseen)
            self._encoded |= encoded
            errors |= unread
            if self._files:
                self._files.write(encoded)
            if progress:
                progress(min(start + _TEXTS_PER_CHUNK, len(rows)), len(rows))
        sentences: list[Sentence] = []
        for place, (key, row) in enumerate(zip(keys, rows, strict=True), start=store.texts):
            if error := row.error or errors.get(key):
                store.errors[place] = error
            else:
                own = self._encoded[key]
                sentences += [one._replace(place=place, tree=replace(one.tree, text=row.text)) for one in own]
        store.extend(sentences)
        store.texts += len(rows)

    def _key_of(self, row: InputRow, model: Model) -> str:
        known = self._encoded.get(key := key_of(row))
        return key_of(row, True) if model.readers.has_foreign_name and not (known and known[0].is_foreign) else key

    def scores(self, model: Model, places: Sequence[int] | None = None) -> Scores:
        """For all texts, or for these in this order. The first time for a name takes longest."""
        distinct, order = np.unique(self._places(places), return_inverse=True)
        store = self._store(model)
        tally = Tally(store, distinct, model.categories)
        with on_one_thread():
            for reader, numbers in store.by_reader(model, store.of_texts(distinct)):
                for batch in store.read(reader, numbers):
                    tally.add(reader, batch)
        categories, *tables = tally.scores(~np.isin(distinct, list(store.errors)))
        return Scores(categories, *(table[order] for table in tables))

    def explanations(
        self, model: Model, places: Sequence[int] | None = None, with_attention: bool = True
    ) -> Iterator[Explanation]:
        """Those that `explain` gives, or without attention `predict`."""
        chosen, store = self._places(places), self._store(model)
        for chunk in np.split(chosen, range(_TEXTS_PER_CHUNK, len(chosen), _TEXTS_PER_CHUNK)):
            read = read_sentences(store, store.by_reader(model, store.of_texts(chunk)))
            for place in chunk.tolist():
                text = self.rows[place].text
                if place in store.errors:
                    yield Explanation(Prediction(text, error=store.errors[place]), [])
                else:
                    yield explanation_of(text, read[place], model.categories, model.named, True, with_attention)

    def teach(self, model: AnyModel, labels: Mapping[int, LabelledText]) -> AnyModel:
        """A model that knows what this one does, and has learned from the texts at these places."""
        return self._taught(model, self._seen(model, labels), [])

    def cross_fitted(self, model: AnyModel, labels: Mapping[int, LabelledText]) -> tuple[AnyModel, Scores]:
        """The taught model and its scores, except that a labelled text's come from a model that did not see it."""
        seen = self._seen(model, labels)
        taught = self._taught(model, seen, [])
        scores = self.scores(taught)
        # Copies of a text are left out together, and a further label moves no other text to another fold.
        folds: dict[int, list[int]] = {}
        for place in labels:
            folds.setdefault(zlib.crc32(self.rows[place].text.encode(errors="replace")) % _FOLDS, []).append(place)
        for places in folds.values():
            unseen = self.scores(self._taught(model, seen, places), places)
            scores.mention[places], scores.complaint[places] = unseen.mention, unseen.complaint
            scores.verdicts[places] = unseen.verdicts
        return taught, scores

    def detection(self, model: Model, sentences: Sequence[int] | np.ndarray | None = None) -> np.ndarray:
        """[sentences, categories]: logits that are above 0 where a category is detected. Nothing is remembered."""
        store = self._store(model)
        chosen = np.arange(len(store.all)) if sentences is None else np.array(sentences, int)
        distinct, order = np.unique(chosen, return_inverse=True)
        logits = np.zeros((len(distinct), len(model.categories)), np.float32)
        with on_one_thread():
            for reader, numbers in store.by_reader(model, distinct):
                at_threshold = math.log(reader.threshold / (1 - reader.threshold))
                for batch in store.read_afresh(reader, numbers):
                    logits[np.searchsorted(distinct, batch.numbers)] = batch.decided.detection - at_threshold
        return logits[order]

    def targets(self) -> Iterator[Target]:
        """Every run of words that the model marks as judged, whatever the categories, in order."""
        store = self._store(self._model)
        with on_one_thread():
            by_reader = store.by_reader(self._model, np.arange(len(store.all)))
            found = [target for reader, numbers in by_reader for target in targets_in(store, reader, numbers)]
        return iter(sorted(found, key=lambda target: (target.sentence, target.words)))

    def examples(self, model: Model, count: int = 3, sample: int = 2000) -> dict[str, list[tuple[int, Evidence]]]:
        """Each category's surest distinct phrases among the first `sample` sentences, with their texts' places."""
        store = self._store(model)
        return surest_phrases(store, model, self.detection(model, np.arange(min(sample, len(store.all)))), count)

    def _places(self, places: Sequence[int] | None) -> np.ndarray:
        return np.arange(len(self))[slice(None) if places is None else np.array(places, int)]

    def _seen(self, model: Model, labels: Mapping[int, LabelledText]) -> dict[OnnxReader, Seen]:
        store, places = self._store(model), self._places(list(labels))
        rows = dict(zip(labels, label_table(list(labels.values()), model.categories), strict=True))
        with on_one_thread():
            return {
                reader: seen_in(store, store.read(reader, numbers), rows)
                for reader, numbers in store.by_reader(model, store.of_texts(places))
            }

    @staticmethod
    def _taught(model: AnyModel, seen: Mapping[OnnxReader, Seen], left_out: Sequence[int]) -> AnyModel:
        """Each reader learns from the texts in its own languages."""
        if not seen:
            return model
        with on_one_thread():
            lessons = {reader: learn(reader, one, ~np.isin(one.places, left_out)) for reader, one in seen.items()}
        own = reader_of(model)
        own_lessons = lessons.pop(own, own.lessons or Lessons.none(own.head.hidden))
        return model.with_lessons(own_lessons, next(iter(lessons.values()), None))
