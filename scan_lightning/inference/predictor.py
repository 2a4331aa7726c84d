"""From raw text to predictions and explanations."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ..analysis.frames import flat_frame, row_of_text, rows_of
from ..analysis.periods import Period
from ..errors import UserError
from ..parsing import stored_parser
from ..parsing.reviews.passages import Passage, as_one, find_passages
from ..reading.category_sets import Categories, categories_in
from ..reading.tables.dates import DateOrder
from ..records.categories import Worded
from ..records.labels import LabelledText
from ..records.lessons import Lessons
from ..records.limits import fault_of_text
from ..records.predictions import Explanation, InputRow, Prediction
from ..records.trees import Tree
from ..utils.terminal import say
from .analysing import analyse_frame
from .evidence import ReadSentence, explanation_of
from .loading import Loading
from .reader import Reader
from .structure import in_users_text, under_heading
from .teaching.encoded import EncodedTexts
from .teaching.labels import labelled_texts, of_known_categories
from .teaching.learning import require_learner
from .teaching.readers import TaughtReaders
from .teaching.saving import save_taught

if TYPE_CHECKING:
    import pandas as pd

# Enough texts at once to batch them by length, and few enough that memory stays flat and that workers end together.
_TEXTS_PER_CHUNK = 512
_CHARACTERS_PER_CHUNK = 100_000
# Each category has its weights on every word, so with many of them a chunk has fewer characters.
_CHARACTERS_TIMES_CATEGORIES = 2_000_000
_SAYS_NOTHING = "the text has no words of the reviewer's, only a placeholder, a reply or an empty form"


class Predictor:
    """A trained model with its parser. Each sentence of a text is read on its own, so no text is truncated.

    It pickles with its weights, and the copy opens its own reader when it is first used.
    """

    def __init__(self, loading: Loading, parser_name: str | None = None, parser_device: str = "cpu") -> None:
        self.loading, self.stored = loading, loading.stored
        # What a SCAN-Open looks for in place of its own categories.
        self._names: Worded | None = None
        # The indexes of the only categories to detect, if not all, and of those to judge whether detected or not.
        self.sought: list[int] | None = None
        self.named: list[int] | None = None
        # What the reader for other languages has been taught since it was stored.
        self._second_lessons: Lessons | None = None
        # Opened now, so that a fault shows where the model is loaded.
        self.readers = TaughtReaders(loading)
        self.parser = stored_parser(self.stored, parser_name, parser_device)

    @cached_property
    def readers(self) -> TaughtReaders:
        readers = TaughtReaders(self.loading, self._second_lessons)
        return readers if self._names is None else readers.looking_for(self._names)

    @property
    def reader(self) -> Reader:
        return self.readers.own

    def __getstate__(self) -> dict[str, Any]:
        state = dict(vars(self))
        if (readers := state.pop("readers", None)) and (model := getattr(readers.own, "model", None)):
            # A class of the user's own is known only once it is imported, which unpickling it does.
            state["_model_class"] = type(model)
        return state

    def __copy__(self) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self), readers=self.readers)
        return other

    def on_device(self, device: str) -> Self:
        other = object.__new__(type(self))
        vars(other).update(self.__getstate__(), loading=replace(self.loading, device=device))
        return other

    @property
    def categories(self) -> list[str]:
        return self.reader.categories

    @property
    def answered_categories(self) -> list[str]:
        """Those that the answers can name."""
        indexes = self.sought if self.named is None else self.named
        return self.categories if indexes is None else [self.categories[index] for index in indexes]

    def predict(
        self,
        texts: str | Iterable[str],
        categories: str | Sequence[str] | None = None,
        detect: Categories | None = None,
        category_set: str | Path | None = None,
    ) -> list[Prediction]:
        """One prediction for each text, in order. A single string counts as one text.

        Args:
            texts: Sentences or whole reviews. One that cannot be analysed gets a prediction whose `error` says why.
            categories: Give the polarity of these, mentioned or not, in place of the categories that are detected.
            detect: The categories to look for: names, or a mapping from each name to other words for it, or to a
                mapping with `words` and a `description`. Only SCAN-Open takes names that it was not trained on.
            category_set: The same, from a shipped set or a YAML file.
        """
        predictor = self.looking_for(categories, detect, category_set)
        return [item.prediction for item in predictor._analyse_all(texts, with_attention=False)]

    def predict_frame(
        self,
        frame: "pd.DataFrame | pd.Series",
        text_column: str | list[str] | None = None,
        categories: str | Sequence[str] | None = None,
        detect: Categories | None = None,
        category_set: str | Path | None = None,
    ) -> "pd.DataFrame":
        """As `predict`, for a pandas table. The result has its index and columns, then flat columns of answers.

        Args:
            text_column: The column of texts, or several to read as one review. Without it, they are found as in a file.
        """
        rows = rows_of(frame, text_column)
        predictor = self.looking_for(categories, detect, category_set)
        predictions = (item.prediction for item in predictor._analyse_rows(rows, with_attention=False))
        return flat_frame(frame, predictions, predictor.answered_categories, named=categories is not None)

    def analyse(
        self,
        frame: "pd.DataFrame | pd.Series",
        text_column: str | list[str] | None = None,
        *,
        detect: Categories | None = None,
        category_set: str | Path | None = None,
        group_by: str | Sequence[str] = (),
        date_column: str | None = None,
        rating_column: str | None = None,
        checked: str | Path | Sequence[str | Path] | None = None,
        date_order: DateOrder | None = None,
        period: Period | None = None,
    ) -> dict[str, Any]:
        """What `predict --summary` writes, for a pandas table. The arguments are that command's options."""
        return analyse_frame(
            self.looking_for(None, detect, category_set),
            frame,
            text_column,
            group_by=group_by,
            date_column=date_column,
            rating_column=rating_column,
            checked=checked,
            date_order=date_order,
            period=period,
        )

    def explain(
        self,
        texts: str | Iterable[str],
        categories: str | Sequence[str] | None = None,
        detect: Categories | None = None,
        category_set: str | Path | None = None,
    ) -> list[Explanation]:
        """As `predict`, with each sentence's tree and attention."""
        predictor = self.looking_for(categories, detect, category_set)
        return list(predictor._analyse_all(texts, with_attention=True))

    def looking_for(
        self,
        categories: str | Sequence[str] | None = None,
        detect: Categories | None = None,
        category_set: str | Path | None = None,
    ) -> Self:
        """A predictor with the same weights, that can answer for these arguments of `predict`."""
        other, sought = copy.copy(self), categories_in(category_set, detect)
        if not self.stored.takes_any_names:
            other.sought = self._indexes_of(list(sought)) if sought else self.sought
        elif sought or categories:
            other._names = self.stored.as_known(categories_in(None, sought or None, categories or None))
            other.readers = self.readers.looking_for(other._names)
        other.named = None if categories is None else other._indexes_of(categories)
        return other

    def teach(
        self,
        texts: Iterable[str],
        labels: Iterable[Mapping[str, str | None]],
        detect: Categories | None = None,
        category_set: str | Path | None = None,
    ) -> Self:
        """A model that has learned from these texts too. This one stays as it is.

        Args:
            labels: For each text, the polarity of every category that it mentions, such as `{"price": "negative"}`.
                None for a polarity says that nobody has checked that category.
            detect, category_set: As for `predict`. Without them, the categories are those of the labels, after any
                that the model already has of its own.
        """
        labelled = labelled_texts(texts, labels)
        return self.ready_for(labelled, detect, category_set).taught_by(labelled)

    def ready_for(
        self, labelled: Sequence[LabelledText], detect: Categories | None, category_set: str | Path | None
    ) -> Self:
        """A predictor for the categories that `teach` would give it."""
        require_learner(self)
        if detect is None and category_set is None:
            own = self._names or ({} if self.stored.has_default_categories else self.stored.categories)
            detect = [own, *(name for text in labelled for name in text.labels)]
        return self.looking_for(None, detect, category_set)

    def taught_by(self, labelled: Sequence[LabelledText]) -> Self:
        """As `teach`, for its present categories. One that no text is labelled with stays as it was."""
        texts, labels = EncodedTexts(self), of_known_categories(labelled, self.categories)
        texts.add(text.text for text in labelled)
        if texts.errors:
            first = next(iter(texts.errors.values()))
            if len(texts.errors) == len(texts):
                raise UserError(f"None of the labelled texts can be read. In the first, {first}.")
            say(f"Left out {len(texts.errors):,} of the labelled texts. In the first of those, {first}.", "yellow")
        return texts.teach(self, dict(enumerate(labels)))

    def with_lessons(self, own: Lessons, second: Lessons | None) -> Self:
        """In place of those that its two readers have. Its present categories become its own."""
        other = copy.copy(self)
        other.stored = self.stored.taught(own, self._names or self.stored.categories)
        other.loading, other._second_lessons = (
            replace(self.loading, stored=other.stored),
            second or self._second_lessons,
        )
        other.readers = self.readers.taught(own, other._second_lessons)
        return other

    def save(self, folder: str | Path) -> None:
        """Write a taught model as a folder for `load` and `--ckpt_path`. It holds none of the texts that taught it."""
        save_taught(self.stored, self._second_lessons, Path(folder))

    def _analyse_all(self, texts: str | Iterable[str], with_attention: bool) -> Iterator[Explanation]:
        if hasattr(texts, "columns"):
            raise UserError(
                f"Iterating over a {type(texts).__name__} gives its columns, not its texts. Give the column of texts, "
                "or give a pandas DataFrame to `predict_frame`."
            )
        return self._analyse_rows(map(row_of_text, [texts] if isinstance(texts, str) else texts), with_attention)

    def _analyse_rows(self, rows: Iterable[InputRow], with_attention: bool) -> Iterator[Explanation]:
        self.require_abilities(explaining=with_attention)
        for chunk in self.in_chunks(rows):
            yield from self.answer(chunk, with_attention)

    def require_abilities(self, explaining: bool) -> None:
        kind = self.stored.description["class"]
        if explaining and not self.reader.explains:
            raise UserError(f"{kind} is a baseline that cannot explain. Use `predict`, or train a SCAN model.")
        if self.named is None and not self.reader.detects:
            raise UserError(
                f"{kind} is a baseline that cannot detect categories. Name those to judge, with --categories or "
                f"`categories=`, from: {', '.join(self.categories)}."
            )

    def _indexes_of(self, categories: str | Sequence[str]) -> list[int]:
        index_of = {name.strip().casefold(): index for index, name in enumerate(self.categories)}
        names = [str(name).strip() for name in ([categories] if isinstance(categories, str) else categories)]
        if unknown := [name for name in names if name.casefold() not in index_of]:
            raise UserError(
                f"The model has no category {unknown[0]!r}. Choose from: {', '.join(self.categories)}. "
                "SCAN-Open, such as the starter model, takes any names."
            )
        return list(dict.fromkeys(index_of[name.casefold()] for name in names))

    def in_chunks(self, rows: Iterable[InputRow]) -> Iterator[list[InputRow]]:
        most_characters = min(_CHARACTERS_PER_CHUNK, _CHARACTERS_TIMES_CATEGORIES // len(self.categories))
        chunk: list[InputRow] = []
        characters = 0
        for row in rows:
            chunk.append(row)
            characters += len(row.text)
            if len(chunk) == _TEXTS_PER_CHUNK or characters >= most_characters:
                yield chunk
                chunk, characters = [], 0
        if chunk:
            yield chunk

    def answer(self, rows: Sequence[InputRow], with_attention: bool) -> list[Explanation]:
        """One chunk of rows."""
        by_row, readers = zip(*map(self.passages_of, rows), strict=True) if rows else ((), ())
        read: list[list[ReadSentence]] = [[] for _ in rows]
        for reader in dict.fromkeys(reader for reader in readers if isinstance(reader, Reader)):
            passages = [(at, passage) for at, found in enumerate(by_row) if readers[at] is reader for passage in found]
            for place, sentence in self._read(reader, passages, rows):
                read[place].append(sentence)
        return [
            Explanation(Prediction(row.text, error=reader), [])
            if isinstance(reader, str)
            else explanation_of(row.text, own, self.categories, self.named, self.reader.detects, with_attention)
            for row, reader, own in zip(rows, readers, read, strict=True)
        ]

    def passages_of(self, row: InputRow) -> tuple[list[Passage], Reader | str]:
        """What is to be read of a row and its reader, or why there is nothing."""
        if error := row.error or fault_of_text(row.text):
            return [], error
        if not (passages := find_passages(row.text, row.parts)):
            return [], _SAYS_NOTHING
        reader = self.readers.for_text(" ".join(passage.words.text for passage in passages))
        # Without detection there is no telling which sentences speak of a category, so the text is read whole.
        return passages if self.reader.detects or len(passages) == 1 else [as_one(passages, row.text)], reader

    def sentences_in(self, passages: Sequence[tuple[int, Passage]]) -> list[tuple[int, Passage, Tree]]:
        """Each passage and each sentence comes with the place of its row."""
        trees = self.parser.parse([passage.words.text for _, passage in passages])
        return [
            (place, passage, sentence)
            for (place, passage), tree in zip(passages, trees, strict=True)
            for sentence in (tree.split() if self.reader.detects else [tree])
        ]

    def _read(
        self, reader: Reader, passages: Sequence[tuple[int, Passage]], rows: Sequence[InputRow]
    ) -> Iterator[tuple[int, ReadSentence]]:
        sentences = self.sentences_in(passages)
        readings = reader.read([sentence for *_, sentence in sentences], self.named)
        sought = self.sought is None or np.isin(np.arange(len(self.categories)), self.sought + (self.named or []))
        for (place, passage, sentence), reading in zip(sentences, readings, strict=True):
            detected = np.flatnonzero(sought & (reading.detection > reader.threshold)).tolist()
            tree = in_users_text(sentence, passage, rows[place].text)
            yield place, ReadSentence(tree, under_heading(reading, sentence, passage), detected, passage.score)
