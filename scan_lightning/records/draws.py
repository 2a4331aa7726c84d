"""A text that was drawn to be checked, and the record of that which a file of labels carries."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple, Self

TICKET_VERSION = 1
# The columns that follow the categories in a file of labels.
CHECKED, EVIDENCE, DRAW = "checked", "evidence", "draw"
# It starts with letters and has no comma or space, so no spreadsheet takes it for a number, a date or two cells.
_TICKET = re.compile(r"draw1/(\w+)/(\w+)/(\w+)" + 4 * r"/(\d{1,9})" + r"/(\d\.\d+e[+-]\d\d)", re.ASCII)
_ANY_VERSION = re.compile(r"draw(\d{1,4})/", re.ASCII)


class Drawn(NamedTuple):
    """One draw.

    Attributes:
        place: The text's row in the export, from 0.
        chance: That this draw would give this text, of all those that were left.
        turn: How many texts had been drawn before.
        among: How many rows the export had then.
    """

    place: int
    chance: float
    turn: int
    among: int


class Ticket(NamedTuple):
    """A draw as one cell. It names its text by a mark, so that neither file's order matters.

    Attributes:
        model: The mark of the model that drew it, which therefore had not learned from it.
        first_turn: That of the first text in its round.
        set_aside: How many texts were left out of its round for having labels of another origin.
    """

    export: str
    mark: str
    model: str
    first_turn: int
    turn: int
    among: int
    set_aside: int
    chance: float

    def __str__(self) -> str:
        return "/".join([f"draw{TICKET_VERSION}", *map(str, self[:-1]), f"{self.chance:.6e}"])

    @classmethod
    def read(cls, cell: str) -> Self | None:
        if not (match := _TICKET.fullmatch(cell.strip().lower())) or not 0 < float(match[8]) <= 1:
            return None
        return cls(
            match[1], match[2], match[3], int(match[4]), int(match[5]), int(match[6]), int(match[7]), float(match[8])
        )


def own_column(name: str, categories: Iterable[str]) -> str:
    """The name of one of the file's own columns, which gives way to a category's."""
    return f"row_{name}" if name in map(str.casefold, categories) else name


def ticket_version(cell: object) -> int | None:
    """None for a cell that is no ticket."""
    return int(match[1]) if isinstance(cell, str) and (match := _ANY_VERSION.match(cell.strip().lower())) else None


def mark_of(text: str) -> str:
    """Equal for texts that differ only in case, spacing or Unicode form."""
    plain = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return hashlib.blake2b(plain.encode(errors="replace"), digest_size=6).hexdigest()
