"""The texts that have been labelled or drawn already, and are not to be drawn again."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ...errors import UserError
from ...records.draws import Ticket
from ..options import ReadOptions
from ..tables.texts import read_texts
from .labelled import labels_in, open_labelled

_WHOLE = ReadOptions(keep_unlabelled=True)


@dataclass
class EarlierLabels:
    """`rounds` are the files that have the `tickets`."""

    texts: list[str] = field(default_factory=list)
    tickets: list[Ticket] = field(default_factory=list)
    rounds: list[str] = field(default_factory=list)

    def add_draws(self, file: str) -> None:
        if tickets := open_labelled(Path(file).expanduser())[0].tickets:
            self.tickets += tickets
            self.rounds.append(file)


def read_earlier(files: Iterable[str]) -> EarlierLabels:
    earlier = EarlierLabels()
    for file in files:
        path = Path(file).expanduser()
        try:
            earlier.add_draws(file)
            marked, log = open_labelled(path, _WHOLE)
            earlier.texts += [text.text for text in labels_in(marked, log, _WHOLE).texts] if marked.rows else []
        except UserError:  # its labels may need options of `fit`, and only its texts matter here
            earlier.texts += [row.text for row in read_texts(path).rows]
    return earlier
