"""`huecue rescue`: saves the games that can still be read in a damaged store, as houses' files."""

import argparse
import shutil
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from huecue.houses.file import write_file
from huecue.houses.house import House
from huecue.houses.records import Damaged, read_game, read_house
from huecue.houses.store import USUAL_HOUSE, HouseRef

_MISSES_BEFORE_GIVING_UP = 100_000


def rescue(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="huecue rescue", description=__doc__)
    parser.add_argument("store", type=Path, help="the damaged rooms.sqlite3; it is left as it is")
    store: Path = parser.parse_args(arguments).store
    try:
        saved = _save_houses(store, store.with_name("rescued"))
    except OSError as error:
        sys.exit(f"huecue: cannot use {error.filename or store}: {error.strerror}")
    for path, games in saved.items():
        print(f"{path}: {games} {'game' if games == 1 else 'games'}")
    if not saved:
        sys.exit(f"huecue: no game can be read in {store}")
    print("Start HueCue, and open each file under This house.")


def _save_houses(store: Path, folder: Path) -> dict[Path, int]:
    houses: dict[str, House] = {}
    games = defaultdict[str, dict[str, bytes]](dict)
    with TemporaryDirectory() as scratch:
        # SQLite changes a file that it opens, so it is given a copy.
        copy = shutil.copy(store, scratch)
        with suppress(FileNotFoundError):
            shutil.copy(f"{store}-wal", scratch)
        with closing(sqlite3.connect(copy)) as db:
            for house, record in _readable_rows(db, "id", "houses"):
                with suppress(Damaged):
                    houses[house] = read_house(record)
            for house, record in _readable_rows(db, "house", "games"):
                with suppress(Damaged):
                    games[house][read_game(record).id] = record
    saved = {}
    for number, (house, records) in enumerate(games.items(), 1):
        folder.mkdir(mode=0o700, exist_ok=True)
        ref = HouseRef(house, shared=False)
        name = "usual-house" if ref.household.id == USUAL_HOUSE else f"house-{number}"
        path = folder / f"{name}{'-presented' if ref.is_presented else ''}.json"
        path.write_bytes(b"".join(write_file(houses.get(house, House()), records.values())))
        saved[path] = len(records)
    return saved


def _readable_rows(db: sqlite3.Connection, key: str, table: str) -> Iterator[tuple[str, bytes]]:
    """A scan stops at the first bad page, so each row is sought afresh by its number."""
    query = f"SELECT rowid, {key}, CAST(record AS BLOB) FROM {table} WHERE rowid >= ? LIMIT 1"
    number = misses = 0
    while misses < _MISSES_BEFORE_GIVING_UP:
        try:
            db.execute("PRAGMA writable_schema = ON")  # or a file that is cut short is refused
            row = db.execute(query, (number,)).fetchone()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                return
            number, misses = number + 1, misses + 1
            continue
        if row is None:
            return
        number, misses = max(number, row[0]) + 1, 0
        yield str(row[1]), row[2] or b""
