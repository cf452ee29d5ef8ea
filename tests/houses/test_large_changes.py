"""SQLite takes a large change in many small steps, and it still counts whole or not at all."""

import shutil
from contextlib import closing
from itertools import count

import pytest

from huecue.houses import sqlite
from huecue.houses.sqlite import SqliteHouses
from huecue.houses.store import NEVER, HouseWrite, StoredGame
from huecue.stores.sqlite import SqliteStore

OLD = {f"game {number}": b"old" for number in range(6)}
PUT = [StoredGame(f"game {number}", number, b"new") for number in (0, 1, 2, 7, 8)]
CHANGE = HouseWrite("ours", b"before", b"after", NEVER, PUT, ["game 3", "game 4"])
NEW = {f"game {number}": b"old" if number == 5 else b"new" for number in (0, 1, 2, 5, 7, 8)}


@pytest.fixture
def houses(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_BYTES_AT_A_TIME", 5)
    with closing(SqliteStore(tmp_path / "data")) as rooms:
        store = SqliteHouses(rooms)
        games = [StoredGame(id_, int(id_[-1]), record) for id_, record in OLD.items()]
        store.write(HouseWrite("ours", None, b"before", NEVER, games))
        yield store


def contents(store):
    ids = list(store.game_dates("ours"))
    return store.load("ours"), list(zip(ids, store.games("ours", ids), strict=True))


BEFORE, AFTER = (b"before", list(OLD.items())), (b"after", list(NEW.items()))


def test_between_any_two_steps_and_after_a_kill_there_it_is_whole_or_absent(houses, tmp_path):
    seen, steps = [], count()

    def look():
        killed = shutil.copytree(tmp_path / "data", tmp_path / f"killed {next(steps)}")
        with closing(SqliteStore(killed)) as rooms:
            assert contents(SqliteHouses(rooms)) == contents(houses)
            assert rooms.db.execute("SELECT * FROM staged_games").fetchall() == []
        seen.append(contents(houses))

    assert houses.write_games(CHANGE, look)
    befores = seen.count(BEFORE)
    assert seen == [BEFORE] * befores + [AFTER] * (len(seen) - befores)
    assert 1 < befores < len(seen) - 1


def test_a_change_that_comes_first_calls_it_off(houses):
    def overtake():
        houses.write(HouseWrite("ours", b"before", b"other", NEVER))

    assert not houses.write_games(CHANGE, overtake)
    assert contents(houses) == (b"other", BEFORE[1])


def test_a_change_that_comes_after_it_is_not_undone_by_the_rest_of_the_move(houses):
    def follow():
        later = [StoredGame("game 8", 8, b"newest")]
        houses.write(HouseWrite("ours", b"after", b"later", NEVER, later, ["game 7"]))

    assert houses.write_games(CHANGE, follow)
    assert contents(houses) == (b"later", [*AFTER[1][:4], ("game 8", b"newest")])
