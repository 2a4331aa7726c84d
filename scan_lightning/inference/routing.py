"""Which reader takes a text: a model's own, or the one beside it for other languages."""

import copy
import mmap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from ..errors import DownloadError
from ..parsing.language import is_foreign_name, other_language
from ..records.categories import Wording
from ..storage import StoredModel, read_stored
from ..utils.files import cache_dir
from ..utils.terminal import say
from .languages import readable_languages, trained_languages, why_unreadable
from .loading import Loading
from .public_encoder import WEIGHTS_FILE
from .reader import Reader


class _SecondModel:
    """Its encoder is a large download, so it is opened only when it is needed. It is opened, or fails to be, once."""

    def __init__(self, first: Loading) -> None:
        self._first = first
        self._opened: Reader | DownloadError | None = None
        # Forked workers share this byte.
        self._is_announced = mmap.mmap(-1, 1)

    @cached_property
    def stored(self) -> StoredModel:
        assert self._first.stored.for_other_languages
        return read_stored(self._first.stored.for_other_languages)

    @cached_property
    def languages(self) -> list[str] | None:
        return readable_languages(self.stored)

    @property
    def needs_download(self) -> bool:
        from huggingface_hub import try_to_load_from_cache  # slow to import

        if not (base := self.stored.description.get("difference_from")):
            return False
        return not try_to_load_from_cache(base["encoder"], WEIGHTS_FILE, revision=base["revision"])

    def open(self, reason: str) -> Reader | DownloadError:
        if self._opened is None:
            from filelock import FileLock  # slow to import

            # One process downloads and converts the encoder. The others wait, and then find it in the caches.
            with FileLock(cache_dir() / "second-model.lock"):
                self._opened = self._opened or self._open(reason)
        return self._opened

    def _open(self, reason: str) -> Reader | DownloadError:
        if self.needs_download and not self._is_announced[0]:
            self._is_announced[0] = 1
            say(f"{reason} Downloading the model for other languages (470 MB), which is done once.")
        try:
            return replace(self._first, stored=self.stored).open()
        except DownloadError as error:
            return error


class Readers:
    """A text's reader depends only on that text and on the categories' names."""

    def __init__(self, loading: Loading) -> None:
        self.own = loading.open()
        self._stored, self._languages = loading.stored, readable_languages(loading.stored)
        # Every copy shares it.
        self._second_model = _SecondModel(loading) if loading.stored.for_other_languages else None
        self._look_for(loading.stored.categories)

    def looking_for(self, categories: Mapping[str, Wording]) -> Self:
        other = copy.copy(self)
        other.own = self.own.looking_for(categories)
        other._look_for(categories)
        return other

    def _look_for(self, categories: Mapping[str, Wording]) -> None:
        self._categories = dict(categories)
        self._second: Reader | None = None
        learned = () if self._stored.is_starter else self._stored.categories
        unlearned = (name for name in categories if self._second_model and name not in learned)
        # Other words only add to a category, so an English text loses nothing by those that are not English.
        self._foreign_name = next(
            (name for name in unlearned if is_foreign_name(name) or other_language(categories[name].description)), None
        )

    def for_text(self, text: str) -> Reader | str:
        """Its reader, or why it has none."""
        if (second := self._second_model) is None:
            return (self._languages and why_unreadable(text, self._languages)) or self.own
        language = other_language(text)
        is_own_language = language is None or language in (trained_languages(self._stored) or ())
        if is_own_language and self._foreign_name is None:
            return self.own
        if second.languages and (error := why_unreadable(text, second.languages)):
            return error
        if self._second is None:
            cause = f"category {self._foreign_name!r}" if is_own_language else "text"
            opened = second.open(f"{'The' if is_own_language else 'A'} {cause} is not in English.")
            if isinstance(opened, DownloadError):
                return f"the {cause} is not English, so it needs a second model. {' '.join(str(opened).split())}"
            self._second = opened.looking_for(self._categories)
        return self._second

    def meanings(self, phrases: Sequence[str], are_english: bool = True) -> np.ndarray | None:
        """As a reader's, from one that can read them. This is never worth a download."""
        if are_english or (second := self._second_model) is None:
            return self.own.meanings(phrases)
        opened = None if second.needs_download else second.open("A phrase is not in English.")
        return opened.meanings(phrases) if isinstance(opened, Reader) else None
