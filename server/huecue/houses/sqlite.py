"""Houses and their games, in the same SQLite file as the rooms.

Every room waits for a transaction, and one that rewrote a full house would take a quarter of a
second. So a large change is written to `staged_games` a little at a time, where it counts for
nothing. One small transaction then commits it, and from there on staged games stand in for the
house's own, until they have been moved into place, again a little at a time.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, cast

from huecue.bots import Breathe
from huecue.game.refusal import Refusal
from huecue.houses.store import HouseUnavailable, HouseWrite
from huecue.rooms.room import Room
from huecue.stores.sqlite import SqliteStore

# Rewriting the file stops every room meanwhile, so a large one relies on `secure_delete` alone.
LARGEST_REWRITTEN_FILE = 3_000_000
_EXPIRED_AT_A_TIME = 20
_BYTES_AT_A_TIME = 500_000
_GAMES_AT_A_TIME = 50

_ADD = "INSERT OR IGNORE INTO houses (expires, record, id) VALUES (?, ?, ?)"
_REPLACE = "UPDATE houses SET expires = ?, record = ? WHERE id = ? AND CAST(record AS BLOB) = ?"
_STAGED = "SELECT * FROM staged_games WHERE house = ? LIMIT 1"
_COMMIT = "INSERT INTO committed_stages VALUES (?)"
_EXPIRED = """
SELECT id FROM houses
WHERE expires <= ? AND id NOT IN (SELECT house FROM rooms WHERE house IS NOT NULL) LIMIT 1
"""


class SqliteHouses:
    def __init__(self, rooms: SqliteStore) -> None:
        self._rooms = rooms
        self._db = rooms.db
        self._committed: set[str] = set()  # the houses whose staged games count
        with suppress(HouseUnavailable):  # whoever uses a house will be told
            self._committed.update(self._column("SELECT house FROM committed_stages"))
            for house in self._column("SELECT DISTINCT house FROM staged_games"):
                self._clear_stage(house, breathe=lambda: None)

    def load(self, house: str) -> bytes | None:
        found = self._column("SELECT CAST(record AS BLOB) FROM houses WHERE id = ?", house)
        return found[0] if found else None

    def game_dates(self, house: str) -> dict[str, int]:
        query = "SELECT id, CAST(ended AS INTEGER) FROM games WHERE house = ? ORDER BY ended, id"
        dates = dict(self._rows(query, house))
        if house not in self._committed:
            return dates
        dates |= dict(self._rows("SELECT id, ended FROM staged_games WHERE house = ?", house))
        in_order = sorted((ended, id_) for id_, ended in dates.items() if ended is not None)
        return {id_: ended for ended, id_ in in_order}

    def games(self, house: str, ids: Sequence[str]) -> list[bytes | None]:
        def record_of(game: str) -> bytes | None:
            for table in ("staged_games", "games") if house in self._committed else ("games",):
                query = f"SELECT CAST(record AS BLOB) FROM {table} WHERE house = ? AND id = ?"
                if found := self._column(query, house, game):
                    return cast(bytes | None, found[0])
            return None

        return [record_of(game) for game in ids]

    def write(self, change: HouseWrite) -> bool:
        return self._write(change, along_with=lambda: True)

    def write_games(self, change: HouseWrite, breathe: Breathe) -> bool:
        """Only one of these may be under way for a house."""
        house, size = change.house, sum(len(game.record) for game in change.put)
        if size <= _BYTES_AT_A_TIME and len(change.drop) <= _GAMES_AT_A_TIME:
            written = self.write(change)
        else:
            self._clear_stage(house, breathe)
            try:
                self._stage(change, breathe)
                summary = change._replace(put=(), drop=())
                if written := self._write(
                    summary, lambda: bool(self._db.execute(_COMMIT, [house]))
                ):
                    self._committed.add(house)
            finally:
                with suppress(Refusal):  # a scrub, the next change or the next start finishes it
                    self._clear_stage(house, breathe)
        breathe()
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
            self._db.execute("DELETE FROM staged_games WHERE house = ?", (house,))

    def scrub(self, breathe: Breathe) -> None:
        """Deleted rows live on in the log, and in the unused parts of pages.

        The log comes first, because emptying it frees the space that rewriting the file needs.
        """
        breathe()
        self._rows("PRAGMA wal_checkpoint(TRUNCATE)")
        for house in list(self._committed):
            while house in self._committed and self._clear_some(house):
                breathe()
            self._rows("PRAGMA wal_checkpoint(TRUNCATE)")
        breathe()
        [pages], [page_size] = self._column("PRAGMA page_count"), self._column("PRAGMA page_size")
        if pages * page_size <= LARGEST_REWRITTEN_FILE:
            self._rows("VACUUM")
            breathe()
            self._rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def rooms_in(self, house: str) -> list[str]:
        return self._column("SELECT code FROM rooms WHERE house = ?", house)

    def count(self) -> int:
        return int(self._column("SELECT count(*) FROM houses")[0])

    def expire(self, now: int, breathe: Breathe) -> None:
        for _ in range(_EXPIRED_AT_A_TIME):
            if not (expired := self._column(_EXPIRED, now)):
                return
            self.delete(expired[0])
            breathe()

    def _stage(self, change: HouseWrite, breathe: Breathe) -> None:
        """A game that is to go is staged with no date and no record."""
        rows = [*change.put, *((game, None, None) for game in change.drop)]
        while rows:
            size = 0
            with self._transaction():
                while rows and size < _BYTES_AT_A_TIME:
                    row = (change.house, *rows.pop())
                    self._db.execute("REPLACE INTO staged_games VALUES (?, ?, ?, ?)", row)
                    size += len(row[-1] or b"")
            breathe()

    def _clear_stage(self, house: str, breathe: Breathe) -> None:
        """Move a committed change into place, or throw away one that never was."""
        while self._clear_some(house):
            breathe()

    def _clear_some(self, house: str) -> bool:
        """Returns whether there may be more."""
        is_committed, size = house in self._committed, 0
        with self._transaction():
            for _ in range(_GAMES_AT_A_TIME):
                row = size < _BYTES_AT_A_TIME and self._db.execute(_STAGED, (house,)).fetchone()
                if not row:
                    break
                self._db.execute("DELETE FROM staged_games WHERE house = ? AND id = ?", row[:2])
                if is_committed:
                    self._db.execute("DELETE FROM games WHERE house = ? AND id = ?", row[:2])
                    if row[-1] is not None:
                        self._db.execute("INSERT INTO games VALUES (?, ?, ?, ?)", row)
                size += len(row[-1] or b"") + 1
            if not size:
                self._db.execute("DELETE FROM committed_stages WHERE house = ?", (house,))
        if not size:
            self._committed.discard(house)
        return size > 0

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
            if house in self._committed:
                newer = [*dropped, *(game[:2] for game in games)]
                self._db.executemany("DELETE FROM staged_games WHERE house = ? AND id = ?", newer)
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
