"""Files of labels in which a person marks the rows that they have read. The other rows hold only a model's answers."""

import re
from dataclasses import dataclass, field, replace

from ...errors import UserError
from ...records.draws import CHECKED, EVIDENCE, TICKET_VERSION, Ticket, own_column, ticket_version
from ..names import fold
from ..polarities import polarity_key
from ..table import Row, Table, cell_text, filled_values, is_blank
from ..wording import counted, quoted
from .category_columns import holds_polarity_words

_YES = {
    *("yes", "y", "x", "true", "1", "ok", "done", "checked", "✓", "✔", "✔️", "☑", "✅"),
    *("ja", "oui", "si", "sí", "sì", "sim", "tak", "да", "是", "はい", "wahr", "vrai", "verdadero", "vero", "waar"),
}
_NO = {
    "",
    "no",
    "n",
    "false",
    "0",
    "-",
    "nan",
    "not yet",
    "skip",
    "nein",
    "non",
    "nee",
    "não",
    "falsch",
    "faux",
    "falso",
}
# What `suggest` puts before a text that a spreadsheet would take for a formula.
_GUARD = re.compile(r"^'(?=[\t\r]|\s*[=+\-@＝＋－＠])")


@dataclass(frozen=True)
class Marked:
    """A table without its unchecked rows, nor the columns that are not labels.

    Attributes:
        tickets: Those of all the drawn rows, checked or not.
        marks: For each checked text as the file now spells it, the mark of the text that was drawn.
    """

    table: Table
    rows: list[Row]
    has_marks: bool = False
    tickets: list[Ticket] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)


def checked_rows(table: Table, rows: list[Row]) -> Marked:
    """A table with no column of marks is left as it is."""
    drawn = next((name for name in table.columns if any(map(ticket_version, filled_values(rows, name)))), None)
    column = _marks_column(table, rows, is_ours=bool(drawn) or table.is_label_sheet)
    if column is None:
        if drawn:
            raise UserError(
                f"{table.path} has lost its column {CHECKED!r}. Add it, with yes in each row that was read."
            )
        return Marked(table, rows)
    kept = [row for row in rows if _is_checked(table, row, column)]
    if left := len(rows) - len(kept):
        table.notes.append(f"Left out {counted(left, 'row')} without a yes in {quoted(column)}.")
    others = [name for name in table.columns if name not in (column, drawn)]
    if not (drawn or table.is_label_sheet or _has_evidence(table, rows, column)):
        return Marked(replace(table, columns=others), kept, has_marks=True)
    text = _text_column(table, others, rows)
    categories = [name for name in others if name != text and _is_category(table, rows, name, text, column)]
    kept = [row._replace(cells=row.cells | {text: _GUARD.sub("", cell_text(row.cells.get(text)))}) for row in kept]
    tickets = {row.number: _ticket(table, row, drawn) for row in rows if drawn and not is_blank(row.cells.get(drawn))}
    marks = {row.cells[text].strip(): tickets[row.number].mark for row in kept if row.number in tickets}
    ours = replace(table, columns=[text, *categories], is_label_sheet=True, has_only_categories=True)
    return Marked(ours, kept, True, list(tickets.values()), marks)


def _marks_column(table: Table, rows: list[Row], is_ours: bool) -> str | None:
    for column in _named(table.columns, CHECKED):
        cells = filled_values(rows, column)
        known = sum(polarity_key(cell) in _YES | _NO for cell in cells)
        # In a file of the user's own, the name may stand over dates or initials.
        if not holds_polarity_words(cells) and (is_ours or known >= len(cells) / 2):
            return column
    return None


def _named(columns: list[str], name: str) -> list[str]:
    """Ours first, since it gives way to a category of the same name."""
    return [column for own in (own_column(name, [name]), name) for column in columns if fold(column) == own]


def _has_evidence(table: Table, rows: list[Row], marks: str) -> bool:
    """As a CSV file of ours has, right after its marks, even if all its texts were picked by hand."""
    following = table.columns[table.columns.index(marks) + 1 :][:1]
    return bool(_named(following, EVIDENCE)) and bool(_named(table.columns[:1], "text"))


def _is_checked(table: Table, row: Row, column: str) -> bool:
    if (key := polarity_key(row.cells.get(column))) not in _YES | _NO:
        raise UserError(
            f"{table.place(row.number)}: {quoted(row.cells[column])} stands in the column {quoted(column)}. Write yes "
            "if the row has been read and corrected, or leave it blank."
        )
    return key in _YES


def _text_column(table: Table, columns: list[str], rows: list[Row]) -> str:
    for name in (*_named(columns, "text"), *columns[:1]):
        if (cells := filled_values(rows, name)) and not holds_polarity_words(cells):
            return name
    raise UserError(f"{table.path} has lost its texts. Put them back, in a column 'text'.")


def _is_category(table: Table, rows: list[Row], name: str, text: str, marks: str) -> bool:
    """A labeller may have added a column of remarks. In a category's own place, a stray word is a slip to report."""
    cells, place = filled_values(rows, name), table.columns.index
    is_between = place(text) < place(name) < place(marks)
    is_plain = all(len(cell_text(cell).split()) <= 3 for cell in cells) and name not in _named([name], EVIDENCE)
    return holds_polarity_words(cells) or (is_between and is_plain)


def _ticket(table: Table, row: Row, column: str) -> Ticket:
    cell = cell_text(row.cells[column])
    if (ticket_version(cell) or 0) > TICKET_VERSION:
        raise UserError(f"{table.path} is from a newer release of SCAN Lightning. Upgrade to read it.")
    if not (ticket := Ticket.read(cell)):
        raise UserError(
            f"{table.place(row.number)}: {quoted(cell)} in the column {quoted(column)} is not as `suggest` wrote it. "
            "Put it back, or empty the cell."
        )
    return ticket
