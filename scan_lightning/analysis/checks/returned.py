"""Files of checks as they come back from a person: which labels teach, and which of them can correct the counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, Self

from ...errors import UserError
from ...reading.labels.labelled import LabelledFile, labels_in, open_labelled
from ...reading.names import fold
from ...reading.options import ReadOptions
from ...reading.wording import counted
from ...records.draws import Ticket, mark_of
from ...records.labels import LabelledText, labelled_text
from .pool import Pool
from .weights import FEWEST_CHECKS

_WHOLE = ReadOptions(keep_unlabelled=True)


class ReturnedFile(NamedTuple):
    name: str
    labelled: LabelledFile
    tickets: list[Ticket]


def read_returned(paths: Sequence[str | Path]) -> list[ReturnedFile]:
    """A round that nobody has begun is no fault, while some file has labels."""
    opened = {path: open_labelled(path, _WHOLE) for path in dict.fromkeys(Path(path).expanduser() for path in paths)}
    is_begun = any(marked.rows for marked, _ in opened.values())
    return [
        ReturnedFile(
            path.name,
            labels_in(marked, log, _WHOLE) if marked.rows or not is_begun else LabelledFile([], []),
            marked.tickets,
        )
        for path, (marked, log) in opened.items()
    ]


def categories_of(files: Sequence[ReturnedFile]) -> list[str]:
    return list({fold(name): name for file in files for name in file.labelled.categories}.values())


@dataclass(frozen=True)
class Checks:
    """What some files say, set against one export.

    Attributes:
        labels: By the mark of each text. A later file's labels replace an earlier one's.
        tickets: Of the draws from this export, checked or not, in the order drawn.
    """

    labels: dict[str, LabelledText]
    tickets: list[Ticket]
    notes: list[str]

    @classmethod
    def of(cls, files: Sequence[ReturnedFile], pool: Pool, categories: Sequence[str]) -> Self:
        labels: dict[str, LabelledText] = {}
        for file in files:
            for text in _for_categories(file.labelled, categories):
                # A spreadsheet may have changed a text's letters, or its user its spelling.
                own = mark_of(text.text)
                mark = own if own in pool.places else file.labelled.marks.get(text.text, own)
                labels[mark] = _updated(labels[mark], text) if mark in labels else text
        if not any(len(text.unlabelled) < len(categories) for text in labels.values()):
            raise UserError(
                f"The checks are of the categories {', '.join(categories_of(files))}, and the model is looking for "
                f"{', '.join(categories)}. Give the same --detect or --category_set as to `suggest`."
            )
        own_draws = (ticket for file in files for ticket in file.tickets if ticket.export == pool.export)
        # One draw can be in two files, if `suggest` was asked twice.
        tickets = sorted(
            {(one.turn, one.mark): one for one in own_draws}.values(), key=attrgetter("first_turn", "turn")
        )
        checks = cls(labels, tickets, [note for file in files for note in _why_only_teaching(file, pool)])
        checks._require_earlier_rounds(files)
        return checks

    def _require_earlier_rounds(self, files: Sequence[ReturnedFile]) -> None:
        first = next((ticket for ticket in self.tickets if ticket.mark in self.labels), None)
        if first and first.first_turn >= FEWEST_CHECKS:
            name = next(file.name for file in files if first in file.tickets)
            raise UserError(
                f"{name} was drawn from what an earlier round of {counted(first.first_turn, 'text')} had left, so on "
                "its own it would give wrong counts. Give that round's file too, with its first rows checked."
            )


def _for_categories(file: LabelledFile, categories: Sequence[str]) -> Iterator[LabelledText]:
    """A file says nothing of the categories that it lacks."""
    spelling = {fold(name): name for name in categories}
    lacking = {spelling[key] for key in spelling.keys() - set(map(fold, file.categories))}
    for text in file.texts:
        labels = {spelling[fold(name)]: side for name, side in text.labels.items() if fold(name) in spelling}
        open_cells = {spelling[fold(name)] for name in text.unlabelled if fold(name) in spelling}
        yield labelled_text(text.text, labels, lacking | open_cells)


def _updated(earlier: LabelledText, later: LabelledText) -> LabelledText:
    kept = {name: side for name, side in earlier.labels.items() if name in later.unlabelled}
    return replace(later, labels=kept | later.labels, unlabelled=earlier.unlabelled & later.unlabelled)


def _why_only_teaching(file: ReturnedFile, pool: Pool) -> Iterator[str]:
    if not file.tickets:
        yield f"{file.name} does not record its texts' chances of being drawn, so it cannot correct the counts."
    elif any(ticket.export != pool.export for ticket in file.tickets):
        yield (
            f"{file.name} was drawn from another export, or from other columns of this one, so it cannot correct "
            "these counts."
        )
