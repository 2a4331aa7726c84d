"""Which reader takes a text: a model's own, or the one beside it for other languages."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Self

import numpy as np

from ..errors import DownloadError
from ..parsing.language import other_language
from ..records.categories import Wording
from ..storage import read_stored
from .languages import readable_languages, why_unreadable
from .loading import Loading
from .reader import Reader


class Readers:
    """The second reader's encoder is a large download, so it is opened only for a text that needs it."""

    def __init__(self, loading: Loading) -> None:
        self.own = loading.open()
        self._loading, self._languages = loading, readable_languages(loading.stored)
        self._categories = loading.stored.categories
        # Every copy shares this, so that the second reader is opened, or fails to be, only once.
        self._opened: list[Reader | DownloadError] = []
        self._second: Reader | None = None

    def looking_for(self, categories: Mapping[str, Wording]) -> Self:
        other = copy.copy(self)
        other.own, other._categories, other._second = self.own.looking_for(categories), dict(categories), None
        return other

    def for_text(self, text: str) -> Reader | str:
        """Its reader, or why it has none."""
        if self._loading.stored.for_other_languages is None:
            return (self._languages and why_unreadable(text, self._languages)) or self.own
        return self._for_other_languages() if other_language(text) else self.own

    def meanings(self, phrases: Sequence[str]) -> np.ndarray | None:
        """As a reader's."""
        return self.own.meanings(phrases)

    def _for_other_languages(self) -> Reader | str:
        if not self._opened:
            folder = self._loading.stored.for_other_languages
            assert folder
            try:
                self._opened.append(replace(self._loading, stored=read_stored(folder)).open())
            except DownloadError as error:
                self._opened.append(error)
        if isinstance(opened := self._opened[0], DownloadError):
            return f"the text is not English, so it needs a second model. {' '.join(str(opened).split())}"
        self._second = self._second or opened.looking_for(self._categories)
        return self._second
