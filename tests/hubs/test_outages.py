"""Redis or a hub goes away, and other tests that need a Redis and hubs of their own."""

import shutil
import signal
import time
from contextlib import closing

import pytest

from huecue import limits
from huecue.stores.redis.connection import RedisConnection
from huecue.stores.redis.store import RedisStore
from tests.support.cluster import connected
from tests.support.process import until
from tests.support.table import Table


def health(hubs):
    return {process.get("/healthz").status for process in hubs.processes}


def test_after_a_long_outage_nobody_has_lost_a_turn_and_every_screen_is_current(hubs, redis_server):
    table = Table(hubs, turn_seconds=30).start().play_to("guess1")
    mover, leaver = table.mover, table.phones[2]
    redis_server.kill()
    assert mover.refused("guess", cell="A1", id="tap") == "store_failed"
    assert hubs.connect().error("create") == "store_failed"
    assert health(hubs) == {503}
    assert hubs.processes[0].metrics()['huecue_errors_total{code="store_failed"}'] >= 1
    leaver.close()
    missed = table.view["deadline"]
    for process in hubs.processes:
        process.skip(40)
    time.sleep(2)  # longer than a hub may be silent, which Redis times by its own clock

    redis_server.start()
    until(lambda: health(hubs) == {200})
    screens = [screen for screen in (table.tv, *table.phones) if screen is not leaver]
    until(lambda: all(connected(screen) == [True, True, False, True] for screen in screens))
    until(lambda: table.view["deadline"] > missed + 10 * limits.SECOND)
    mover.act("guess", cell="A1", id="tap")
    assert all(screen.view["pawns"][0]["player"] == mover.id for screen in screens)
    for process in hubs.processes:
        assert (process.log.count("ERROR"), process.log.count("Redis is back")) == (1, 1)


def test_a_redis_that_hangs_gives_the_same_error_and_drops_no_socket(hubs, redis_server):
    table = Table(hubs).start().play_to("guess1")
    mover, version = table.mover, table.view["version"]
    redis_server.process.send_signal(signal.SIGSTOP)
    assert mover.refused("guess", cell="A1", id="tap") == "store_failed"
    assert health(hubs) == {503}
    redis_server.process.send_signal(signal.SIGCONT)
    until(lambda: health(hubs) == {200})
    assert mover.act("guess", cell="A1", id="tap") == version + 1
    table.finish_round()


def test_a_change_made_while_a_hub_was_not_listening_still_reaches_its_screens(hubs, redis_server):
    table = Table(hubs).start()
    deaf = hubs.processes[0].process
    deaf.send_signal(signal.SIGSTOP)
    listeners = redis_server.client.client_list("pubsub")
    assert redis_server.client.client_kill_filter(_type="pubsub") == len(listeners) == 2
    pick = table.mover.as_text("act", table.dullest_move())
    until(lambda: time.sleep(0.1) or table.mover.send_text(pick)["ok"])
    deaf.send_signal(signal.SIGCONT)
    until(lambda: table.view["phase"] == "cue1")


def test_a_full_redis_refuses_moves_and_keeps_the_last_good_state(hubs, redis_server):
    table = Table(hubs).start().play_to("guess1")
    version = table.view["version"]
    redis_server.client.config_set("maxmemory", 1)
    assert table.mover.refused("guess", cell="A1") == "store_failed"
    assert health(hubs) == {503}
    redis_server.client.config_set("maxmemory", 0)
    until(lambda: health(hubs) == {200})
    assert table.mover.act("guess", cell="A1") == version + 1


@pytest.mark.parametrize("lost", ["the last moves", "everything"])
def test_when_redis_has_lost_moves_the_screens_are_made_to_reconnect(
    hubs, redis_server, tmp_path, lost
):
    table = Table(hubs).start().play_to("guess1")
    backup, files = tmp_path / "backup", redis_server.folder
    shutil.copytree(files, backup)
    table.play_to("reveal")
    redis_server.kill()
    shutil.rmtree(files)
    files.mkdir() if lost == "everything" else shutil.copytree(backup, files)
    redis_server.start()

    until(lambda: not any(screen.open for screen in (table.tv, *table.phones)))
    if lost == "everything":
        assert hubs.connect().error("watch", room=table.room) == "no_such_room"
    else:
        table.reconnect_all()
        assert table.view["phase"] == "guess1"
        table.finish_round()


def test_when_redis_is_emptied_no_screen_stays_in_a_room_that_is_gone(hubs, redis_server):
    table = Table(hubs).start()
    redis_server.client.flushall()
    until(lambda: not any(screen.open for screen in (table.tv, *table.phones)))
    assert hubs.connect().error("watch", room=table.room) == "no_such_room"
    Table(hubs).start()


def test_a_killed_hubs_players_show_as_away_and_the_other_takes_over_its_timers(hubs):
    table = Table(hubs, turn_seconds=20).start()
    until(lambda: connected(table.phones[0]) == [True] * 4)
    hubs.processes[0].kill()
    until(lambda: connected(table.phones[0]) == [True, False, True, False])
    until(lambda: hubs.processes[1].skip(2) or table.phones[0].view["round"] == 2)


def test_a_room_that_any_hub_shows_does_not_expire_and_then_leaves_nothing(hubs, redis_server):
    table = Table(hubs).start()
    table.mover.ok("act", id="tap", **table.dullest_move())
    until(lambda: connected(table.tv) == [True] * 4)
    with closing(RedisStore(RedisConnection(redis_server.url))) as store:

        def rooms_after_a_sweep():
            store.expire(table.view["now"] + 2 * limits.ROOM_IDLE, keep=())
            return store.count()

        assert rooms_after_a_sweep() == 1
        hubs.close()
        until(lambda: rooms_after_a_sweep() == 0)
    assert set(redis_server.client.keys()) == {b"huecue:format", b"huecue:hubs"}


def test_the_limit_on_rooms_counts_every_hubs(hubs, redis_server):
    others = {f"room{number}": 2**50 for number in range(limits.ROOMS_IN_REDIS - 1)}
    redis_server.client.zadd("huecue:rooms", others)
    hubs.connect().ok("create")
    assert hubs.connect().error("create") == "hub_full"
