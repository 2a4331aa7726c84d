"""Streaming word vectors out of a GloVe, word2vec or fastText text file."""

import bz2
import codecs
import gzip
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any

import numpy as np

from scan_lightning.errors import UserError
from scan_lightning.inputs.vocabulary import lookup_form

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_MAX_LINE_BYTES = 1 << 20
_REMEDY = "--data.vectors takes a text file with a word and its numbers on each line."


def read_vectors(path: Path, needed: set[str], general_words: int) -> dict[str, np.ndarray]:
    """The vectors of the `needed` words and of the file's first `general_words` words, by lookup form.

    These files list the most frequent words first. In a cased file the lower-case entry wins, and the first other
    spelling stands in where there is none.
    """
    vectors: dict[str, np.ndarray] = {}
    exact: set[str] = set()
    try:
        with _open(path) as file:
            width, lines = _numbered_lines(file, path)
            for number, line in lines:
                word = line[: line.find(b" ")].decode("utf-8", "replace")
                form = lookup_form(word)
                wanted = form in needed or form in vectors or len(vectors) < general_words
                if not wanted or form in exact or (form in vectors and form != word):
                    continue
                fields = line.split()
                # A key with spaces, such as ". . .", is never one of our words, and must not pass for its first part.
                if len(fields) > width + 1 or word.split() != [word]:
                    continue
                vectors[form] = _numbers(fields[1:], width, f"{path}, line {number}")
                if form == word:
                    exact.add(form)
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
        raise UserError(f"Cannot read the vectors in {path}: {error}. Replace or delete the file.") from error
    return vectors


@contextmanager
def _open(path: Path) -> Iterator[IO[bytes]]:
    if path.suffix.lower() != ".zip":
        with _OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
            yield file
        return
    with zipfile.ZipFile(path) as archive:
        members = [name for name in archive.namelist() if not name.endswith("/") and not name.startswith("__MACOSX")]
        if len(members) != 1:
            raise UserError(f"{path} holds {len(members)} files. Unzip it and give one of them as --data.vectors.")
        with archive.open(members[0]) as file:
            yield file


def _numbered_lines(file: IO[bytes], path: Path) -> tuple[int, Iterator[tuple[int, bytes]]]:
    """The vectors' width, and the lines after word2vec's and fastText's header, if there is one."""
    first = file.readline(_MAX_LINE_BYTES).removeprefix(codecs.BOM_UTF8)
    fields = first.split()
    if len(fields) < 2 or b" " not in first:
        raise UserError(f"{path} does not start with a word vector. {_REMEDY}")
    if len(fields) == 2 and all(field.isdigit() for field in fields):
        return int(fields[1]), enumerate(file, start=2)
    return len(fields) - 1, enumerate(chain([first], file), start=1)


def _numbers(fields: list[bytes], width: int, place: str) -> np.ndarray:
    try:
        vector = np.array(list(map(float, fields)), dtype=np.float32)
    except ValueError:
        vector = np.empty(0, dtype=np.float32)
    if len(vector) != width or not np.isfinite(vector).all():
        raise UserError(f"{place} is not a word and {width} numbers. {_REMEDY}")
    return vector
