"""Reads a file of labelled texts, and accounts for everything that it merges or drops."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, cast

from scan_lightning.errors import UserError
from scan_lightning.labels import POLARITIES, LabelledText, Polarity
from scan_lightning.limits import MAX_TEXT_CHARACTERS

from .columns import find_text_column
from .formats import open_table
from .label_lists import LabelListError
from .layouts import ColumnPerCategory, Layout, find_layout
from .limits import MAX_CATEGORIES
from .names import fold
from .options import DEFAULT_OPTIONS, ReadOptions
from .polarities import (
    CONFLICT,
    NONE,
    check_codes,
    is_nothing,
    merge_polarities,
    polarity_key,
    unknown_polarity,
    work_out_meanings,
)
from .table import Row, Table, cell_text, is_blank
from .wording import counted, listed, quoted


@dataclass(frozen=True)
class LabelledFile:
    """One entry per distinct text, in file order. `notes` say how the file was understood and what was left out."""

    texts: list[LabelledText]
    notes: list[str]


class _Entry(NamedTuple):
    """A row's text, and its labels as (category, polarity key). Either part of a label may be ""."""

    number: int
    text: str
    labels: list[tuple[str, str]]


class _Losses:
    """How many things were merged or dropped for each reason, and where that first happened."""

    def __init__(self, unit: str) -> None:
        self._unit = unit
        self._numbers: dict[tuple[str, str], list[int]] = defaultdict(list)

    def add(self, noun: str, sentence: str, number: int) -> None:
        """`sentence` has {} where the count and the noun go."""
        self._numbers[noun, sentence].append(number)

    def notes(self) -> list[str]:
        return [
            f"{sentence.format(counted(len(numbers), noun))} "
            f"({'first at ' * (len(numbers) > 1)}{self._unit} {numbers[0]})."
            for (noun, sentence), numbers in self._numbers.items()
        ]


def read_labelled(path: Path, options: ReadOptions = DEFAULT_OPTIONS) -> LabelledFile:
    """Read texts with their labels. Anything ambiguous is a `UserError` that names the option to settle it."""
    codes = check_codes(options.polarity_codes)
    table = open_table(Path(path), options, labelled=True)
    losses = _Losses(table.unit)
    rows = _usable_rows(table, losses)
    text_column = find_text_column(table, rows[:1000], options)
    layout = find_layout(table, rows, text_column, options, codes)
    notes = list(table.notes)
    if not table.fixed_columns:
        notes.append(f"Texts are in {quoted(text_column)}; {layout.describe()}.")
        if unused := [column for column in table.columns if column not in (text_column, *layout.columns)]:
            notes.append(f"Columns not used: {listed(unused)}.")

    entries, meanings = _read_entries(table, rows, text_column, layout, codes)
    if recoded := [f"{quoted(key)} as {meaning}" for key, meaning in sorted(meanings.items()) if key != meaning]:
        notes.append(f"Read {', '.join(recoded)}.".replace(f"as {NONE}", "as not mentioned"))
    names = _category_names(table, entries, meanings, notes)
    texts = _merge(entries, meanings, names, options.keep_unlabelled, losses)
    notes += losses.notes()

    labels = Counter(polarity for text in texts for polarity in text.labels.values())
    if not labels:
        raise UserError(
            f"{path} has no text with both a category and a polarity. {' '.join(notes)} If the labels are elsewhere, "
            "set --data.category_column and --data.polarity_column, or --data.label_columns."
        )
    categories = sorted({category for text in texts for category in text.labels})
    notes.append(
        f"Kept {counted(len(texts), 'text')} with {counted(labels.total(), 'label')} "
        f"({', '.join(f'{labels[polarity]:,} {polarity}' for polarity in POLARITIES)}) "
        f"in {counted(len(categories), 'category', 'categories')}: {listed(categories)}."
    )
    return LabelledFile(texts, notes)


def _usable_rows(table: Table, losses: _Losses) -> list[Row]:
    rows = []
    for row in table.rows:
        if row.error:
            raise UserError(f"{table.place(row.number)}: {row.error}.")
        if all(map(is_blank, row.cells.values())):
            losses.add("empty row", "Skipped {}", row.number)
        elif len(row.cells) > 1 and sum(name == cell for name, cell in row.cells.items()) > len(row.cells) / 2:
            losses.add("repeated header", "Skipped {}", row.number)
        else:
            rows.append(row)
    if not rows:
        raise UserError(f"{table.path} has the columns {listed(table.columns)} but no rows of data. Export it again.")
    return rows


