"""Two real hubs serve one room."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from huecue.hub.redis.hubs import Report, read_reports, remote_presence
from huecue.stores.redis.connection import RedisConnection
from tests.support.cluster import RedisServer, checked_hubs, connected, quick_heartbeat
from tests.support.process import HubProcess, until
from tests.support.table import Table


@pytest.fixture(scope="module")
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    yield server
    server.kill()


@pytest.fixture(scope="module")
def processes(redis_server, tmp_path_factory):
    flags, command = ("--redis", redis_server.url), quick_heartbeat()
    both = [HubProcess(tmp_path_factory.mktemp("hub"), *flags, command=command) for _ in range(2)]
    yield both
    for process in both:
        process.kill()


@pytest.fixture
def hubs(processes):
    """These tests share their hubs, since each needs only rooms of its own."""
    with checked_hubs(*processes) as both:
        yield both
    for process in processes:
        process.close_sockets()


def test_a_table_split_between_hubs_plays_a_game_and_only_the_giver_sees_the_card(hubs):
    table = Table(hubs).start().play_to("over")
    assert all(phone.view["winner"] == table.view["winner"] for phone in table.phones)
    assert {view["you"] for view in table.tv.views} == {None}
    for phone in table.phones:
        assert all(bool(v["you"]["card"]) == (v["giver"] == phone.id) for v in phone.views)


def test_actions_sent_to_both_hubs_at_once_each_apply_once(hubs):
    table = Table(hubs)
    screens = [hubs.connect() for _ in range(6)]
    for screen in screens:
        screen.ok("watch", room=table.room, token=table.tv.token)
    before = table.view["version"]

    def send_all(screen):
        actions = ({"type": "rename", "player": "p1", "name": f"N{n}", "id": n} for n in range(30))
        return [screen.send_text(screen.as_text("act", action))["version"] for action in actions]

    with ThreadPoolExecutor(len(screens)) as pool:
        answers = list(pool.map(send_all, screens))
    assert answers == [list(range(before + 1, before + 31))] * len(screens)


def test_coming_and_going_shows_on_the_other_hub(hubs):
    table, (first, second) = Table(hubs), hubs.processes
    until(lambda: connected(table.tv) == connected(table.phones[0]) == [True] * 4)
    table.phones[0].close()
    until(lambda: connected(table.tv) == [False, True, True, True])

    spare = hubs.connect(second).join(table.room, token=table.phones[1].token)
    assert table.phones[1].process is first
    table.phones[1].close()
    table.phones[3].close()
    until(lambda: connected(spare) == connected(table.tv) == [False, True, True, False])


def test_a_hub_knows_who_is_connected_before_it_has_a_socket_in_the_room(hubs, redis_server):
    first, second = hubs.processes
    table = Table(first)
    table.tv.act("set_options", options={"locked": True})
    with closing(RedisConnection(redis_server.url)) as redis:
        until(
            lambda: [len(r.tokens) for r in read_reports(redis.run("presence", table.room))] == [5]
        )
    stranger = hubs.connect(second)
    assert stranger.error("claim", room=table.room, name="Sari") == "room_locked"
    stranger.ok("watch", room=table.room, token=table.tv.token)
    assert [player["connected"] for player in stranger.views[0]["players"]] == [True] * 4


def test_an_aim_reaches_every_other_screen_once(hubs):
    table = Table(hubs).start().play_to("guess1")
    aimer = table.mover
    aimer.ok("aim", cell="C7")
    table.move()
    for screen in (table.tv, *table.phones):
        assert screen.aims == ([] if screen is aimer else [{"player": aimer.id, "cell": "C7"}])


def test_gestures_reach_every_screen_once_and_a_crowds_lined_up_cell_counts_on_any_hub(hubs):
    table = Table(hubs, mode="crowd", far_away=True).start().play_to("cue1")
    until(lambda: connected(table.tv) == connected(table.giver) == [True] * 4)
    table.giver.ok("typing")
    table.move()
    for phone in table.guessers:
        phone.ok("aim", cell="C7")
        phone.ok("react", kind="think")
    screens = (table.tv, *table.phones)
    until(lambda: all(len(screen.events["reaction"]) == 3 for screen in screens))
    table.tv.act("skip_turn")
    assert [pawn["cell"] for pawn in table.view["pawns"]] == ["C7"] * 3
    for screen in screens:
        assert {event: len(got) for event, got in screen.events.items() if got} == {
            "typing": 1,
            "reaction": 3,
        }


def test_a_big_crowd_that_guesses_in_the_same_instant_on_both_hubs_loses_no_guess(hubs):
    table = Table(hubs, 40, mode="crowd").start().play_to("guess1")
    action = {"type": "guess", "cell": "C7", "step": table.view["step"]}
    with ThreadPoolExecutor(40) as pool:
        replies = list(pool.map(lambda p: p.send_text(p.as_text("act", action)), table.guessers))
    assert [reply["ok"] for reply in replies] == [True] * 39
    until(lambda: all(len(screen.view["pawns"]) == 39 for screen in (table.tv, *table.phones)))


def test_a_timer_runs_for_players_on_another_hub_and_fires_once(hubs):
    table = Table(hubs, 0, turn_seconds=20)
    for name in ("Sari", "Budi", "Chloe"):
        table.phones.append(hubs.connect(hubs.processes[1]).join(table.room, name=name))
    until(lambda: connected(table.tv) == [True] * 3)
    started = table.tv.act("start")
    until(lambda: hubs.skip(20) or table.view["paused"])  # one round is lost, and then it waits
    assert (table.view["round"], table.view["version"]) == (2, started + 2)


def test_a_screen_that_arrives_on_another_hub_does_not_put_the_timer_back(hubs):
    first, second = hubs.processes
    table = Table(first, turn_seconds=20).start()
    deadline = table.view["deadline"]
    hubs.skip(2)
    hubs.connect(second).join(table.room, token=table.phones[0].token)
    until(lambda: hubs.skip(20) or table.view["round"] == 2)
    assert max(v["deadline"] for v in table.tv.views if v["round"] == 1) == deadline


def test_a_computer_moves_once(hubs):
    table = Table(hubs)
    table.tv.act("add_bot")
    started = table.tv.act("start", first_giver="p5")
    until(lambda: hubs.skip(2) or table.view["phase"] == "guess1")
    assert table.view["version"] == started + 2


def test_the_hub_that_came_first_keeps_the_time():
    roll = [Report("a", 20, frozenset({"x"})), Report("b", 10, frozenset({"y"}))]
    assert [remote_presence(hub, roll).runs_timers for hub in "abc"] == [True, False, True]
    assert [remote_presence(hub, roll).tokens for hub in "abc"] == [{"y"}, {"x"}, {"x", "y"}]
    assert not remote_presence("a", []).runs_timers


def test_a_hub_hears_only_the_rooms_that_it_has_sockets_in(hubs, redis_server):
    def listeners():
        return redis_server.client.pubsub_numsub(f"huecue:0:news:{table.room}")[0][1]

    first, second = hubs.processes
    table = Table(first)
    Table(second)
    until(lambda: listeners() == 1)
    visitor = hubs.connect(second)
    visitor.ok("watch", room=table.room)
    until(lambda: listeners() == 2)
    visitor.close()
    until(lambda: listeners() == 1)
    assert redis_server.client.pubsub_numpat() == 0
