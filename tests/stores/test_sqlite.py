"""Nothing is lost."""

import json
import os
import sqlite3
import sys
from contextlib import closing

import pytest

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.rooms import boards
from huecue.stores.sqlite import FILE_NAME, FORMAT, SqliteStore
from huecue.stores.store import StoreUnusable
from tests.support.table import Table


def tamper(hub, statement, *values):
    hub.store.close()
    with closing(sqlite3.connect(hub.folder / FILE_NAME)) as db, db:
        db.execute(statement, values)


@pytest.mark.parametrize("record", [b"", b'{"code": ', b'{"code": 7}', b"\xff\xfe", "text", 5])
def test_an_unreadable_record_gives_a_clear_error_and_spares_the_other_rooms(hub, record):
    damaged, other = Table(hub), Table(hub).start()
    tamper(hub, "UPDATE rooms SET record = ? WHERE code = ?", record, damaged.room)
    hub.restart()
    assert hub.connect().error("watch", room=damaged.room) == "room_unreadable"
    other.reconnect_all()
    other.finish_round()


def edit_record(hub, code, path, value):
    """`path` is as SQLite's JSON functions take it."""
    edit = "UPDATE rooms SET record = json_set(CAST(record AS TEXT), ?, json(?)) WHERE code = ?"
    tamper(hub, edit, f"$.{path}", json.dumps(value), code)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("version", 1000),
        ("code", "AAAA"),
        ("changed", 2**63),
        ("hosts", []),
        ("arrivals", 2),
        ("options.language", "xx"),
        ("captain", "p9"),
        ("claims", [{"id": 1, "player": "p9", "token": "t", "made": 0}]),
        ("guests[1].id", "p1"),
        ("guests[1].gone", "left"),
        ("guests[1].pawn", 10),
        ("guests[1].face", 8),
        ("options.mode", "crowd"),
        ("wild_miss", {"player": "p1", "cell": "Z99", "cue": 1}),
        ("game.redraws", -1),
        ("game.excused", ["p9"]),
        ("game.past[0].hearts", ["p2", "p2"]),
        ("game.past[0].hearts", ["p9"]),
        ("game.round.hearts", ["p3"]),
        ("game.deck", []),
        ("game.deck[5][0]", "Z99"),
        ("game.circle.seats[3]", "p9"),
        ("game.circle.seats[#]", "p1"),
        ("game.circle.opener", "p9"),
        ("game.circle.laps_after", 10**9),
        ("game.past[0].giver", "p9"),
        ("game.round", None),
        ("game.round.giver", "p9"),
        ("game.round.phase", "lobby"),
        ("game.round.target", None),
        ("game.round.cues", []),
        ("game.round.queue[0]", "p9"),
        ("game.round.objector", "p9"),
        ("game.round.pawns[0].player", "p9"),
        ("game.round.pawns[0].cell", "Z99"),
        ("game.round.pawns[0].cue", 3),
    ],
)
def test_a_record_that_contradicts_itself_is_unreadable(hub, path, value):
    table = Table(hub).start()
    table.finish_round()
    edit_record(hub, table.play_to("guess2").room, path, value)
    hub.restart()
    assert hub.connect().error("watch", room=table.room) == "room_unreadable"


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("programme", None),
        ("programme.acts", []),
        ("programme.acts[0].kind", "karaoke"),
        ("programme.acts[0].questions", []),
        ("programme.acts[1].questions[0].target", None),
        ("programme.upcoming[0].giver", "p9"),
        ("programme.upcoming[0].target", "Z99"),
        ("round.kind", "final"),
        ("round.target", None),
        ("round.sealed[0].net", 1),
    ],
)
def test_a_game_of_acts_that_contradicts_itself_is_unreadable(hub, path, value):
    hub.acts("by_eye", "theme")
    table = Table(hub, mode="party").start().play_to("guess1")
    table.mover.act("guess", cell="A1")
    edit_record(hub, table.room, f"game.{path}", value)
    hub.restart()
    assert hub.connect().error("watch", room=table.room) == "room_unreadable"


def test_a_room_opens_although_its_rounds_name_leavers_who_have_been_forgotten(hub, monkeypatch):
    monkeypatch.setattr(limits, "LEAVERS_REMEMBERED", 2)
    table = Table(hub, 5).start()
    giver = table.play_to("reveal").giver
    for phone in (giver, *table.phones[3:]):
        phone.act("leave")
    hub.restart()
    assert giver.id not in [guest.id for guest in hub.store.load(table.room).guests]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go")
@pytest.mark.parametrize("lost", ["", FILE_NAME, f"{FILE_NAME}-wal"])
def test_no_move_is_acknowledged_while_a_file_of_the_store_is_gone(hub, tmp_path, caplog, lost):
    table = Table(hub).start().play_to("guess1")
    (hub.folder / lost).rename(tmp_path / "bin")
    with pytest.raises(Refusal, match="deleted, moved or replaced"):
        hub.store.check()
    assert table.mover.refused("guess", cell="A1") == "store_failed"
    assert [str(hub.folder) in line for line in caplog.messages] == [True]

    (tmp_path / "bin").rename(hub.folder / lost)
    hub.store.check()
    table.mover.act("guess", cell="A1")


def test_a_zeroed_index_is_reported_as_damage_while_the_rooms_that_can_play_on(hub, caplog):
    table = Table(hub).start()
    hub.store.close()
    with closing(sqlite3.connect(hub.folder / FILE_NAME)) as db:
        by_key = "SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_autoindex_rooms_2'"
        (page,) = db.execute(by_key).fetchone()
    with (hub.folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    hub.restart()
    assert "is damaged" in caplog.text
    assert hub.connect().error("create") == "store_failed"
    table.reconnect_all()
    table.finish_round()
    with pytest.raises(Refusal, match="damaged"):
        hub.store.check()
    assert ["move it away" in line for line in caplog.messages] == [True]


@pytest.mark.parametrize("length", [50, 4096, 10_000])
def test_a_truncated_file_is_refused_with_what_to_do(hub, length):
    Table(hub).start()
    hub.store.close()
    os.truncate(hub.folder / FILE_NAME, length)
    with pytest.raises(StoreUnusable, match=r"is damaged .* move it away"):
        SqliteStore(hub.folder)


def test_a_store_from_a_newer_release_is_refused_and_left_untouched(hub):
    Table(hub)
    tamper(hub, f"PRAGMA user_version = {FORMAT + 1}")
    before = {file: file.read_bytes() for file in hub.folder.iterdir()}
    with pytest.raises(StoreUnusable, match="from a newer HueCue"):
        SqliteStore(hub.folder)
    assert {file: file.read_bytes() for file in hub.folder.iterdir()} == before


def test_a_file_that_is_no_store_is_refused_and_left_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("shopping list " * 100)
    with pytest.raises(StoreUnusable, match="not a database"):
        SqliteStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "shopping list " * 100


def test_a_stored_game_keeps_the_board_that_it_began_on(hub, monkeypatch):
    table = Table(hub).start()
    began_on = table.view["board"]
    files = boards._files()
    monkeypatch.setattr(boards, "_files", lambda: {**files, "v99": files[began_on]})
    hub.restart()
    table.reconnect_all()
    assert table.play_to("over").view["board"] == began_on
    table.tv.act("rematch")
    assert table.view["board"] == "v99"


def test_on_macos_a_checkpoint_waits_for_the_disk_itself(hub):
    assert hub.store._read("PRAGMA checkpoint_fullfsync") == [(1,)]
