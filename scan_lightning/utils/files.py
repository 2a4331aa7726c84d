"""Where the cache lives, and how files are written so that a failure leaves the old one as it was."""

import hashlib
import json
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs

from .errors import UserError


def cache_dir(*parts: str) -> Path:
    """Return a folder of the cache, creating it if need be."""
    root = os.environ.get("SCAN_CACHE_DIR") or platformdirs.user_cache_dir("scan-lightning")
    folder = Path(root, *parts).expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"Cannot use {folder} as a cache ({error.strerror}). Set SCAN_CACHE_DIR to move it.") from error
    return folder


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Yield a scratch file beside `path`, which replaces it only if the block succeeds."""
    if path.is_dir():
        raise UserError(f"Cannot write {path}: it is a folder. Give a file name.")
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch.touch()
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic_path(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(value: Any) -> str:
    """A short, stable name for plain data."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def fingerprint(path: Path) -> str:
    """Identify a large file by its content, reading it again only after it has changed."""
    try:
        status = path.stat()
        memo = cache_dir("fingerprints") / digest([str(path.resolve()), status.st_size, status.st_mtime_ns])
        if not memo.is_file():
            write_text(memo, sha256_of(path)[:16])
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check its name and permissions.") from error
    return memo.read_text(encoding="utf-8")


def shipped_configs() -> Path:
    """A wheel has them inside the package, and a checkout beside it."""
    package = Path(__file__).resolve().parent
    return package / "configs" if (package / "configs").is_dir() else package.parent / "configs"
