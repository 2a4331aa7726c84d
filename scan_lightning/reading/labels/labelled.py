"""Reads a file of labelled texts, and accounts for everything that it merges or drops."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...errors import UserError
from ...records.draws import CHECKED
from ...records.labels import POLARITIES, LabelledText
from ...records.limits import MAX_TEXT_CHARACTERS
from ..formats.opening import open_table
from ..names import fold
from ..options import DEFAULT_OPTIONS, ReadOptions
from ..polarities import CONFLICT, NONE, check_codes, is_no_category, polarity_key, unknown_polarity, work_out_meanings
from ..table import Row, Table, cell_text, is_blank
from ..tables.columns import find_text_column
from ..wording import counted, listed, quoted
from .joined_categories import split_categories
from .label_lists import LabelListError
from .layouts import find_layout
from .marks import Marked, checked_rows
from .merging import DropLog, Entry, common_spellings, merge_entries
from .one_hot import OneHot
from .plausibility import check_plausible
from .row_labels import ColumnPerCategory, Layout


@dataclass(frozen=True)
class LabelledFile:
    """One entry per distinct text, in file order. `notes` say how the file was understood and what was left out.

    Attributes:
        categories: Those that its texts are labelled for, which in a file from `suggest` may have no label at all.
        marks: For each text that `suggest` drew, the mark of that text as it was drawn.
    """

    texts: list[LabelledText]
    notes: list[str]
    categories: list[str] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)


def read_labelled(path: Path, options: ReadOptions = DEFAULT_OPTIONS) -> LabelledFile:
    """Read texts with their labels. Anything ambiguous is a `UserError` that names the option to settle it."""
    return labels_in(*open_labelled(path, options), options)


def open_labelled(path: Path, options: ReadOptions = DEFAULT_OPTIONS) -> tuple[Marked, DropLog]:
    table = open_table(Path(path), options, labelled=True)
    log = DropLog(table.unit)
    return checked_rows(table, _usable_rows(table, log)), log


def labels_in(marked: Marked, log: DropLog, options: ReadOptions = DEFAULT_OPTIONS) -> LabelledFile:
    codes = check_codes(options.polarity_codes)
    table, rows, path = marked.table, marked.rows, marked.table.path
    if not rows:
        raise UserError(
            f"{path} has no row that is marked as checked. Put yes in the column {CHECKED!r} of each row that has been "
            "read and corrected: the others hold only the model's answers."
        )
    text_column = find_text_column(table, rows[:1000], options)
    layout = find_layout(table, rows, text_column, options, codes)
    notes = list(table.notes)
    if not table.fixed_columns:
        notes.append(f"Texts are in {quoted(text_column)}; {layout.describe()}.")
        if unused := [column for column in table.columns if column not in (text_column, *layout.columns)]:
            notes.append(f"Columns not used: {listed(unused)}.")

    entries, meanings = _read_entries(table, rows, text_column, layout, codes)
    if marked.has_marks:
        # Whoever marks a row answers for its blanks, and a mixed review is counted as a complaint everywhere else.
        options = replace(options, keep_unlabelled=True)
        meanings = {key: "negative" if meaning == CONFLICT else meaning for key, meaning in meanings.items()}
    if recoded := [f"{quoted(key)} as {meaning}" for key, meaning in sorted(meanings.items()) if key != meaning]:
        notes.append(f"Read {', '.join(recoded)}.".replace(f"as {NONE}", "as not mentioned"))
    from_header = isinstance(layout, ColumnPerCategory | OneHot)
    if not from_header:
        entries = _with_categories_split(entries, notes)
    names = common_spellings(table, entries, meanings, notes)
    texts = merge_entries(entries, meanings, names, options.keep_unlabelled, log)
    notes += log.notes()

    labels = Counter(polarity for text in texts for polarity in text.labels.values())
    if not labels:
        raise UserError(
            f"{path} has no text with both a category and a polarity. {' '.join(notes)} If the labels are elsewhere, "
            "set --data.category_column and --data.polarity_column, or --data.label_columns."
        )
    notes += check_plausible(table.path, texts, meanings, options, from_header)
    categories = sorted({category for text in texts for category in text.labels})
    notes.append(
        f"Kept {counted(len(texts), 'text')} with {counted(labels.total(), 'label')} "
        f"({', '.join(f'{labels[polarity]:,} {polarity}' for polarity in POLARITIES)}) "
        f"in {counted(len(categories), 'category', 'categories')}: {listed(categories)}."
    )
    if isinstance(layout, ColumnPerCategory):
        if marked.has_marks and (empty := [name for name in layout.columns if fold(name) not in map(fold, categories)]):
            notes.insert(
                -1, f"Warning: no text has a label of {listed(empty)}, so this file shows only what it is not."
            )
        categories = list(layout.columns)
    return LabelledFile(texts, notes, categories, marked.marks)


def _usable_rows(table: Table, log: DropLog) -> list[Row]:
    rows = []
    for row in table.rows:
        if row.error:
            raise UserError(f"{table.place(row.number)}: {row.error}.")
        if all(map(is_blank, row.cells.values())):
            log.add("empty row", "Skipped {}", row.number)
        elif len(row.cells) > 1 and sum(name == cell for name, cell in row.cells.items()) > len(row.cells) / 2:
            log.add("repeated header", "Skipped {}", row.number)
        else:
            rows.append(row)
    if not rows:
        raise UserError(f"{table.path} has the columns {listed(table.columns)} but no rows of data. Export it again.")
    return rows


def _read_entries(
    table: Table, rows: list[Row], text_column: str, layout: Layout, codes: dict[str, str]
) -> tuple[list[Entry], dict[str, str]]:
    """Each row's entry, and the meaning of every polarity key in them."""
    column_per_category = isinstance(layout, ColumnPerCategory)
    entries = []
    counts: Counter[str] = Counter()
    first_use: dict[str, tuple[int, Any, Any]] = {}
    for row in rows:
        text = _single_value(table, row, row.cells.get(text_column), "text").strip()
        if len(text) > MAX_TEXT_CHARACTERS:
            raise UserError(
                f"{table.place(row.number)}: the text has {len(text):,} characters, and the limit is "
                f"{MAX_TEXT_CHARACTERS:,}. Split or remove it."
            )
        try:
            raw_labels = layout.labels(row.cells)
        except LabelListError as error:
            raise UserError(f"{table.place(row.number)}: {error}.") from None
        labels = []
        for category, polarity in raw_labels:
            key = polarity_key(polarity)
            counts[key] += 1
            if key not in first_use:
                first_use[key] = (row.number, category, polarity)
            if key or not column_per_category:
                name = _single_value(table, row, category, "category").strip()
                labels.append(("" if is_no_category(name) else name, key))
        entries.append(Entry(row.number, text, labels))

    meanings = work_out_meanings(counts, codes, column_per_category)
    if unknown := [key for key in counts if key and key not in meanings]:
        number, category, polarity = first_use[min(unknown, key=counts.__getitem__)]  # the rarest is the likely slip
        place = f"{table.place(number)}, {'column' if column_per_category else 'category'} {quoted(category)}"
        advice = " If that column is not a category, list those that are in --data.label_columns."
        raise UserError(unknown_polarity(place, polarity, unknown) + advice * column_per_category)
    return entries, meanings


def _with_categories_split(entries: list[Entry], notes: list[str]) -> list[Entry]:
    parts = split_categories(dict.fromkeys(name for entry in entries for name, _ in entry.labels), notes)
    return [
        entry._replace(labels=[(part, key) for name, key in entry.labels for part in parts.get(name, [name])])
        for entry in entries
    ]


def _single_value(table: Table, row: Row, value: Any, role: str) -> str:
    if isinstance(value, list | tuple | dict):
        raise UserError(
            f"{table.place(row.number)}: {quoted(value)} stands where a {role} should be. "
            "Labels need a category name each, and a text must be one string."
        )
    return cell_text(value)
