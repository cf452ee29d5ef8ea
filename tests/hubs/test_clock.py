"""Setting a computer's clock stops no room, on one hub or on several."""

import time

from huecue.hub import clock
from huecue.hub.redis.hubs import RedisHubs
from huecue.limits import HOUR, MINUTE
from huecue.stores.redis.connection import RedisConnection
from tests.support.cluster import Hubs
from tests.support.process import patched
from tests.support.table import Table


def on_a_clock_moved_by(file):
    """A hub whose computer is as many hours out as the file is bytes long, backwards."""
    file.touch()
    return patched(f"""
        import os, time

        def time_ns(real=time.time_ns):
            return real() - os.path.getsize({str(file)!r}) * 3600 * 10**9

        time.time_ns, time.time = time_ns, lambda: time_ns() / 10**9
    """)


def test_the_clock_runs_on_when_set_back_and_counts_the_time_under_a_shut_lid(monkeypatch):
    times = {"computer": 100 * HOUR, "monotonic": 0}
    monkeypatch.setattr(clock, "_computer_time", lambda: times["computer"])
    monkeypatch.setattr(clock, "_monotonic", lambda: times["monotonic"])
    local = clock.LocalClock()
    times.update(computer=99 * HOUR, monotonic=5)
    assert local.now() == 100 * HOUR + 5
    times.update(computer=100 * HOUR + 10, monotonic=10)  # put right again
    assert local.now() == 100 * HOUR + 10
    times.update(computer=108 * HOUR)
    assert local.now() == 108 * HOUR


def test_a_turn_still_runs_out_after_the_clock_is_set_back(start_hub, tmp_path):
    hub = start_hub(command=on_a_clock_moved_by(tmp_path / "hours"))
    table = Table(hub, turn_seconds=20).start()
    giver = table.view["giver"]
    (tmp_path / "hours").write_text("1")
    table.join("Kim")
    assert table.view["deadline"] - table.view["now"] <= 20_000
    hub.skip(21)
    assert table.view["giver"] != giver


def test_hubs_on_one_redis_agree_whatever_their_computers_say(redis_server, start_hub, tmp_path):
    (tmp_path / "hours").write_text("1")
    slow = start_hub("--redis", redis_server.url, command=on_a_clock_moved_by(tmp_path / "hours"))
    hubs = Hubs(slow, start_hub("--redis", redis_server.url))
    table = Table(hubs, 1)
    assert abs(table.view["now"] - table.phones[0].view["now"]) < MINUTE
    hubs.close()


def test_a_new_hub_takes_the_others_time_after_redis_has_been_set_back(redis_server):
    link, running = RedisConnection(redis_server.url), int(time.time() * 1000) + HOUR
    link.run("clock", running)  # as a running hub does with each beat
    assert running <= RedisHubs(link).clock.now() < running + MINUTE
    link.close()