def _read_entries(
    table: Table, rows: list[Row], text_column: str, layout: Layout, codes: dict[str, str]
) -> tuple[list[_Entry], dict[str, str]]:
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
                labels.append(("" if is_nothing(polarity_key(name)) else name, key))
        entries.append(_Entry(row.number, text, labels))

    meanings = work_out_meanings(counts, codes, column_per_category)
    if unknown := [key for key in counts if key and key not in meanings]:
        number, category, polarity = first_use[min(unknown, key=counts.__getitem__)]  # the rarest is the likely slip
        place = f"{table.place(number)}, {'column' if column_per_category else 'category'} {quoted(category)}"
        advice = " If that column is not a category, list those that are in --data.label_columns."
        raise UserError(unknown_polarity(place, polarity, unknown) + advice * column_per_category)
    return entries, meanings


def _single_value(table: Table, row: Row, value: Any, role: str) -> str:
    if isinstance(value, list | tuple | dict):
        raise UserError(
            f"{table.place(row.number)}: {quoted(value)} stands where a {role} should be. "
            "Labels need a category name each, and a text must be one string."
        )
    return cell_text(value)


def _category_names(table: Table, entries: list[_Entry], meanings: dict[str, str], notes: list[str]) -> dict[str, str]:
    """For each spelling of a category, the commonest one."""
    counts = Counter(category for entry in entries for category, key in entry.labels if category and key in meanings)
    groups = defaultdict(list)
    for spelling, _ in counts.most_common():
        groups[fold(spelling)].append(spelling)
    if len(groups) > MAX_CATEGORIES:
        raise UserError(
            f"{table.path} has {len(groups):,} categories, such as {listed(counts, 5)}, and the limit is "
            f"{MAX_CATEGORIES:,}. If these are words from the texts, name the right column with --data.category_column."
        )
    names: dict[str, str] = {}
    for spellings in groups.values():
        name = " ".join(unicodedata.normalize("NFC", spellings[0]).split())
        names |= dict.fromkeys(spellings, name)
        if len(spellings) > 1:
            notes.append(f"Merged the spellings {listed(spellings)} into the category {quoted(name)}.")
    return names


def _merge(
    entries: list[_Entry], meanings: dict[str, str], names: dict[str, str], keep_unlabelled: bool, losses: _Losses
) -> list[LabelledText]:
    firsts: dict[str, _Entry] = {}
    opinions: dict[str, dict[str, list[str]]] = defaultdict(dict)
    lost_a_label = set()
    for entry in entries:
        labels = [(category, key) for category, key in entry.labels if (category or key) and meanings.get(key) != NONE]
        if not entry.text:
            losses.add("empty text", "Dropped {}", entry.number)
            for _ in labels:
                losses.add("label", "Dropped {} whose text is empty", entry.number)
            continue
        identity = unicodedata.normalize("NFC", entry.text)
        if firsts.setdefault(identity, entry) is not entry:
            losses.add("row", "Merged {} into an earlier one with the same text", entry.number)
        for category, key in labels:
            if not category or not key:
                losses.add("label", f"Dropped {{}} with no {'polarity' if category else 'category'}", entry.number)
                lost_a_label.add(identity)
                continue
            polarities = opinions[identity].setdefault(names[category], [])
            if polarities:
                losses.add("label", "Merged {} into another for the same text and category", entry.number)
            polarities.append(meanings[key])

    texts = []
    for identity, entry in firsts.items():
        kept = {}
        for category, polarities in opinions[identity].items():
            if (verdict := merge_polarities(polarities)) == CONFLICT:
                losses.add("conflict label", "Dropped {}, positive and negative at once", entry.number)
                lost_a_label.add(identity)
            else:
                kept[category] = cast(Polarity, verdict)
        # A text that lost its only label does mention something, so it is no example of mentioning nothing.
        if not kept and identity in lost_a_label:
            losses.add("text", "Dropped {} with no label left", entry.number)
        elif not kept and not keep_unlabelled:
            losses.add("unlabelled text", "Dropped {}, which --data.keep_unlabelled true would keep", entry.number)
        else:
            if not kept:
                losses.add("unlabelled text", "Kept {} as mentioning nothing", entry.number)
            texts.append(LabelledText(entry.text, kept))
    return texts
