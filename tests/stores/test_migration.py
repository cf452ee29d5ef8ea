"""What earlier formats stored opens whole. A fixture is never regenerated."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from huecue.rooms.room import FirstSteps
from huecue.stores.record import read_record, write_record
from huecue.stores.sqlite import FILE_NAME, FORMAT
from tests.support.houses import laptop_table
from tests.support.local import LocalHub, LocalHubOnRedis
from tests.support.table import Table

FIXTURES = Path(__file__).parent.parent / "fixtures"
FORMATS = range(1, FORMAT + 1)

# It opens the store, and dies without any tidying just before the statement that is named.
DIE_AT = """
import os, pathlib, sqlite3, sys
from huecue.stores.sqlite import SqliteStore

def connect(*arguments, connect=sqlite3.connect, **options):
    db, begun = connect(*arguments, **options), []
    def trace(statement):
        if "ALTER TABLE" in statement or begun:
            begun.append(statement)
        if begun and sys.argv[2] in statement:
            os._exit(9)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    db.execute("PRAGMA cache_size = 0")  # so that unfinished work reaches the disk
    db.set_trace_callback(trace)
    return db

sqlite3.connect = connect
SqliteStore(pathlib.Path(sys.argv[1]))
"""


def assert_holds(found, expected):
    """Later releases may add fields, but never change or drop one."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            if key == "fixed_options":  # which also names any later option
                assert set(found[key]) >= set(value)
            else:
                assert_holds(found[key], value)
    elif isinstance(expected, list):
        for pair in zip(found, expected, strict=True):
            assert_holds(*pair)
    else:
        assert found == expected


def assert_opens_whole_and_plays_on(hub, number):
    saved = json.loads((FIXTURES / f"format-{number}.json").read_text(encoding="utf-8"))
    hub.now = saved["now"]
    table = Table(hub, 0, create=saved.get("create"))
    if "house" in saved:
        assert_holds(
            table.view["house"]["champion"]["person"], saved["house"]["champion"]["person"]
        )
        assert_holds(table.view["house"]["record"], saved["house"]["record"])
        assert_holds({event: table.tv.ok(event) for event in saved["book"]}, saved["book"])
    table.room, table.tv.token = saved["room"], saved["host"]
    table.phones = [hub.connect().join(table.room, token=p["token"]) for p in saved["phones"]]
    table.reconnect_all()

    assert_holds(table.view, saved["view"])
    assert_holds([phone.you for phone in table.phones], [p["you"] for p in saved["phones"]])
    resender = next(phone for phone in table.phones if phone.token == saved["resend"]["token"])
    assert resender.send("act", saved["resend"]["action"]) == saved["resend"]["reply"]
    table.tv.act("remove", player=next(p["id"] for p in table.view["players"] if p["bot"]))
    assert table.play_to("over").view["winner"]
    return table


def copy_fixture(number, folder):
    return shutil.copy(FIXTURES / f"format-{number}.sqlite3", folder / FILE_NAME)


@pytest.mark.parametrize("number", FORMATS)
def test_a_file_in_any_format_so_far_opens_whole_and_plays_on(tmp_path, number):
    copy_fixture(number, tmp_path)
    hub = LocalHub(tmp_path)
    with closing(hub.store):
        assert_opens_whole_and_plays_on(hub, number)
        hub.store.check()


@pytest.mark.parametrize("statement", ["CREATE TABLE games", "COMMIT", "journal_mode"])
def test_a_kill_in_the_middle_of_a_migration_loses_nothing(tmp_path, statement):
    copy_fixture(1, tmp_path)
    assert subprocess.run([sys.executable, "-c", DIE_AT, tmp_path, statement]).returncode == 9
    hub = LocalHub(tmp_path)
    with closing(hub.store):
        assert_opens_whole_and_plays_on(hub, 1)
        assert laptop_table(hub).view["house"]["trouble"] is None


def test_a_game_that_began_on_the_laptop_in_format_1_ends_in_its_house(tmp_path):
    with closing(sqlite3.connect(copy_fixture(1, tmp_path))) as db, db:
        on_laptop = "json_set(CAST(record AS TEXT), '$.on_hub_machine', json('true'))"
        db.execute(f"UPDATE rooms SET record = {on_laptop}")
    hub = LocalHub(tmp_path)
    with closing(hub.store):
        assert_opens_whole_and_plays_on(hub, 1)
        assert laptop_table(hub).view["house"]["games"] == 1


@pytest.mark.parametrize("number", FORMATS)
def test_a_redis_in_any_format_so_far_opens_whole_and_plays_on(redis_server, tmp_path, number):
    """Its migration is one command, so there is no middle for a kill to find."""
    commands = json.loads((FIXTURES / f"format-{number}.redis.json").read_text(encoding="utf-8"))
    for command in commands:
        redis_server.client.execute_command(*command)
    assert int(redis_server.client.get("huecue:format")) == number
    hub = LocalHubOnRedis(tmp_path, redis_server.url)
    with closing(hub.store):
        assert int(redis_server.client.get("huecue:format")) == FORMAT
        assert_opens_whole_and_plays_on(hub, number)


def test_what_an_earlier_release_stored_as_null_is_filled_in(hub):
    room = hub.store.load(Table(hub, 4).start().play_to("guess2").room)
    old = replace(room, first_steps=None, last_used=None, game=replace(room.game, laps=None))
    found = read_record(room.code, b"%d" % room.version, write_record(old))
    only_this_step = FirstSteps(room.step, room.step, room.step)
    assert found == replace(room, first_steps=only_this_step, last_used=room.changed)
