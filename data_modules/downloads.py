"""Fetching a file so that it is either complete and verified, or absent."""

from dataclasses import dataclass
from pathlib import Path

import requests
from filelock import FileLock
from rich.progress import DownloadColumn, Progress, TransferSpeedColumn
from tenacity import Retrying, retry_if_exception, wait_exponential

from scan_lightning.errors import UserError
from scan_lightning.utils.files import sha256_of
from scan_lightning.utils.terminal import messages, say

ATTEMPTS = 5
FIRST_PAUSE_SECONDS = 0.5
_TIMEOUT_SECONDS = (15, 60)
_CHUNK_BYTES = 1 << 16
_RETRIED_STATUSES = {408, 429, *range(500, 600)}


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
    # A link that keeps dropping gets there in the end, so only attempts that gain nothing count.
    furthest = [_size(partial)]
    retrying = Retrying(
        retry=retry_if_exception(_is_transient),
        after=lambda _: furthest.append(max(furthest[-1], _size(partial))),
        stop=lambda _: furthest.count(furthest[-1]) > ATTEMPTS,
        wait=wait_exponential(FIRST_PAUSE_SECONDS, max=8 * FIRST_PAUSE_SECONDS),
        reraise=True,
    )
    try:
        retrying(_fetch_rest, download, partial)
    except OSError as error:  # as the errors of requests are too
        cause = "the connection failed" if isinstance(error, requests.ConnectionError) else error
        raise UserError(
            f"Cannot download {download.url}: {cause}.\n"
            f"Run the command again to resume, or give a local copy with {download.option}."
        ) from None


def _is_transient(error: BaseException) -> bool:
    if isinstance(error, requests.HTTPError):
        return error.response.status_code in _RETRIED_STATUSES
    return isinstance(error, requests.RequestException)


def _fetch_rest(download: Download, partial: Path) -> None:
    have = _size(partial)
    # Ranges count the bytes as sent, so they must not be compressed on the way.
    headers = {"Accept-Encoding": "identity", **({"Range": f"bytes={have}-"} if have else {})}
    with requests.get(download.url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as reply:
        if have and reply.status_code == requests.codes.range_not_satisfiable:
            partial.unlink()
            return _fetch_rest(download, partial)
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
    if download.sha256 and sha256_of(partial) != download.sha256:
        partial.unlink()
        raise requests.RequestException(f"its SHA-256 is not {download.sha256}")


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
