"""Two real hubs serve one room."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from huecue import limits
from huecue.hub.redis.reports import Report, remote_presence
from huecue.stores.redis.connection import RedisConnection
from huecue.stores.redis.store import RedisStore
from tests.support.cluster import connected
from tests.support.process import until
from tests.support.table import Table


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


def test_a_hub_knows_who_is_connected_before_it_has_a_socket_in_the_room(hubs):
    first, second = hubs.processes
    table = Table(first)
    table.tv.act("set_options", options={"locked": True})
    time.sleep(0.5)  # for the first hub's report
    stranger = hubs.connect(second)
    assert stranger.error("claim", room=table.room, name="Sari") == "room_locked"
    stranger.ok("watch", room=table.room, token=table.tv.token)
    assert [player["connected"] for player in stranger.views[0]["players"]] == [True] * 4


def test_a_killed_hubs_players_show_as_away_and_the_other_takes_over_its_timers(hubs):
    table = Table(hubs, turn_seconds=3).start()
    until(lambda: connected(table.phones[0]) == [True] * 4)
    hubs.processes[0].kill()
    until(lambda: connected(table.phones[0]) == [True, False, True, False])
    until(lambda: table.phones[0].view["round"] == 2)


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
    table = Table(hubs, 0, turn_seconds=2)
    for name in ("Sari", "Budi", "Chloe"):
        table.phones.append(hubs.connect(hubs.processes[1]).join(table.room, name=name))
    until(lambda: connected(table.tv) == [True] * 3)
    started = table.tv.act("start")
    until(lambda: table.view["paused"])  # one round is lost, and then it waits
    assert (table.view["round"], table.view["version"]) == (2, started + 2)


def test_a_screen_that_arrives_on_another_hub_does_not_put_the_timer_back(hubs):
    first, second = hubs.processes
    table = Table(first, turn_seconds=4).start()
    deadline = table.view["deadline"]
    time.sleep(1)
    hubs.connect(second).join(table.room, token=table.phones[0].token)
    until(lambda: table.view["round"] == 2)
    assert max(v["deadline"] for v in table.tv.views if v["round"] == 1) == deadline


def test_a_computer_moves_once(hubs):
    table = Table(hubs)
    table.tv.act("add_bot")
    started = table.tv.act("start", first_giver="p5")
    until(lambda: table.view["phase"] == "guess1", seconds=30)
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
