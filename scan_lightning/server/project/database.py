"""A project's SQLite file: its tables, its version, and the lock that gives it to one server."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ...errors import UserError

FORMAT_VERSION = 1
DATABASE_FILE = "project.sqlite"
_APPLICATION_ID = int.from_bytes(b"SCAN")
_LOCK_FILE, _ADDRESS_FILE = ".lock", ".address"

# What users wrote is stored as JSON, which can hold any string. No id is ever used twice.
_SCHEMA = f"""
BEGIN;
CREATE TABLE settings (name TEXT PRIMARY KEY, value JSON_TEXT NOT NULL);
CREATE TABLE exports (id INTEGER PRIMARY KEY AUTOINCREMENT, about JSON_TEXT NOT NULL);
CREATE TABLE reviews (place INTEGER PRIMARY KEY, export INTEGER NOT NULL, row JSON_TEXT NOT NULL);
CREATE TABLE categories (id INTEGER PRIMARY KEY AUTOINCREMENT, position INTEGER, about JSON_TEXT NOT NULL);
CREATE TABLE draws (id INTEGER PRIMARY KEY AUTOINCREMENT, export INTEGER NOT NULL, drawn JSON_TEXT NOT NULL);
CREATE TABLE checks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    draw INTEGER,
    text JSON_TEXT NOT NULL,
    answers JSON_TEXT,
    is_undone INTEGER NOT NULL DEFAULT 0,
    made_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
sqlite3.register_converter("JSON_TEXT", json.loads)


class Database:
    """Any thread may use it. What a `transaction` wrote is on the disk when its block ends."""

    def __init__(self, folder: Path, address: str) -> None:
        """`address` is this server's, for another that finds the project taken."""
        self._in_use = threading.RLock()
        self._claim = _claimed(folder, address)
        try:
            self._connection = _connected(folder / DATABASE_FILE)
        except BaseException:
            self._claim.release()
            raise

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._in_use, self._connection:
            yield self._connection

    def rows(self, query: str, *values: Any) -> list[Any]:
        with self._in_use:
            return self._connection.execute(query, values).fetchall()

    def write(self, statement: str, *values: Any) -> int:
        """Gives the id of the row that it added, if it added one."""
        with self.transaction() as connection:
            return connection.execute(statement, values).lastrowid or 0

    def setting(self, name: str) -> Any:
        return next((value for (value,) in self.rows("SELECT value FROM settings WHERE name = ?", name)), None)

    def set(self, name: str, value: Any) -> None:
        with self.transaction() as connection:
            set_in(connection, name, value)

    def close(self) -> None:
        with self._in_use:
            self._connection.close()
        self._claim.release()


def set_in(connection: sqlite3.Connection, name: str, value: Any) -> None:
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))


def first_export_name(folder: Path) -> str | None:
    """Of a project that need not be open."""
    address = f"{(folder / DATABASE_FILE).absolute().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
        for (about,) in connection.execute("SELECT about FROM exports ORDER BY id LIMIT 1"):
            return json.loads(about)["name"]
    return None


def _claimed(folder: Path, address: str) -> FileLock:
    """The system frees the lock of a server that was killed."""
    claim = FileLock(folder / _LOCK_FILE, timeout=0, thread_local=False)
    try:
        if not folder.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # It holds customers' words, and may well lie in a checkout.
            (folder / ".gitignore").write_text("*\n", encoding="utf-8")
        claim.acquire()
        (folder / _ADDRESS_FILE).write_text(address, encoding="utf-8")
    except Timeout:
        where = "".join(f" at {path.read_text(encoding='utf-8')}" for path in folder.glob(_ADDRESS_FILE))
        raise UserError(
            f"The project {folder} is already open{where} in another server. Use that one, or give another --project."
        ) from None
    except OSError as error:
        raise UserError(f"Cannot keep a project in {folder}: {error.strerror}. Give another --project.") from None
    return claim


def _connected(path: Path) -> sqlite3.Connection:
    try:
        connection = sqlite3.connect(path, check_same_thread=False, detect_types=sqlite3.PARSE_DECLTYPES)
        # Not even a power cut then loses what was committed.
        connection.execute("PRAGMA synchronous = EXTRA")
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            connection.executescript(_SCHEMA)
        owner, version = connection.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
    except sqlite3.Error as error:
        raise UserError(f"Cannot open {path}: {error}. Restore a copy of it, or give another --project.") from None
    if (owner, version) == (_APPLICATION_ID, FORMAT_VERSION):
        return connection
    connection.close()
    if owner != _APPLICATION_ID:
        raise UserError(f"{path} is not a SCAN Lightning project. Give another --project.")
    raise UserError(f"{path} has format version {version}; this release reads {FORMAT_VERSION}. Upgrade it.")
