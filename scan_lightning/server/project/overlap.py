"""Which rows of a new export an earlier one already had."""

from collections import Counter
from collections.abc import Sequence

from ...analysis.breakdown import cell_text
from ...records.predictions import InputRow

# Two people hardly ever write the same review of this length. Many write "Great food".
_LEAST_CHARACTERS = 40
_LEAST_AGREEMENT = 0.9


def new_among(rows: Sequence[InputRow], earlier: Sequence[InputRow], date_column: str | None) -> list[InputRow]:
    """Each earlier row accounts for one new row, so a short text that two people wrote on one day still counts twice.

    A long text is known by itself. A short one needs its cells too, in the columns that stay the same from one export
    to the next, as a count of likes or a row's number does not. The long texts that both have show which those are.
    """
    known = {cell_text(row.text): row for row in earlier if _is_long(row)}
    pairs = [(row, known[text]) for row in rows if (text := cell_text(row.text)) in known]
    shared = _columns_of(rows) & _columns_of(earlier)
    if not pairs and date_column not in shared and any(map(_is_long, rows)):
        # Nothing shows that the two overlap, and without a date nothing could show that a short text does.
        return list(rows)
    steady = [
        name
        for name in shared
        if sum(_cell(new, name) == _cell(old, name) for new, old in pairs) >= _LEAST_AGREEMENT * len(pairs)
    ]

    def identity(row: InputRow) -> tuple[str, ...]:
        return cell_text(row.text), *(_cell(row, name) for name in steady if not _is_long(row))

    unmatched, new = Counter(map(identity, earlier)), []
    for row in rows:
        unmatched[key := identity(row)] -= 1
        if unmatched[key] < 0:
            new.append(row)
    return new


def _is_long(row: InputRow) -> bool:
    return len(cell_text(row.text)) >= _LEAST_CHARACTERS


def _cell(row: InputRow, column: str) -> str:
    return cell_text(row.columns.get(column))


def _columns_of(rows: Sequence[InputRow]) -> set[str]:
    return {name for row in rows for name in row.columns}
