"""Nothing is lost."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median

import pytest

from huecue.rooms import boards
from huecue.rooms.sqlite_store import FILE_NAME, FORMAT, SqliteStore
from huecue.rooms.store import StoreUnusable
from tests.support.local import LocalHub
from tests.support.table import Table

FIXTURES = Path(__file__).parent.parent / "fixtures"


def assert_holds(found, expected):
    """Later releases may add fields, but never change or drop one."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value)
    elif isinstance(expected, list):
        for pair in zip(found, expected, strict=True):
            assert_holds(*pair)
    else:
        assert found == expected


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_game_stored_in_any_format_so_far_opens_whole_and_plays_on(tmp_path, number):
    """A fixture is never regenerated: a new format gets a new one beside it."""
    shutil.copy(FIXTURES / f"format-{number}.sqlite3", tmp_path / FILE_NAME)
    saved = json.loads((FIXTURES / f"format-{number}.json").read_text(encoding="utf-8"))
    hub = LocalHub(tmp_path)
    hub.now = saved["now"]
    table = Table(hub, 0)
    table.room, table.tv.token = saved["room"], saved["host"]
    table.phones = [hub.connect().join(table.room, token=p["token"]) for p in saved["phones"]]
    table.reconnect_all()

    assert_holds(table.view, saved["view"])
    assert_holds([phone.you for phone in table.phones], [p["you"] for p in saved["phones"]])
    resender = next(phone for phone in table.phones if phone.token == saved["resend"]["token"])
    assert resender.send("act", saved["resend"]["action"]) == saved["resend"]["reply"]
    table.tv.act("remove", player=next(p["id"] for p in table.view["players"] if p["bot"]))
    assert table.play_to("over").view["winner"]
    hub.store.close()


def test_a_guess_late_in_a_game_rewrites_only_the_pages_that_it_changes(hub):
    """The two ends of the record and the receipt, out of a record that fills more."""
    table = Table(hub, 10).start()
    for _ in range(8):
        table.finish_round()
    table.play_to("guess1")
    hub.restart()  # which empties the log
    table.reconnect_all()
    log, page = hub.folder / f"{FILE_NAME}-wal", 4096
    pages = []
    for column in range(1, 10):
        before = log.stat().st_size
        table.mover.act("guess", cell=f"A{column}", id=f"tap{column}")
        pages.append((log.stat().st_size - before) // page)
    assert median(pages) == 3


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
