"""A full disk tells no lie, and a damaged file gives up the games that can be read."""

import os
import sqlite3
import subprocess
from contextlib import closing

import pytest

from huecue.game.refusal import Refusal
from huecue.houses.rescue import rescue
from huecue.stores.sqlite import FILE_NAME, SqliteStore
from huecue.stores.store import StoreUnusable
from tests.support.houses import cues_in, houses_of, laptop_table, open_file, our_table, win
from tests.support.local import LocalHub
from tests.support.process import patched
from tests.support.table import Table

resource = pytest.importorskip("resource")
if not hasattr(resource, "prlimit"):
    pytest.skip("limits another process's file size", allow_module_level=True)


def limit_files(hub, size):
    resource.prlimit(hub.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def log_size(hub):
    return (hub.folder / "data" / f"{FILE_NAME}-wal").stat().st_size


def test_healthz_fails_from_the_first_refused_move_although_a_small_write_would_pass(real_hub):
    table = Table(real_hub).start().play_to("guess1")
    limit_files(real_hub, log_size(real_hub) + 6000)
    for _ in range(3):
        assert table.mover.refused("guess", cell="A1", id="tap") == "store_failed"
        assert real_hub.get("/healthz").status == 503
    limit_files(real_hub, resource.RLIM_INFINITY)
    assert real_hub.get("/healthz").status == 200


def test_a_removal_is_reported_as_failed_only_if_it_was_not_applied(real_hub):
    outcomes = set()
    for pages in range(1, 14, 2):
        table = Table(real_hub, 3)
        game = win(table, cue="honeymoon")["outcome"]["game"]
        table.tv.ok("strike_cue", game=win(table)["outcome"]["game"], round=0, cue=1)
        limit_files(real_hub, log_size(real_hub) + pages * 4120)
        is_ok = table.tv.send("remove_game", {"game": game})["ok"]
        limit_files(real_hub, resource.RLIM_INFINITY)
        assert cues_in(table.tv) == ([] if is_ok else ["honeymoon"])
        outcomes.add(is_ok)
    assert outcomes == {True, False}


def test_an_erasure_that_the_disk_held_up_is_finished_later(hub, monkeypatch):
    def fail(*_):
        raise Refusal("store_failed", "The disk is full.")

    win(our_table(hub, 3), "Chloe")
    hub.restart(after=2 * 24 * 3600)
    hub.store.expire(hub.now, keep=())
    table = our_table(hub, 0)
    with monkeypatch.context() as full:
        full.setattr(hub.store, "save", fail)
        full.setattr(houses_of(hub).store, "scrub", fail)
        table.tv.ok("remove_player", name="Chloe")
    hub.wait(11)
    assert table.view["house"]["champion"] is None
    assert b"chloe" not in b"".join(file.read_bytes() for file in hub.folder.iterdir()).lower()


@pytest.mark.parametrize("damage", ["cut short", "a page zeroed"])
def test_the_advice_for_a_damaged_store_saves_the_games_that_can_be_read(hub, tmp_path, damage):
    table, path = laptop_table(hub), hub.folder / FILE_NAME
    for _ in range(30):
        win(table)
    hub.store.close()
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM")
    page = path.read_bytes().rindex(b'"banana"') // 4096
    if damage == "cut short":
        os.truncate(path, page * 4096)
        with pytest.raises(StoreUnusable, match=r"every house's games.*huecue rescue"):
            SqliteStore(hub.folder)
    else:
        with path.open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(bytes(4096))
    damaged = path.read_bytes()

    command = patched("from huecue.houses import rescue; rescue._MISSES_BEFORE_GIVING_UP = 1000")
    done = subprocess.run([*command, "rescue", path], capture_output=True, text=True, check=True)
    file = hub.folder / "rescued" / "usual-house.json"
    assert (str(file) in done.stdout, path.read_bytes()) == (True, damaged)
    afresh = LocalHub(tmp_path / "afresh")
    with closing(afresh.store):
        assert 22 <= open_file(laptop_table(afresh), file.read_bytes())[0] < 30


def test_rescue_says_in_a_line_when_there_is_nothing_to_save(tmp_path):
    (tmp_path / "list.txt").write_text("shopping list " * 100)
    for name, cause in (("list.txt", "no game can be read"), ("missing", "No such file")):
        with pytest.raises(SystemExit, match=cause):
            rescue([str(tmp_path / name)])
