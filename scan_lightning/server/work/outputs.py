"""The page, and the other files that the user takes away."""

import logging
import shutil
import threading
from collections.abc import Callable
from pathlib import Path

from ...analysis.digest import Digest
from ...analysis.uncategorised import ComplaintGroup
from ...display.files.label_file import LabelRow, write_label_file
from ...display.files.output_file import prediction_file
from ...display.page.document import ExplanationPage
from ...errors import UserError
from ...inference.checking import model_mark
from ...reading.wording import counted
from ...records.draws import Drawn
from ..project.categories import Answers, Categories
from ..replies import failure_message
from .learning import Results, labelled
from .mending import explanations


class Superseded(Exception):
    """What is being worked out is no longer wanted."""


class PageMaker:
    """A page takes far longer than the counts, so it is made only when someone looks, and the last one is kept."""

    def __init__(self, model_name: str) -> None:
        self._model_name = model_name
        self._making = threading.Lock()
        self._thread: threading.Thread | None = None
        self._failed = 0
        # The last page, and the results that it shows.
        self.made: tuple[str, Results] | None = None
        # Each page's groups of complaints that fit no category, since someone may still be reading an older page.
        self.groups: dict[int, list[ComplaintGroup]] = {}
        self.rows_done = 0
        self.fault: str | None = None

    def start(self, results: Results, is_wanted: Callable[[], bool]) -> None:
        is_settled = results.revision == self._failed or (self.made and self.made[1] is results)
        if not (is_settled or (self._thread and self._thread.is_alive())):
            self.fault, self.rows_done = None, 0
            self._thread = threading.Thread(target=self._make_aside, args=(results, is_wanted), daemon=True)
            self._thread.start()

    def _make_aside(self, results: Results, is_wanted: Callable[[], bool]) -> None:
        try:
            self.html(results, is_wanted)
        except Superseded:
            self.rows_done = 0
        except Exception as error:
            self._failed, self.fault = results.revision, failure_message(error)
            logging.getLogger(__name__).error(self.fault, exc_info=not isinstance(error, UserError))

    def html(self, results: Results, is_wanted: Callable[[], bool] = lambda: True) -> str:
        with self._making:
            if not (self.made and self.made[1] is results):
                taught = f", taught by {counted(len(results.said), 'checked text')}, whose answers are shown as checked"
                description = self._model_name + taught * bool(results.said)
                page = ExplanationPage(results.reviews.title, description, True, digest := _digest(results))
                for done, (row, explanation) in enumerate(explanations(results, with_attention=True)):
                    if not is_wanted():
                        raise Superseded
                    page.add(explanation, row)
                    self.rows_done = done
                self.groups[results.revision] = digest.uncategorised.groups
                self.made = page.html(), results
            return self.made[0]


def _digest(results: Results) -> Digest:
    reviews, model = results.reviews, results.model
    survey = reviews.roles.survey(reviews.rows, reviews.columns)
    digest = Digest(model.answered_categories, survey, meanings=model.readers.meanings)
    digest.checked = results.counts if results.counts.checks else None
    return digest


def write_workbook(results: Results, path: Path) -> None:
    with prediction_file(path, results.reviews.columns, _digest(results)) as write:
        for row, explanation in explanations(results, with_attention=False):
            write(row, explanation.prediction)


def write_labels(results: Results, path: Path) -> None:
    """The drawn texts with their chances, for `--checked`, and then all else that teaches."""
    ledger, categories, rows = results.ledger, results.categories, []
    said, by_draw = ledger.said(categories), ledger.counted(categories)
    if not said:
        raise UserError("There are no labels yet. Check some texts first.")
    for id_, drawn in ledger.settled.items():
        text, answers = results.reviews.rows[drawn.place].text, by_draw.get(id_, {})
        # A text that was skipped and then mended must not come back as a check.
        if answers or text not in said:
            rows.append(_label_row(text, answers, categories, drawn))
        if said.get(text) == answers:
            del said[text]
    rows += [_label_row(text, answers, categories) for text, answers in said.items()]
    # Only a project of one export has chances that hold for a file.
    export = results.pool.export if len(results.reviews.exports) == 1 else "none"
    write_label_file(path, list(categories.worded), rows, export, model_mark(results.base.stored))


def _label_row(text: str, answers: Answers, categories: Categories, drawn: Drawn | None = None) -> LabelRow:
    mixed = [categories.ever[id_].name for id_, verdict in answers.items() if verdict == "mixed"]
    return LabelRow(labelled(text, answers, categories), bool(answers), drawn, mixed=mixed)


def write_model(results: Results, path: Path) -> None:
    """A zip file of the folder that `--ckpt_path` takes."""
    if not results.said:
        raise UserError("The model has not been taught yet. Check some texts first.")
    results.model.save(folder := path.with_suffix(""))
    shutil.make_archive(str(folder), "zip", folder.parent, folder.name)
