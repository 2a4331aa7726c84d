"""A model's readers, with lessons that are not stored yet."""

import copy
from collections.abc import Sequence
from typing import Protocol, Self

from ...errors import DownloadError, UserError
from ...parsing import Parser
from ...parsing.reviews.passages import Passage
from ...records.lessons import Lessons
from ...records.predictions import InputRow
from ...records.trees import Tree
from ...storage import StoredModel
from ..loading import Loading, require_light
from ..onnx_reader import OnnxReader
from ..reader import Reader
from ..routing import Readers


class TaughtReaders(Readers):
    """The second reader is opened from its folder, so it is given its `second_lessons` afterwards."""

    def __init__(self, loading: Loading, second_lessons: Lessons | None = None) -> None:
        super().__init__(loading)
        self._second_lessons = second_lessons
        self._before_and_after: tuple[Reader, Reader] | None = None

    def taught(self, own: Lessons, second: Lessons | None) -> Self:
        other = copy.copy(self)
        other.own, other._second_lessons, other._before_and_after = self.own.taught(own), second, None
        return other

    @property
    def has_foreign_name(self) -> bool:
        """Then the second reader takes English texts too."""
        return self._foreign_name is not None

    def for_text(self, text: str) -> Reader | str:
        reader = super().for_text(text)
        return reader if isinstance(reader, str) or reader is self.own else self.second()

    def second(self) -> Reader:
        """The reader for other languages, of a model that has one."""
        assert self._second_model
        if (reader := self._second) is None:
            if isinstance(opened := self._second_model.open("A text is not in English."), DownloadError):
                raise opened
            self._second = reader = opened.looking_for(self._categories)
        if self._second_lessons is None:
            return reader
        if (pair := self._before_and_after) is None or pair[0] is not reader:
            self._before_and_after = pair = reader, reader.taught(self._second_lessons)
        return pair[1]


class Model(Protocol):
    """What teaching needs of a `Predictor`."""

    stored: StoredModel
    parser: Parser
    named: list[int] | None

    @property
    def readers(self) -> TaughtReaders: ...
    @property
    def categories(self) -> list[str]: ...
    def passages_of(self, row: InputRow) -> tuple[list[Passage], Reader | str]: ...
    def sentences_in(self, passages: Sequence[tuple[int, Passage]]) -> list[tuple[int, Passage, Tree]]: ...
    def with_lessons(self, own: Lessons, second: Lessons | None) -> Self: ...


def reader_of(model: Model, is_foreign: bool = False) -> OnnxReader:
    reader, stored = model.readers.second() if is_foreign else model.readers.own, model.stored
    if isinstance(reader, OnnxReader):
        return reader
    require_light(stored)
    raise UserError("This runs only on the CPU, in the default precision. Leave out the device and the precision.")
