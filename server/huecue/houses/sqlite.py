"""Houses and their games, in the same SQLite file as the rooms."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from huecue.houses.store import HouseUnavailable, HouseWrite
from huecue.rooms.room import Room
from huecue.stores.sqlite import SqliteStore

# Rewriting the file stops every room meanwhile, so a large one relies on `secure_delete` alone.
LARGEST_REWRITTEN_FILE = 3_000_000
_EXPIRED_AT_A_TIME = 20

_ADD = "INSERT OR IGNORE INTO houses (expires, record, id) VALUES (?, ?, ?)"
_REPLACE = "UPDATE houses SET expires = ?, record = ? WHERE id = ? AND CAST(record AS BLOB) = ?"
_EXPIRED = """
SELECT id FROM houses
WHERE expires <= ? AND id NOT IN (SELECT house FROM rooms WHERE house IS NOT NULL) LIMIT 1
"""


class SqliteHouses:
    def __init__(self, rooms: SqliteStore) -> None:
        self._rooms = rooms
        self._db = rooms.db

    def load(self, house: str) -> bytes | None:
        found = self._column("SELECT CAST(record AS BLOB) FROM houses WHERE id = ?", house)
        return found[0] if found else None

    def game_dates(self, house: str) -> dict[str, int]:
        query = "SELECT id, CAST(ended AS INTEGER) FROM games WHERE house = ? ORDER BY ended, id"
        return dict(self._rows(query, house))

    def games(self, house: str, ids: Sequence[str]) -> list[bytes | None]:
        query = "SELECT CAST(record AS BLOB) FROM games WHERE house = ? AND id = ?"
        return [next(iter(self._column(query, house, game)), None) for game in ids]

    def write(self, change: HouseWrite) -> bool:
        return self._write(change, along_with=lambda: True)

    def write_games(self, change: HouseWrite, give_way: Callable[[], None]) -> bool:
        """A commit would go on to checkpoint by itself, and the two together take too long."""
        [usual] = self._column("PRAGMA wal_autocheckpoint")
        self._rows("PRAGMA wal_autocheckpoint = 0")
        try:
            written = self.write(change)
        finally:
            self._rows(f"PRAGMA wal_autocheckpoint = {usual}")
        give_way()
        self._checkpoint()
        return written

    def write_with_room(self, change: HouseWrite, room: Room, receipt: str | None) -> bool:
        written = self._write(change, lambda: self._rooms.save_in_transaction(room, receipt))
        if change.put:
            self._checkpoint()
        return written

    def delete(self, house: str) -> None:
        with self._transaction():
            self._db.execute("DELETE FROM houses WHERE id = ?", (house,))

    def scrub(self, give_way: Callable[[], None]) -> None:
        """Deleted rows live on in the log, and in the unused parts of pages.

        The log comes first, because emptying it frees the space that rewriting the file needs.
        """
        give_way()
        self._rows("PRAGMA wal_checkpoint(TRUNCATE)")
        give_way()
        [pages], [page_size] = self._column("PRAGMA page_count"), self._column("PRAGMA page_size")
        if pages * page_size <= LARGEST_REWRITTEN_FILE:
            self._rows("VACUUM")
            give_way()
            self._rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def rooms_in(self, house: str) -> list[str]:
        return self._column("SELECT code FROM rooms WHERE house = ?", house)

    def count(self) -> int:
        return int(self._column("SELECT count(*) FROM houses")[0])

    def expire(self, now: int, give_way: Callable[[], None]) -> None:
        for _ in range(_EXPIRED_AT_A_TIME):
            if not (expired := self._column(_EXPIRED, now)):
                return
            self.delete(expired[0])
            give_way()

    def _checkpoint(self) -> None:
        """Move games out of the log, so that the file alone has them all even after a crash."""
        with suppress(HouseUnavailable):  # they are safe in the log until the next checkpoint
            self._rows("PRAGMA wal_checkpoint(PASSIVE)")

    def _write(self, change: HouseWrite, along_with: Callable[[], bool]) -> bool:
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
        return True

    def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._rows(query, *values)]

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise HouseUnavailable(str(error)) from error

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            with self._rooms.transaction():
                yield
        except sqlite3.Error as error:
            raise HouseUnavailable(str(error)) from error
