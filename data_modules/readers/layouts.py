"""Where a table keeps its labels: a row per label, a column per category, or a list in a cell."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from scan_lightning.errors import UserError

from .category_columns import coded_columns, find_category_columns, holds_polarity_words
from .columns import named_column
from .label_lists import (
    LabelListError,
    RawLabel,
    has_polarities,
    holds_label_lists,
    names_categories,
    parse_literal,
    read_label_list,
)
from .names import category_names, is_metadata_name, is_polarity_name, polarity_names, says_category
from .options import ReadOptions
from .polarities import is_number, polarity_key
from .table import Row, Table, cell_text, filled_values
from .wording import counted, listed, quoted

_HOW_TO_SAY = (
    "Name the columns with --data.category_column and --data.polarity_column (a row per label), "
    "or with --data.label_columns (a column per category, or one column of lists)."
)


@dataclass(frozen=True)
class RowPerLabel:
    """`pairs` has a category column with its polarity column, or several if they are numbered."""

    pairs: list[tuple[str, str]]

    @property
    def columns(self) -> list[str]:
        return [column for pair in self.pairs for column in pair]

    def describe(self) -> str:
        categories, polarities = zip(*self.pairs, strict=True)
        return f"categories are in {listed(categories)} and polarities in {listed(polarities)}"

    def labels(self, cells: dict[str, Any]) -> list[RawLabel]:
        labels: list[RawLabel] = []
        for category_column, polarity_column in self.pairs:
            category, polarity = parse_literal(cells.get(category_column)), parse_literal(cells.get(polarity_column))
            if (
                isinstance(category, str)
                and isinstance(polarity, str)
                and (mark := re.search(r"[;|]|,(?!\d)", polarity))
            ):
                category, polarity = category.split(mark[0]), polarity.split(mark[0])
            categories = category if isinstance(category, list) else [category]
            polarities = polarity if isinstance(polarity, list) else [polarity] * len(categories)
            if len(categories) != len(polarities):
                raise LabelListError(f"{quoted(category)} and {quoted(polarity)} differ in length. Pair them up")
            labels += zip(categories, polarities, strict=True)
        return labels


@dataclass(frozen=True)
class ColumnPerCategory:
    columns: list[str]

    def describe(self) -> str:
        return f"there is a column per category ({counted(len(self.columns), 'column')})"

    def labels(self, cells: dict[str, Any]) -> list[RawLabel]:
        return [(column, cells.get(column)) for column in self.columns]


@dataclass(frozen=True)
class ListInCell:
    columns: list[str]

    def describe(self) -> str:
        return f"labels are listed in {listed(self.columns)}"

    def labels(self, cells: dict[str, Any]) -> list[RawLabel]:
        return [label for column in self.columns for label in read_label_list(cells.get(column))]


Layout = RowPerLabel | ColumnPerCategory | ListInCell


def find_layout(table: Table, rows: list[Row], text_column: str, options: ReadOptions, codes: dict[str, str]) -> Layout:
    if table.fixed_columns:
        if "labels" not in table.columns:
            raise UserError(f"{table.path}: a text per line has no labels. Remove --data.file_format.")
        return ListInCell(["labels"])
    values = {column: filled_values(rows, column) for column in table.columns if column != text_column}
    names_a_pair = options.category_column is not None or options.polarity_column is not None
    if options.label_columns:
        if names_a_pair:
            raise UserError("Give either --data.label_columns, or --data.category_column and --data.polarity_column.")
        columns = list(dict.fromkeys(named_column(table, name, "label_columns") for name in options.label_columns))
        cells = [cell for column in columns for cell in values.get(column, [])]
        is_written_list = any(re.search(r"\w\s*[:=]", cell_text(cell)) for cell in cells[:1])
        return ListInCell(columns) if holds_label_lists(cells) or is_written_list else ColumnPerCategory(columns)

    categories, polarities = category_names(list(values)), polarity_names(list(values))
    worded = [column for column in values if holds_polarity_words(values[column])]
    # Beside a column of polarity words, "rating" or "label" is something else.
    polarities = [column for column in polarities if column in worded] or polarities
    if names_a_pair:
        if options.category_column is not None:
            categories = [named_column(table, options.category_column, "category_column")]
        if options.polarity_column is not None:
            polarities = [named_column(table, options.polarity_column, "polarity_column")]
        return _pair_up(table, categories, polarities or worded)

    if lists := _find_list_columns(table, values):
        return ListInCell(lists)
    categories = [column for column in categories if column not in worded]
    others = [column for column in worded if not is_polarity_name(column)]
    if categories and len(worded) == 1 and (not others or len(values[worded[0]]) >= len(values[categories[0]]) * 0.9):
        return _pair_up(table, categories, worded)
    if categories and polarities:
        others = others or ([] if worded else coded_columns(values, codes))
        if others := [column for column in others if column not in categories]:
            raise UserError(
                f"{table.path}: the labels could be in {listed(categories + polarities)}, or in {listed(others)}. "
                + _HOW_TO_SAY
            )
        return _pair_up(table, categories, polarities)
    has_one_full_column = len(worded) == 1 and len(values[worded[0]]) >= len(rows) * 0.9
    if has_one_full_column and (layout := _unnamed_pair(table, rows, text_column, values, worded[0])):
        return layout
    if columns := find_category_columns(table, rows, values, codes):
        return ColumnPerCategory(columns)
    return _pair_up(table, categories, polarities)


def _find_list_columns(table: Table, values: dict[str, list[Any]]) -> list[str]:
    lists = [
        column
        for column, cells in values.items()
        if holds_label_lists(cells) and any(map(has_polarities, cells[:1000])) and not _holds_details(column, cells)
    ]
    clearest = [name for name in lists if says_category(name) or any(map(names_categories, values[name][:200]))]
    lists = clearest or lists
    if len(lists) > 1:
        lists = [column for column in lists if is_polarity_name(column) or category_names([column])] or lists
    if len(lists) > 1:
        raise UserError(f"{table.path}: the labels could be in {listed(lists)}. Choose with --data.label_columns.")
    return lists


def _holds_details(column: str, cells: list[Any]) -> bool:
    """Whether a column holds the likes of {"nights": 2}, which has the shape of labels but is not called so."""
    if is_polarity_name(column) or category_names([column]) or any(map(names_categories, cells[:200])):
        return False
    labels = [label for cell in cells[:200] if has_polarities(cell) for label in read_label_list(cell)]
    return not holds_polarity_words([polarity for _, polarity in labels]) and not any(
        polarity_key(polarity) == "-1" for _, polarity in labels
    )


def _pair_up(table: Table, categories: list[str], polarities: list[str]) -> RowPerLabel:
    if len(categories) == len(polarities) == 1:
        return RowPerLabel([(categories[0], polarities[0])])
    numbers = [[re.findall(r"\d+", name) for name in names] for names in (categories, polarities)]
    if numbers[0] == numbers[1] and any(numbers[0]):
        return RowPerLabel(list(zip(categories, polarities, strict=True)))
    if categories and polarities:
        fault = f"it is not clear which of {listed(categories + polarities)} hold the labels"
    elif categories:
        fault = f"{listed(categories)} has categories, but no column has their polarities"
    elif polarities:
        fault = f"{listed(polarities)} may have polarities, but no column says which category each is about"
    else:
        fault = "no column holds categories with polarities"
    raise UserError(f"{table.path}: {fault}. The columns are {listed(table.columns, 30)}. {_HOW_TO_SAY}")


def _unnamed_pair(
    table: Table, rows: list[Row], text_column: str, values: dict[str, list[Any]], polarity_column: str
) -> RowPerLabel | None:
    """With one full column of polarities, the categories are what varies among the rows of one text."""
    candidates = [
        column
        for column, cells in values.items()
        if column != polarity_column
        and not is_metadata_name(column)
        and len(set(map(str, cells))) < len(cells)
        and not any(is_number(polarity_key(cell)) for cell in cells)
    ]
    varying = []
    for column in candidates:
        by_text = defaultdict(set)
        for row in rows:
            by_text[cell_text(row.cells.get(text_column))].add(cell_text(row.cells.get(column)))
        if sum(len(seen) > 1 for seen in by_text.values()) > len(by_text) / 20:
            varying.append(column)
    if len(varying) == 1:
        return RowPerLabel([(varying[0], polarity_column)])
    if candidates and not is_polarity_name(polarity_column):
        raise UserError(
            f"{table.path}: {quoted(polarity_column)} could be a category, or the polarity of categories in "
            f"{listed(candidates)}. {_HOW_TO_SAY}"
        )
    return None
