"""An open project. A change is stored at once, and a thread then brings the results up to date."""

import logging
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...errors import UserError
from ...inference.predictor import Predictor
from ...records.predictions import InputRow
from ..project import reviews as stored
from ..project.categories import Draft, read_categories, store_categories
from ..project.checks import read_ledger
from ..project.database import Database
from ..replies import failure_message
from .learning import Learner, Results
from .outputs import PageMaker, Superseded

CACHE_FOLDER = "cache"
_SECONDS_TO_STOP = 3


class Progress(NamedTuple):
    stage: str
    done: int = 0
    total: int = 0


class Workspace:
    """`revision` counts the changes. Changes that come while the thread is busy are all taken up in its next turn."""

    def __init__(self, model: Predictor, model_name: str, folder: Path, address: str) -> None:
        self.folder, self.database = folder, Database(folder, address)
        self.reviews, self.categories = stored.read_reviews(self.database), read_categories(self.database)
        self.id = self.database.setting("id") or uuid.uuid4().hex
        self.database.set("id", self.id)
        self.earlier_model = self.database.setting("model") if self.database.setting("model") != model_name else None
        self.database.set("model", model_name)
        self.learner, self.page = Learner(model, folder / CACHE_FOLDER), PageMaker(model_name)
        self.lock = threading.Condition()
        self.revision, self._reached, self._is_closed = 1, 0, False
        self._results: Results | None = None
        self.progress: Progress | None = None
        self.fault: str | None = None
        self._thread = threading.Thread(target=self._keep_up, daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        return self._reached < self.revision

    @property
    def results(self) -> Results | None:
        """For the present reviews and categories. They may not have learned from the last checks yet."""
        last = self._results
        is_of_these = last and last.reviews.rows is self.reviews.rows and last.categories is self.categories
        return last if is_of_these else None

    def require_results(self) -> Results:
        if results := self.results:
            return results
        raise UserError(self.fault or "The reviews have not been analysed yet.")

    def latest_results(self) -> Results:
        """Waits for every change so far to be in them."""
        with self.lock:
            wanted = self.revision
            self.lock.wait_for(lambda: self._reached >= wanted or self._is_closed)
            if self.fault:
                raise UserError(self.fault)
            return self.require_results()

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self.lock:
            yield
            self.revision += 1
            self.lock.notify_all()

    def add_export(self, export: stored.Export, rows: Sequence[InputRow], roles: stored.Roles) -> None:
        with self.changing():
            self.reviews = stored.store_last_export(
                self.database, stored.with_export(self.reviews, export, rows, roles)
            )

    def remove_export(self, id_: int) -> None:
        with self.changing():
            if [export.id for export in self.reviews.exports[-1:]] != [id_]:
                raise UserError("Only the last export can be taken out.")
            self.reviews = stored.remove_last_export(self.database, self.reviews)

    def set_roles(self, roles: stored.Roles) -> None:
        with self.changing():
            self.reviews = stored.store_roles(self.database, self.reviews, roles)

    def set_categories(self, drafts: Sequence[Draft]) -> None:
        with self.changing():
            categories = store_categories(self.database, drafts)
            if categories != self.categories:
                self.categories = categories

    def _keep_up(self) -> None:
        while True:
            with self.lock:
                self.lock.wait_for(lambda: self.is_busy or self._is_closed)
                if self._is_closed:
                    return
                revision, reviews, categories = self.revision, self.reviews, self.categories
                ledger = read_ledger(self.database)
            results, fault = self._results, None
            try:
                results = self.learner.results(revision, reviews, categories, ledger, self._report)
            except Superseded:
                return
            except Exception as error:
                fault = failure_message(error)
                logging.getLogger(__name__).error(fault, exc_info=not isinstance(error, UserError))
            with self.lock:
                self._results, self.fault, self._reached, self.progress = results, fault, revision, None
                self.lock.notify_all()

    def _report(self, stage: str, done: int, total: int) -> None:
        if self._is_closed:
            raise Superseded
        self.progress = Progress(stage, done, total)

    def close(self) -> None:
        with self.changing():
            self._is_closed = True
        self._thread.join(_SECONDS_TO_STOP)
        self.database.close()
