"""Rooms in one SQLite file, each as a JSON record."""

import logging
import os
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest
from huecue.stores.record import read_record, write_record
from huecue.stores.sqlite_formats import FORMAT, migrate
from huecue.stores.store import StoreInUse, StoreUnusable

FILE_NAME = "rooms.sqlite3"

_ADD = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?, ?)"
_SAVE = """
UPDATE rooms SET version = ?, expires = ?, record = ?, house = ? WHERE code = ? AND version = ?
AND NOT EXISTS (SELECT 1 FROM receipts WHERE code = ? AND receipt = ?)
"""
_LOAD = "SELECT code, CAST(version AS BLOB), CAST(record AS BLOB) FROM rooms"
# Half a megabyte is more than any move writes.
_PROBE = (
    "DROP TABLE IF EXISTS probe",
    "CREATE TABLE probe AS SELECT zeroblob(500000) AS filling",
    "DROP TABLE probe",
)
# The statements are fixed, so a plain error means that a table or a column has gone.
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")

_Statement = tuple[str, tuple[object, ...]]

_log = logging.getLogger(__name__)


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._path = path = folder / FILE_NAME
        self._failing = False
        self._must_probe = False  # a write has failed, and no probe has passed since
        self._damaged = False
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _refuse_newer(path, _format_in_header(path))
            self.db = _open(path)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise StoreInUse(
                    f"another HueCue is using {folder}; stop it, or choose another --data-dir"
                ) from error
            if _is_damage(error):
                raise StoreUnusable(_damage_advice(path, error)) from error
            raise StoreUnusable(f"cannot open {path}: {error}") from error
        self._look_for_damage()
        self._opened = path.stat()
        self._files = [file for file in (path, Path(f"{path}-wal")) if file.exists()]

    def add(self, room: Room, key: Digest) -> bool:
        row = (room.code, key, room.version, room.expires, write_record(room), room.house)
        return self._write((_ADD, row))

    def load(self, code: str) -> Room | None:
        return self._load(f"{_LOAD} WHERE code = ?", code)

    def load_by_key(self, key: Digest) -> Room | None:
        return self._load(f"{_LOAD} WHERE key = ?", key)

    def save(self, room: Room, receipt: str | None = None) -> bool:
        return self._write(*_save_statements(room, receipt))

    def save_in_transaction(self, room: Room, receipt: str | None) -> bool:
        """For a feature that stores something of its own with the room."""
        return self._run(*_save_statements(room, receipt))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """It raises SQLite's own errors."""
        self._require_files()
        try:
            with self.db:
                yield
        except sqlite3.Error:
            self._must_probe = True
            raise

    def receipt(self, code: str, receipt: str) -> int | None:
        query = "SELECT version FROM receipts WHERE code = ? AND receipt = ?"
        rows = self._read(query, code, receipt)
        return int(rows[0][0]) if rows else None

    def count(self) -> int:
        return int(self._read("SELECT count(*) FROM rooms")[0][0])

    def capacity(self) -> int:
        return limits.ROOMS_PER_HUB

    def expire(self, now: int, keep: Collection[str]) -> None:
        idle = self._read("SELECT code FROM rooms WHERE expires <= ?", now)
        if unused := [row for row in idle if row[0] not in keep]:
            self._write(*(("DELETE FROM rooms WHERE code = ?", row) for row in unused))

    def check(self) -> None:
        """A nearly full disk still takes a small write, so after a failure, try a large one."""
        if self._damaged:
            raise _refusal("its file is damaged")
        self._require_files()
        if self._must_probe:
            for statement in _PROBE:
                self._write((statement, ()))
            self._must_probe = False

    def close(self) -> None:
        self.db.close()

    def _look_for_damage(self) -> None:
        """The hub starts all the same, because most rooms may still be able to play."""
        with suppress(Refusal):  # it has been logged
            self._read("SELECT 1 FROM rooms, receipts LIMIT 0")
            if self._read("PRAGMA integrity_check(1)") != [("ok",)]:
                self._note_damage("it fails SQLite's integrity check")

    def _require_files(self) -> None:
        """SQLite goes on writing to a file that has been deleted, and reports success."""
        with suppress(OSError):
            database, *_ = [file.stat() for file in self._files]
            if os.path.samestat(database, self._opened):
                return
        advice = f"put {self._path.parent} back as it was, or restart to go on with what is there"
        raise self._failure("its file has been deleted, moved or replaced", advice)

    def _load(self, query: str, value: str) -> Room | None:
        rows = self._read(query, value)
        return read_record(*rows[0]) if rows else None

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._sqlite_failure(error) from error

    def _run(self, first: _Statement, *rest: _Statement) -> bool:
        """Return whether the first statement changed a row. The others run only if it did."""
        if changed := self.db.execute(*first).rowcount > 0:
            for statement in rest:
                self.db.execute(*statement)
        return changed

    def _write(self, *statements: _Statement) -> bool:
        """Run the statements as one transaction."""
        try:
            with self.transaction():
                changed = self._run(*statements)
        except sqlite3.Error as error:
            raise self._sqlite_failure(error) from error
        self._failing = False
        return changed

    def _sqlite_failure(self, error: sqlite3.Error) -> Refusal:
        if not _is_damage(error):
            return self._failure(str(error), "is the disk full?")
        self._note_damage(error)
        return _refusal("its file is damaged")

    def _note_damage(self, cause: object) -> None:
        """Damage is remembered, because a write to some other page would pass."""
        if not self._damaged:
            _log.error("%s", _damage_advice(self._path, cause))
        self._damaged = True

    def _failure(self, cause: str, advice: str) -> Refusal:
        if not self._failing:
            _log.error("The hub cannot store rooms: %s (%s)", cause, advice)
        self._failing = True
        return _refusal(cause)


def _save_statements(room: Room, receipt: str | None) -> list[_Statement]:
    code, version = room.code, room.version
    row = (version, room.expires, write_record(room), room.house)
    statements: list[_Statement] = [(_SAVE, (*row, code, version - 1, code, receipt))]
    if receipt is not None:
        statements.append(("INSERT INTO receipts VALUES (?, ?, ?)", (code, receipt, version)))
    if version % limits.RECEIPTS_PER_ROOM == 0:
        old = (code, version - limits.RECEIPTS_PER_ROOM)
        statements.append(("DELETE FROM receipts WHERE code = ? AND version < ?", old))
    return statements


def _refusal(cause: str) -> Refusal:
    return Refusal("store_failed", f"The hub cannot store rooms: {cause}.")


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(_DAMAGE)


def _damage_advice(path: Path, cause: object) -> str:
    return (
        f"{path} is damaged ({cause}); it holds every house's games as well as the rooms, so with"
        f' HueCue stopped, run `huecue rescue "{path}"` to save those that can be read, and then'
        " move it away to start afresh"
    )


def _open(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=0)
    try:
        # The lock keeps a second hub out, on every system, and dies with the process.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.executescript("BEGIN EXCLUSIVE; COMMIT;")
        stored_format = db.execute("PRAGMA user_version").fetchone()[0]
        _refuse_newer(path, stored_format)
        migrate(db, stored_format)
        # A commit then reaches the operating system, so it outlives the process. Waiting for the
        # disk as well would only protect the last moves from a power cut.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        # On macOS a plain sync stops at the drive's cache, so a power cut could damage the file.
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA secure_delete = ON")  # what a house forgets is overwritten
        db.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        db.close()
        raise
    return db


def _format_in_header(path: Path) -> int:
    """Read the format without SQLite, which would modify a newer release's file on closing it."""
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
