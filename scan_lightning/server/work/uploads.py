"""A file that was dropped in, until its columns are confirmed."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any

from ...analysis.breakdown import cell_text
from ...analysis.guessing import guess_columns
from ...errors import UserError
from ...reading.options import ReadOptions
from ...reading.tables.columns import columns_called, is_one_review
from ...reading.tables.texts import read_texts, text_columns_of
from ...records.predictions import InputRow
from ...utils.files import sha256_of
from ...utils.terminal import printable
from ..project.reviews import MOST_REVIEWS, Export, Reviews

# The readers go by these. Nothing else of a file's name reaches the disk.
_SUFFIXES = re.compile(r"(\.(csv|tsv|tab|txt|xlsx|xls|json|jsonl|ndjson|xml|parquet))?(\.(gz|gzip|bz2|xz|zip))?$")
_NAME_CHARACTERS, _EXAMPLE_CHARACTERS = 120, 140
_EXAMPLES, _ROWS_FOR_EXAMPLES = 3, 200
_GROUPS_GUESSED = 2


class Upload:
    """`path` is where its bytes are to be written."""

    def __init__(self, name: str) -> None:
        self.name = printable(re.split(r"[/\\]", name)[-1])[-_NAME_CHARACTERS:].strip() or "The file"
        self._folder = tempfile.TemporaryDirectory(prefix="scan-upload-", ignore_cleanup_errors=True)
        suffixes = _SUFFIXES.search(self.name.lower())
        self.path = Path(self._folder.name, f"export{suffixes[0] if suffixes else ''}")

    def discard(self) -> None:
        self._folder.cleanup()

    def is_in(self, reviews: Reviews) -> bool:
        return sha256_of(self.path) in {export.sha256 for export in reviews.exports}

    def read(self, options: ReadOptions) -> tuple[Export, list[InputRow], list[str]]:
        """With its rows, and the notes on how it was understood."""
        with self._named_in_errors():
            file = read_texts(self.path, options)
            rows = [replace(row, origin=None) for row in islice(file.rows, MOST_REVIEWS + 1)]
        if len(rows) > MOST_REVIEWS:
            raise UserError(
                f"{self.name} has over {MOST_REVIEWS:,} rows. Export fewer, or use `explain`, which takes any."
            )
        notes = [note.replace(str(self.path), self.name) for note in file.notes]
        return Export(self.name, sha256_of(self.path), options.text_columns, file.columns), rows, notes

    def preview(self, options: ReadOptions, earlier: Reviews) -> dict[str, Any]:
        """Its columns with examples, and a guess at their uses: those that they have in the project, if it has them."""
        with self._named_in_errors():
            columns, likely = text_columns_of(self.path, options)
        as_before = _among(earlier.exports[-1].text_columns if earlier.exports else [], columns)
        texts = as_before or (likely if is_one_review(likely) else likely[:1])
        read_from = texts or columns[:1]
        export, rows, notes = self.read(replace(options, text_column=read_from or None))
        guess, known = guess_columns(rows, export.columns), earlier.roles
        groups = _among(known.groups, export.columns) or [name for name in guess.groups if name not in guess.ratings]
        date, rating = (
            next(iter(_among([before] if before else [], export.columns) or guessed), None)
            for before, guessed in ((known.date, guess.dates), (known.rating, guess.ratings))
        )
        roles = replace(known, groups=groups[: max(_GROUPS_GUESSED, len(known.groups))], date=date, rating=rating)
        return {
            "rows": len(rows),
            "columns": with_examples(columns, rows, text_name=next(iter(read_from), "")),
            "firstTexts": _examples([row.text for row in rows[:_ROWS_FOR_EXAMPLES]]),
            "textColumns": texts,
            "roles": asdict(roles),
            # The screen itself shows which columns are read.
            "notes": [note for note in notes if not note.startswith(("Texts are in", "Left out:"))],
        }

    @contextmanager
    def _named_in_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            raise UserError(str(error).replace(str(self.path), self.name)) from None
        except ModuleNotFoundError as error:
            raise UserError(f"{self.name} needs {error.name}, which is not installed. Export it as CSV.") from None


def _among(names: Sequence[str], columns: Sequence[str]) -> list[str]:
    return [alike[0] for name in names if (alike := columns_called(name, columns))]


def with_examples(columns: Sequence[str], rows: Sequence[InputRow], text_name: str = "") -> list[dict[str, Any]]:
    cells = [{text_name: row.text} | row.columns for row in rows[:_ROWS_FOR_EXAMPLES]]
    return [{"name": name, "examples": _examples([row.get(name) for row in cells])} for name in columns]


def _examples(cells: Sequence[Any]) -> list[str]:
    different = dict.fromkeys(filter(None, map(cell_text, cells)))
    return [printable(text[:_EXAMPLE_CHARACTERS]) for text in islice(different, _EXAMPLES)]
