"""Rooms in one SQLite file, each as a JSON record."""

import logging
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from huecue.game.refusal import Refusal
from huecue.rooms import limits
from huecue.rooms.record import read_record, write_record
from huecue.rooms.room import Room
from huecue.rooms.store import StoreUnusable
from huecue.rooms.tokens import Digest

FILE_NAME = "rooms.sqlite3"
FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    record BLOB NOT NULL
);
CREATE TABLE receipts (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    receipt TEXT NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (code, receipt)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_SAVE = """
UPDATE rooms SET version = :version, expires = :expires, record = :record
WHERE code = :code AND version = :version - 1
AND NOT EXISTS (SELECT 1 FROM receipts WHERE code = :code AND receipt = :receipt)
"""

_log = logging.getLogger(__name__)


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        self._failing = False
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _refuse_newer(path, _format_in_header(path))
            self._db = _open(path)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise StoreUnusable(
                    f"another HueCue is using {folder}; stop it, or choose another --data-dir"
                ) from error
            raise StoreUnusable(f"cannot open {path}: {error}") from error

    def add(self, room: Room, key: Digest) -> bool:
        with self._transaction():
            row = (room.code, key, room.version, room.expires, write_record(room))
            added = self._db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?)", row)
        return added.rowcount == 1

    def load(self, code: str) -> Room | None:
        return self._load("SELECT code, CAST(record AS BLOB) FROM rooms WHERE code = ?", code)

    def load_by_key(self, key: Digest) -> Room | None:
        return self._load("SELECT code, CAST(record AS BLOB) FROM rooms WHERE key = ?", key)

    def save(self, room: Room, receipt: str | None = None) -> bool:
        with self._transaction():
            row = {
                "code": room.code,
                "version": room.version,
                "expires": room.expires,
                "record": write_record(room),
                "receipt": receipt,
            }
            saved = self._db.execute(_SAVE, row).rowcount
            if saved and receipt is not None:
                proof = (room.code, receipt, room.version)
                self._db.execute("INSERT INTO receipts VALUES (?, ?, ?)", proof)
            if saved and room.version % limits.RECEIPTS_PER_ROOM == 0:
                old = (room.code, room.version - limits.RECEIPTS_PER_ROOM)
                self._db.execute("DELETE FROM receipts WHERE code = ? AND version < ?", old)
        return saved == 1

    def receipt(self, code: str, receipt: str) -> int | None:
        query = "SELECT version FROM receipts WHERE code = ? AND receipt = ?"
        with self._errors_as_refusals():
            row = self._db.execute(query, (code, receipt)).fetchone()
        return int(row[0]) if row else None

    def count(self) -> int:
        with self._errors_as_refusals():
            return int(self._db.execute("SELECT count(*) FROM rooms").fetchone()[0])

    def capacity(self) -> int:
        return limits.ROOMS_PER_HUB

    def expire(self, now: int, keep: Collection[str]) -> None:
        with self._transaction():
            idle = self._db.execute("SELECT code FROM rooms WHERE expires <= ?", (now,)).fetchall()
            unused = [row for row in idle if row[0] not in keep]
            self._db.executemany("DELETE FROM rooms WHERE code = ?", unused)

    def check(self) -> None:
        """A read would pass on a full disk, so after a failure this tries a write."""
        if self._failing:
            with self._errors_as_refusals():
                self._db.execute(f"PRAGMA user_version = {FORMAT}")
            self._failing = False

    def close(self) -> None:
        self._db.close()

    def _load(self, query: str, value: str) -> Room | None:
        with self._errors_as_refusals():
            row = self._db.execute(query, (value,)).fetchone()
        return None if row is None else read_record(*row)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._errors_as_refusals(), self._db:
            # Spelled out so that they are cached: the module's own are compiled every time.
            self._db.execute("BEGIN")
            yield
            self._db.execute("COMMIT")
        self._failing = False

    @contextmanager
    def _errors_as_refusals(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if not self._failing:
                _log.error("Rooms cannot be stored (is the disk full?): %s", error)
            self._failing = True
            raise Refusal("store_failed", f"The hub cannot store rooms: {error}.") from error


def _open(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=0)
    try:
        # The lock keeps a second hub out, on every system, and dies with the process.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.executescript("BEGIN EXCLUSIVE; COMMIT;")
        stored_format = db.execute("PRAGMA user_version").fetchone()[0]
        _refuse_newer(path, stored_format)
        if stored_format == 0:
            db.executescript(_SCHEMA)
        # A commit is then with the operating system, so it outlives the process. Waiting for the
        # disk as well would only guard the last moves against a power cut.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        db.close()
        raise
    return db


def _format_in_header(path: Path) -> int:
    """Read without SQLite, which would fold a newer release's log into the file on closing."""
    if not path.exists():
        return 0
    with path.open("rb") as file:
        header = file.read(64)
    return int.from_bytes(header[60:]) if header.startswith(b"SQLite format 3") else 0


def _refuse_newer(path: Path, stored_format: int) -> None:
    if stored_format > FORMAT:
        raise StoreUnusable(
            f"{path} is from a newer HueCue (format {stored_format}; this one reads {FORMAT});"
            " upgrade, or choose another --data-dir"
        )
