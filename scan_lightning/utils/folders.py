"""Writing a folder whole or not at all, and never over someone's work."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError
from .files import remove_abandoned, scratch_prefix
from .outputs import is_replaceable, remember


@contextmanager
def replacing_folder(folder: Path) -> Iterator[Path]:
    """Yield a folder to fill, which takes the place of `folder` whole or not at all."""
    folder = folder.expanduser().resolve()
    refuse_to_destroy(folder)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(".partial", scratch_prefix(folder), folder.parent) as scratch:
            yield Path(scratch, "new")
            for path in filter(Path.is_file, Path(scratch, "new").rglob("*")):
                remember(path)
            if folder.exists():
                folder.replace(Path(scratch, "old"))
            Path(scratch, "new").replace(folder)
        remove_abandoned(folder)
    except OSError as error:
        raise UserError(f"Cannot write {folder}: {error.strerror}. Choose another --output.") from error


def refuse_to_destroy(folder: Path) -> None:
    if folder.is_file():
        raise UserError(f"{folder} is a file. --output is the folder to write.")
    if other := next((path for path in sorted(folder.rglob("*")) if not is_replaceable(path)), None):
        raise UserError(
            f"{folder} holds {other.relative_to(folder)}, which is not an earlier export's file as it was written. "
            "Choose a new or empty --output."
        )
