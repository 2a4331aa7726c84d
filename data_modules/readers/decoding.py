"""From bytes to lines of text."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from scan_lightning.errors import UserError

from .limits import MAX_LINE_CHARACTERS
from .wording import quoted

_CHUNK_SIZE = 1 << 20
# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What spreadsheets save in. Left to choose among every code page, the detector picks obscure ones for short files.
_LEGACY_ENCODINGS = (*(f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949)), "gb18030", "big5", "mac_roman")
_LEAST_CONFIDENCE = 0.05


@dataclass(frozen=True)
class TextSource:
    """A file that is known to decode from end to end. `description` names its encoding for the notes."""

    path: Path
    encoding: str
    description: str
    line_count: int

    def lines(self) -> Iterator[str]:
        """Each line with its line end as it is in the file, and without a byte-order mark."""
        with self.path.open(encoding=self.encoding, newline="") as file:
            number = 0
            while line := file.readline(MAX_LINE_CHARACTERS + 1):
                number += 1
                if len(line) > MAX_LINE_CHARACTERS:
                    raise UserError(
                        f"{self.path}, line {number}: the line has more than {MAX_LINE_CHARACTERS:,} characters. "
                        "Split or remove it."
                    )
                # Files that were joined end to end have a mark at the start of each part.
                yield line.removeprefix("\ufeff")

    def read(self) -> str:
        return self.path.read_text(encoding=self.encoding).removeprefix("\ufeff")

    def head(self) -> str:
        """The first characters that are not white space, for telling formats apart."""
        with self.path.open(encoding=self.encoding) as file:
            return file.read(_CHUNK_SIZE).removeprefix("\ufeff").lstrip()


def open_text(path: Path, encoding: str | None) -> TextSource:
    """Settle the encoding and check all of the file against it, so that a bad byte cannot stop a long run midway."""
    description = encoding
    if encoding is None:
        encoding, description = _detect_encoding(path)
    try:
        return TextSource(path, encoding, str(description), _count_lines(path, encoding))
    except LookupError:
        raise UserError(f"--data.encoding {quoted(encoding)} is not known. Try utf-8, cp1252 or utf-16.") from None
    except UnicodeError:
        raise UserError(
            f"{path}, line {_first_undecodable_line(path, encoding)}: this is not valid {encoding}. "
            "Save the file as UTF-8, or name its encoding with --data.encoding."
        ) from None


def _detect_encoding(path: Path) -> tuple[str, str]:
    with path.open("rb") as file:
        start = file.read(4096)
        for mark, encoding in _BYTE_ORDER_MARKS.items():
            if start.startswith(mark):
                return encoding, encoding.upper()
        if start.count(0) > len(start) / 8:
            return ("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"), "UTF-16"
        try:
            _count_lines(path, "utf-8")
            return "utf-8", "UTF-8"
        except UnicodeError:
            file.seek(0)
        lines = iter(lambda: file.readline(_CHUNK_SIZE), b"")
        evidence = b"".join(islice((line for line in lines if not line.isascii()), 100))

    as_utf8 = evidence.decode("utf-8", errors="replace")
    damaged = as_utf8.count("\ufffd")
    if sum(not character.isascii() for character in as_utf8) - damaged >= max(2 * damaged, 1):
        return "utf-8", "UTF-8"  # with some damage, which is reported by line; a code page would garble all the rest
    encoding = _guess_code_page(evidence)
    example = next((word for word in evidence.decode(encoding, "replace").split() if not word.isascii()), "")
    return encoding, f"{encoding} (a guess: if {quoted(example)} looks wrong, set --data.encoding)"


def _guess_code_page(evidence: bytes) -> str:
    import chardet  # slow to import, and most files are UTF-8

    guess = chardet.detect(evidence, include_encodings=_LEGACY_ENCODINGS)
    # A few accented letters fit many code pages, and the Western one is by far the most common.
    if guess["encoding"] is None or guess["confidence"] < _LEAST_CONFIDENCE:
        return "cp1252"
    encoding = codecs.lookup(guess["encoding"]).name
    return "cp1252" if evidence.decode(encoding, "replace") == evidence.decode("cp1252", "replace") else encoding


def _count_lines(path: Path, encoding: str) -> int:
    count, last = 0, "\n"
    with path.open(encoding=encoding) as file:
        while chunk := file.read(_CHUNK_SIZE):
            count += chunk.count("\n")
            last = chunk[-1]
    return count + (last != "\n")


def _first_undecodable_line(path: Path, encoding: str) -> int:
    try:
        with path.open(encoding=encoding, errors="replace") as file:
            return next((number for number, line in enumerate(file, 1) if "\ufffd" in line), 1)
    except UnicodeError:  # UTF-16 without its byte-order mark
        return 1
