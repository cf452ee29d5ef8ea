"""Houses and their games, in the same SQLite file as the rooms."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from huecue.stores.house_store import HouseUnavailable, HouseWrite

# Rewriting the file stops every room meanwhile, so a large one relies on `secure_delete` alone.
LARGEST_REWRITTEN_FILE = 50_000_000
_EXPIRED_AT_A_TIME = 20

_ADD = "INSERT OR IGNORE INTO houses (expires, record, id) VALUES (?, ?, ?)"
_REPLACE = "UPDATE houses SET expires = ?, record = ? WHERE id = ? AND CAST(record AS BLOB) = ?"
_EXPIRE = """
DELETE FROM houses WHERE id IN (
    SELECT id FROM houses
    WHERE expires <= ? AND id NOT IN (SELECT house FROM rooms WHERE house IS NOT NULL)
    LIMIT ?
)
"""


class SqliteHouses:
    def __init__(self, db: sqlite3.Connection, require_files: Callable[[], None]) -> None:
        self._db = db
        self._require_files = require_files

    def load(self, house: str) -> bytes | None:
        found = self._column("SELECT CAST(record AS BLOB) FROM houses WHERE id = ?", house)
        return found[0] if found else None

    def game_ids(self, house: str) -> list[str]:
        return self._column("SELECT id FROM games WHERE house = ? ORDER BY ended, id", house)

    def games(self, house: str, ids: Sequence[str]) -> list[bytes | None]:
        query = "SELECT CAST(record AS BLOB) FROM games WHERE house = ? AND id = ?"
        return [next(iter(self._column(query, house, game)), None) for game in ids]

    def write(self, change: HouseWrite, along_with: Callable[[], bool] = lambda: True) -> bool:
        """`along_with` runs in the same transaction, and returns False to call it off."""
        house, row = change.house, (change.expires, change.record, change.house)
        with self._transaction():
            statement = (_ADD, row) if change.was is None else (_REPLACE, (*row, change.was))
            if not (self._db.execute(*statement).rowcount and along_with()):
                self._db.rollback()
                return False
            dropped = [(house, game) for game in change.drop]
            self._db.executemany("DELETE FROM games WHERE house = ? AND id = ?", dropped)
            games = [(house, *game) for game in change.put]
            self._db.executemany("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?)", games)
        if games:
            # Move them out of the log, so that the file alone has every game even after a crash.
            with suppress(sqlite3.Error):  # they are safe in the log until the next checkpoint
                self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        return True

    def delete(self, house: str) -> None:
        with self._transaction():
            self._db.execute("DELETE FROM houses WHERE id = ?", (house,))

    def scrub(self) -> None:
        """Deleted rows live on in the write-ahead log, and in the unused parts of pages."""
        [pages], [page_size] = self._column("PRAGMA page_count"), self._column("PRAGMA page_size")
        if pages * page_size <= LARGEST_REWRITTEN_FILE:
            self._column("VACUUM")
        self._column("PRAGMA wal_checkpoint(TRUNCATE)")

    def rooms_in(self, house: str) -> list[str]:
        return self._column("SELECT code FROM rooms WHERE house = ?", house)

    def count(self) -> int:
        return int(self._column("SELECT count(*) FROM houses")[0])

    def expire(self, now: int) -> None:
        with self._transaction():
            self._db.execute(_EXPIRE, (now, _EXPIRED_AT_A_TIME))

    def _column(self, query: str, *values: object) -> list[Any]:
        try:
            return [row[0] for row in self._db.execute(query, values)]
        except sqlite3.Error as error:
            raise HouseUnavailable(str(error)) from error

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._require_files()
        try:
            with self._db:
                yield
        except sqlite3.Error as error:
            raise HouseUnavailable(str(error)) from error
