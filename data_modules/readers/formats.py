"""Tells a file's format and opens it as a table."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from scan_lightning.errors import UserError

from .decoding import TextSource, open_text
from .delimited import read_delimited, starts_with_header
from .json_records import holds_a_value_per_line, read_json, read_json_lines
from .limits import MAX_LABELLED_BYTES, MEGABYTE
from .options import FileFormat, ReadOptions
from .semeval import read_sentences
from .table import Row, Table
from .wording import quoted
from .workbook import read_workbook

_FORMAT_OF_SUFFIX: dict[str, FileFormat] = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".xlsx": "xlsx",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".xml": "xml",
}
_UNREAD_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old .xls or password-protected workbook. Save it as .xlsx, with no password, or as CSV",
    b"\x1f\x8b": "compressed with gzip. Unpack it first",
    b"PAR1": "a Parquet file. Save it as CSV or JSON Lines",
    b"%PDF-": "a PDF file. Give the table that it was made from",
    b"{\\rtf": "in Rich Text Format. Save it as plain text",
}


def open_table(path: Path, options: ReadOptions, labelled: bool) -> Table:
    """`labelled` says that the file must have labels, so that it cannot be a text per line."""
    try:
        return _open_table(path, options, labelled)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror or error}.") from None


def _open_table(path: Path, options: ReadOptions, labelled: bool) -> Table:
    if options.file_format not in (None, *get_args(FileFormat)):
        raise UserError(f"--data.file_format is {quoted(options.file_format)}. Choose from {get_args(FileFormat)}.")
    start = _check_file(path, labelled)
    file_format = options.file_format or _FORMAT_OF_SUFFIX.get(path.suffix.lower())
    if file_format == "xlsx" or start.startswith(b"PK\x03\x04"):
        return read_workbook(path, options)
    if file_format == "xml" or (
        file_format is None and re.match(rb"(\xef\xbb\xbf)?\s*<(\?xml|sentences|Reviews)", start)
    ):
        return _read_xml(path, options)

    source = open_text(path, options.encoding)
    file_format = options.file_format or _detect_format(source, file_format, options, labelled)
    match file_format:
        case "json":
            return read_json(source)
        case "jsonl":
            return read_json_lines(source)
        case "hashes":
            return _line_table(source, "text####[labels] lines", ["text", "labels"], _hashes_rows(source))
        case "lines":
            rows = (Row(number, {"text": line.rstrip("\r\n")}) for number, line in enumerate(source.lines(), 1))
            return _line_table(source, "a text per line", ["text"], rows)
        case _:
            return read_delimited(source, options, "\t" if file_format == "tsv" else ",")


def _check_file(path: Path, labelled: bool) -> bytes:
    """Refuse what cannot be read at all, and return the first bytes."""
    if not path.is_file():
        fault = "is a folder or a pipe" if path.exists() else "does not exist"
        raise UserError(f"{path} {fault}. Give the path of a file.")
    if labelled and path.stat().st_size > MAX_LABELLED_BYTES:
        raise UserError(f"{path} is over {MAX_LABELLED_BYTES // MEGABYTE} MB, the limit for labelled data. Use a part.")
    with path.open("rb") as file:
        start = file.read(200)
    if not start:
        raise UserError(f"{path} is empty. Export it again.")
    for signature, advice in _UNREAD_FORMATS.items():
        if start.startswith(signature):
            raise UserError(f"{path} is {advice}.")
    return start


def _detect_format(
    source: TextSource, by_suffix: FileFormat | None, options: ReadOptions, labelled: bool
) -> FileFormat:
    head = source.head()
    if by_suffix in ("csv", "tsv"):
        return by_suffix
    if by_suffix or re.match(r'\{\s*"|\[\s*\{\s*"', head):
        per_line = holds_a_value_per_line(head)
        return (by_suffix or "json") if per_line is None else "jsonl" if per_line else "json"
    first_lines = [line for line in head.split("\n", 10)[:10] if line.strip()]
    if sum(_split_hashes(line) is not None for line in first_lines) > len(first_lines) / 2:
        return "hashes"
    return "csv" if labelled or starts_with_header(source, options) else "lines"


def _line_table(source: TextSource, description: str, columns: list[str], rows: Iterator[Row]) -> Table:
    notes = [f"Read as {description}, in {source.description}."]
    return Table(source.path, columns, rows, notes, source.line_count, fixed_columns=True)


def _split_hashes(line: str) -> tuple[str, str] | None:
    text, separator, labels = line.rpartition("####")
    return (text, labels.strip()) if separator and labels.lstrip().startswith("[") else None


def _hashes_rows(source: TextSource) -> Iterator[Row]:
    for number, line in enumerate(source.lines(), 1):
        if parts := _split_hashes(line):
            yield Row(number, {"text": parts[0], "labels": parts[1]})
        elif line.strip():
            yield Row(number, {"text": line.rstrip("\r\n")}, "the line does not end in ####[...], the list of labels")


def _read_xml(path: Path, options: ReadOptions) -> Table:
    # A first pass finds a fault at the end of the file before any work is done on its start.
    count, attributes = 0, dict[str, str]()
    for sentence in read_sentences(path, options.encoding):
        count += 1
        attributes |= {name: "" for name in sentence.attributes if name in ("id", "sid")}
    if not count:
        raise UserError(
            f"{path} has no <sentence> elements. XML is read in the form of SemEval 2014-2016: "
            '<sentence><text>...</text><Opinions><Opinion category="..." polarity="..."/></Opinions></sentence>.'
        )
    rows = (
        Row(
            sentence.line,
            {name: sentence.attributes.get(name) for name in attributes}
            | {"text": sentence.text}
            | {"labels": [{"category": category, "polarity": polarity} for category, polarity in sentence.opinions]},
        )
        for sentence in read_sentences(path, options.encoding)
    )
    return Table(path, [*attributes, "text", "labels"], rows, ["Read as SemEval XML."], count, fixed_columns=True)
