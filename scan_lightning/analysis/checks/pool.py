"""The texts of an export that can be drawn, and how many counted reviews each stands for."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...records.draws import mark_of
from ...records.predictions import InputRow
from ..repeats import Repeats


@dataclass(frozen=True)
class Pool:
    """It counts the rows that a `Digest` does. Nobody should check "Great food" twice, so one row stands for them all.

    Attributes:
        copies: [rows]. It is 0 for a row with an error, a repeat, or a later copy of a short text.
        export: A fingerprint of the texts, whatever their order.
        places: For the mark of each readable text, the row that stands for it.
    """

    copies: np.ndarray
    export: str
    places: dict[str, int]

    @classmethod
    def of(cls, rows: Sequence[InputRow], readable: Iterable[bool]) -> Self:
        copies, repeats = np.zeros(len(rows), dtype=np.int64), Repeats()
        marks = [mark_of(row.text) for row in rows]
        places: dict[str, int] = {}
        for place, (row, mark, is_readable) in enumerate(zip(rows, marks, readable, strict=True)):
            if is_readable and repeats.add(row, place):
                places.setdefault(mark, places[marks[repeats.first_of[place]]])
            elif is_readable:
                copies[places.setdefault(mark, place)] += 1
        # Blank rows come and go as a spreadsheet saves a file.
        filled = sorted({mark for row, mark in zip(rows, marks, strict=True) if row.text.strip()})
        return cls(copies, hashlib.blake2b("".join(filled).encode(), digest_size=4).hexdigest(), places)

    def place_of(self, text: str) -> int | None:
        return self.places.get(mark_of(text))
