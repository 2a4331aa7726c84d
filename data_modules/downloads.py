"""Fetching a file so that it is either complete and verified, or absent."""

import time
from dataclasses import dataclass
from pathlib import Path

import requests
from filelock import FileLock
from rich.progress import DownloadColumn, Progress, TransferSpeedColumn

from scan_lightning.errors import UserError
from scan_lightning.files import sha256_of
from scan_lightning.terminal import messages, say

ATTEMPTS = 5
FIRST_PAUSE_SECONDS = 0.5
_TIMEOUT_SECONDS = (15, 60)
_CHUNK_BYTES = 1 << 16
_WORTH_RETRYING = {408, 429}


@dataclass(frozen=True)
class Download:
    """A pinned address. `option` is the one that takes a local copy in its place."""

    url: str
    sha256: str | None
    option: str


def fetch(download: Download, target: Path) -> Path:
    """Return `target`, downloading it first if it is not there. A partial file is kept, and resumed."""
    if target.is_file():
        return target
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if not target.is_file():
            say(f"Downloading {download.url}")
            partial = target.with_name(target.name + ".partial")
            _fetch_with_retries(download, partial)
            partial.replace(target)
    return target


def _fetch_with_retries(download: Download, partial: Path) -> None:
    failures = 0
    furthest = _size(partial)
    while True:
        try:
            _fetch_rest(download.url, partial)
            if download.sha256 is None or sha256_of(partial) == download.sha256:
                return
            partial.unlink()
            cause = f"its SHA-256 is not {download.sha256}"
            failures += 1
        except requests.HTTPError as error:
            status = error.response.status_code
            cause = f"the server answered {status} {error.response.reason}"
            failures = failures + 1 if status >= 500 or status in _WORTH_RETRYING else ATTEMPTS
        except requests.RequestException as error:
            cause = f"the connection failed ({type(error).__name__})"
            # A link that keeps dropping gets there in the end, so only attempts that gain nothing count.
            failures += _size(partial) <= furthest
            furthest = max(furthest, _size(partial))
        except OSError as error:
            cause, failures = f"{partial} cannot be written ({error.strerror})", ATTEMPTS
        if failures >= ATTEMPTS:
            raise UserError(
                f"Cannot download {download.url}: {cause}.\n"
                f"Run the command again to resume, or give a local copy with {download.option}."
            )
        time.sleep(FIRST_PAUSE_SECONDS * 2 ** max(failures - 1, 0))


def _fetch_rest(url: str, partial: Path) -> None:
    have = _size(partial)
    # Ranges count the bytes as sent, so they must not be compressed on the way.
    headers = {"Accept-Encoding": "identity", **({"Range": f"bytes={have}-"} if have else {})}
    with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as reply:
        if have and reply.status_code == requests.codes.range_not_satisfiable:
            partial.unlink()
            return _fetch_rest(url, partial)
        reply.raise_for_status()
        if reply.status_code != requests.codes.partial_content:
            have = 0
        length = reply.headers.get("Content-Length")
        columns = (*Progress.get_default_columns(), DownloadColumn(), TransferSpeedColumn())
        with (
            partial.open("ab" if have else "wb") as file,
            Progress(*columns, console=messages, transient=True, disable=not messages.is_terminal) as progress,
        ):
            task = progress.add_task("Downloading", completed=have, total=have + int(length) if length else None)
            for chunk in reply.iter_content(_CHUNK_BYTES):
                file.write(chunk)
                progress.advance(task, len(chunk))


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
