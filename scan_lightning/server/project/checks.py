"""What the user has said of texts. Each check is a new row, and undoing one only marks it."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from ...records.draws import Drawn
from .categories import Answers, Categories
from .database import Database


class Check(NamedTuple):
    """Without a `draw` the user picked the text, on the page. Without `answers` they skipped it."""

    id: int
    draw: int | None
    text: str
    answers: Answers | None
    is_undone: bool


@dataclass(frozen=True)
class Ledger:
    """The draws by their ids, and the checks, both in the order that they were made."""

    draws: dict[int, Drawn]
    checks: list[Check]

    @property
    def standing(self) -> list[Check]:
        return [check for check in self.checks if not check.is_undone]

    @property
    def settled(self) -> dict[int, Drawn]:
        """The draws that were answered or skipped."""
        done = {check.draw for check in self.standing}
        return {id_: drawn for id_, drawn in self.draws.items() if id_ in done}

    @property
    def waiting(self) -> int | None:
        """The first draw that was not. It is kept, so that neither a reload nor an undo brings another text."""
        settled = self.settled
        return next((id_ for id_ in self.draws if id_ not in settled), None)

    def answers_by_text(self) -> dict[str, Answers]:
        """The latest, on any category that there ever was."""
        said: dict[str, Answers] = defaultdict(dict)
        for check in self.standing:
            said[check.text] |= check.answers or {}
        return said

    def said(self, categories: Categories) -> dict[str, Answers]:
        """By text, the answers on the categories in use. They all teach."""
        by_text = self.answers_by_text().items()
        return {text: found for text, answers in by_text if (found := categories.answered(answers))}

    def counted(self, categories: Categories) -> dict[int, Answers]:
        """By draw, the answers that correct the counts: only those that the draw asked for, as last given."""
        asked: dict[int, Answers] = defaultdict(dict)
        texts = {}
        for check in self.standing:
            if check.draw in self.draws and check.answers is not None:
                asked[check.draw] |= check.answers
                texts[check.draw] = check.text
        said = self.said(categories)
        return {
            draw: {id_: said[texts[draw]][id_] for id_ in categories.answered(answers)}
            for draw, answers in sorted(asked.items())
        }


def read_ledger(database: Database) -> Ledger:
    with database.transaction():
        draws = database.rows("SELECT id, drawn FROM draws ORDER BY id")
        checks = database.rows("SELECT id, draw, text, answers, is_undone FROM checks ORDER BY id")
    return Ledger(
        {id_: Drawn(**drawn) for id_, drawn in draws},
        [
            Check(id_, draw, text, answers and {int(key): said for key, said in answers.items()}, bool(is_undone))
            for id_, draw, text, answers, is_undone in checks
        ],
    )


def store_draw(database: Database, drawn: Drawn, last_export: int) -> int:
    return database.write("INSERT INTO draws (export, drawn) VALUES (?, ?)", last_export, json.dumps(drawn._asdict()))


def store_check(database: Database, draw: int | None, text: str, answers: Answers | None) -> int:
    values = draw, json.dumps(text), None if answers is None else json.dumps(answers)
    return database.write("INSERT INTO checks (draw, text, answers) VALUES (?, ?, ?)", *values)


def undo_check(database: Database, id_: int) -> None:
    database.write("UPDATE checks SET is_undone = 1 WHERE id = ?", id_)
