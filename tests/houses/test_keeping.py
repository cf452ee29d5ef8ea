"""Every finished game is kept once, and nothing that befalls a house stops a game."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from huecue.houses import limits
from huecue.houses.store import NEVER, HouseUnavailable, HouseWrite, StoredGame
from tests.support.cluster import Hubs
from tests.support.houses import (
    cues_in,
    houses_of,
    listed,
    open_file,
    our_table,
    play_together,
    players_in,
    reveal,
    saved_file,
    tamper,
    to_the_end,
    win,
)


@pytest.mark.parametrize(("mode", "players"), [("classic", 3), ("together", 2), ("crowd", 12)])
def test_a_past_game_reads_as_its_ending_did(any_hub, mode, players):
    table = our_table(any_hub, players, mode=mode, turns=1)
    reveal(table).phones[1].act("heart")
    ending = table.play_to("over").view
    assert ending["recap"][0]["hearts"] == 1
    any_hub.restart()
    past = our_table(any_hub, 0).tv.ok("book_game", game=ending["house"]["outcome"]["game"])["game"]

    assert (past.pop("ended"), past.pop("ended_early")) == (ending["since"], False)
    by_id = sorted(past.pop("players"), key=lambda player: int(player["id"][1:]))
    assert by_id == ending["players"]
    for round_ in (*past["recap"], *ending["recap"]):
        round_["pawns"] = round_["pawns"] if len(round_["pawns"]) < 20 else len(round_["pawns"])
    del past["game"]
    assert past == {field: ending[field] for field in past}


def test_nothing_that_follows_the_end_keeps_a_game_again(any_hub):
    table = reveal(our_table(any_hub))
    version = table.tv.act("end", id="end")
    assert table.tv.act("end", id="end") == version
    assert table.phones[1].refused("heart") == "wrong_phase"
    table.tv.act("skip_show")
    table.tv.act("rename", player="p2", name="Bud")
    table.join("Late")
    any_hub.restart()
    table.reconnect_all()
    assert table.view["house"]["outcome"]["game"] == listed(table.tv)[0]["game"]
    table.tv.act("rematch")
    assert table.view["house"] is None
    table.tv.act("end")  # before any reveal, so there is nothing to keep
    assert (table.view["house"]["games"], table.view["house"]["outcome"]) == (1, None)
    assert [game["leaders"][0]["name"] for game in listed(table.tv)] == ["Bud"]


def to_last_reveal(table):
    """Budi leads, from the first round."""
    reveal(table)
    while table.view["round"] < table.view["rounds"]:
        table.move()
        table.play_to("reveal")
    return table


@pytest.mark.parametrize(("mode", "players"), [("classic", 3), ("together", 2), ("crowd", 4)])
def test_a_game_is_kept_at_its_last_reveal_although_nobody_presses_anything(any_hub, mode, players):
    rounds = to_last_reveal(our_table(any_hub, players, mode=mode, turns=1)).view["rounds"]
    any_hub.restart(after=20 * 3600)
    later = our_table(any_hub, 0)
    [game], house = listed(later.tv), later.view["house"]
    assert (len(game["colours"]), game["ended_early"]) == (rounds, False)
    assert house["record"] if mode == "together" else house["champion"]["person"]["name"] == "Budi"


def test_it_is_brought_up_to_date_and_counted_once(any_hub):
    table, reader = to_last_reveal(our_table(any_hub, turns=1)), our_table(any_hub, 0)
    assert cues_in(reader.tv) == ["banana"]
    table.giver.act("write_cue", cue=1, text="moss", confirmed=True)
    table.phones[0].act("heart")
    best = listed(reader.tv, "book_cues")[0]
    assert (best["cues"], best["hearts"]) == (["moss"], 1)
    table.tv.act("next")
    house = table.view["house"]
    assert (house["games"], house["champion"]["streak"], house["outcome"]["streak"]) == (1, 1, 1)


def test_another_game_in_between_keeps_its_place(any_hub):
    first = to_last_reveal(our_table(any_hub, turns=1))
    win(our_table(any_hub), "Chloe")
    first.phones[0].act("heart")
    first.tv.act("next")
    any_hub.wait(1)
    house = first.view["house"]
    assert (house["games"], house["champion"]["person"]["name"]) == (2, "Chloe")
    assert [each["wins"] for each in house["tonight"]] == [1, 1]


def test_a_winner_keeps_the_win_when_everybody_goes_home_from_the_last_reveal(hub):
    table = to_last_reveal(our_table(hub, turns=1))
    table.phones[1].act("leave")
    table.phones[0].act("heart")
    for phone in (table.phones[0], table.phones[2]):
        phone.act("leave")
    assert players_in(table.tv)[0] == ("Budi", 1, 1)


@pytest.mark.parametrize("event", ["remove_game", "remove_player", "strike_cue"])
def test_the_ending_does_not_bring_back_what_the_owner_erased_meanwhile(hub, event):
    table, owner = to_last_reveal(our_table(hub, turns=1)), our_table(hub, 0)
    owner.tv.ok(event, game=listed(owner.tv)[0]["game"], name="Sari", round=0, cue=1)
    table.phones[1].act("heart")
    table.tv.act("next")
    assert (cues_in(owner.tv), len(listed(owner.tv))) == ([], event != "remove_game")
    assert ("Sari" in str(listed(owner.tv))) == (event == "strike_cue")


def test_a_game_is_kept_when_a_timer_ends_it(hub):
    table = reveal(our_table(hub, turns=1, turn_seconds=1))
    table.move()
    while table.view["phase"] != "over":
        table.tv.act("resume")
        hub.wait(15)
    assert cues_in(table.tv) == ["banana"]


def test_a_leaver_stays_in_the_game_and_is_not_ranked(hub):
    table = reveal(our_table(hub, 4))
    table.phones[1].act("leave")
    to_the_end(table)
    past = table.tv.ok("book_game", game=listed(table.tv)[0]["game"])["game"]
    assert [(p["name"], p["score"]) for p in past["others"]] == [("Budi", 3)]
    assert (past["winner"], len(past["standings"])) == ("p1", 3)


def test_two_rooms_that_end_at_the_same_moment_both_keep_their_game(any_hub, monkeypatch):
    first, second = reveal(our_table(any_hub), cue="first"), reveal(our_table(any_hub), cue="other")
    houses, load = houses_of(any_hub).store, houses_of(any_hub).store.load

    def overtaken(house):
        monkeypatch.setattr(houses, "load", load)
        record = load(house)
        second.tv.act("end")
        return record

    monkeypatch.setattr(houses, "load", overtaken)
    first.tv.act("end", id="end")
    assert cues_in(first.tv) == ["first", "other"]
    assert first.view["house"]["games"] == 2


def test_a_game_that_loses_the_race_for_its_room_is_not_kept(any_hub, monkeypatch):
    table = reveal(our_table(any_hub))
    houses, load, step = houses_of(any_hub).store, houses_of(any_hub).store.load, table.view["step"]

    def overtaken(house):
        monkeypatch.setattr(houses, "load", load)
        table.phones[1].act("heart")
        return load(house)

    monkeypatch.setattr(houses, "load", overtaken)
    table.tv.act("end", step=step)
    assert [cue["hearts"] for cue in listed(table.tv, "book_cues")] == [1]
    assert table.view["house"]["games"] == 1


def test_rooms_that_are_ended_through_two_real_hubs_at_once_are_each_kept_once(
    redis_server, start_hub
):
    with closing(Hubs(*(start_hub("--redis", redis_server.url) for _ in range(2)))) as hubs:
        hosts = []
        for table in [reveal(our_table(hubs), cue=cue) for cue in ("moss", "lava")]:
            for process in hubs.processes:
                hosts.append(hubs.connect(process))
                hosts[-1].ok("watch", room=table.room, token=table.tv.token)
        with ThreadPoolExecutor() as pool:
            end = '["act",{"type":"end","id":"end"}]'
            assert all(reply["ok"] for reply in pool.map(lambda tv: tv.send_text(end), hosts))
        hubs.catch_up()
        assert [cues_in(host) for host in hosts] == [["lava", "moss"]] * 4
        assert our_table(hubs, 0).view["house"]["games"] == 2


def test_a_move_in_a_game_does_not_touch_the_house(hub, monkeypatch):
    table = our_table(hub)
    win(table)
    table.tv.act("rematch")
    looks = []
    monkeypatch.setattr(houses_of(hub).store, "load", looks.append)
    table.finish_round()
    assert looks == []


def test_the_oldest_game_makes_way_unless_it_holds_the_record(any_hub, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_HOUSE", 3)
    record = play_together(our_table(any_hub, 2, mode="together", turns=1), away=1)["record"]
    table = our_table(any_hub, mode="classic")
    for cue in ("moss", "lava", "frog", "denim"):
        house = win(table, cue=cue)
        assert house["games"] == len(listed(table.tv))
    assert (house["games"], house["record"], house["champion"]["streak"]) == (3, record, 4)
    assert (listed(table.tv)[-1]["game"], cues_in(table.tv)) == (record["game"], ["denim", "frog"])


def test_a_house_is_bounded_in_bytes_too(hub, monkeypatch):
    table = our_table(hub)
    win(table, cue="moss")
    house = hub.store.load(table.room).house
    [record] = houses_of(hub).store.games(house, list(houses_of(hub).store.game_dates(house)))
    monkeypatch.setattr(limits, "HOUSE_BYTES", 2.5 * len(record))
    assert [win(table, cue=cue)["games"] for cue in ("lava", "frog")] == [2, 2]
    assert cues_in(table.tv) == ["frog", "lava"]


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE games",
        "DROP TABLE games; DROP TABLE houses",
        "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'no space'); END",
    ],
)
def test_a_house_that_cannot_be_read_or_written_never_stops_a_game(hub, caplog, damage):
    win(our_table(hub))
    tamper(hub, damage)
    table = our_table(hub)
    assert [win(table)["trouble"] for _ in range(2)] == ["unavailable"] * 2
    assert (table.view["winner"], len(caplog.messages)) == ("p2", 1)
    table.tv.act("add_bot")
    table.tv.act("rematch", first_giver="p4")
    hub.wait(4)
    assert table.view["phase"] == "cue1"
    assert our_table(hub).view["house"]["games"] <= 1


@pytest.mark.parametrize("key", ["house", "games", "dates"])
def test_a_damaged_key_in_redis_stops_no_game_and_forgetting_mends_it(redis_hub, redis_server, key):
    table = our_table(redis_hub)
    win(table)
    [name] = redis_server.client.keys(f"huecue:{key}:*")
    redis_server.client.delete(name)
    redis_server.client.lpush(name, "of the wrong type")
    assert win(table)["trouble"] == "unavailable"
    assert table.tv.error("book_cues") == "house_unavailable"
    table.tv.ok("forget_house")
    assert win(table)["games"] == 1


@pytest.mark.parametrize("next_change", ["skip_show", "rematch"])
def test_a_game_that_could_not_be_kept_is_kept_with_the_next_change(hub, monkeypatch, next_change):
    def fail(_house):
        raise HouseUnavailable("it is being tested")

    table = reveal(our_table(hub))
    with monkeypatch.context() as patch:
        patch.setattr(houses_of(hub).store, "load", fail)
        table.tv.act("end")
    table.tv.act(next_change)
    assert cues_in(our_table(hub).tv) == ["banana"]


def test_a_damaged_summary_is_made_again_and_a_damaged_game_costs_only_itself(hub):
    table = our_table(hub)
    for cue in ("moss", "lava", "frog"):
        win(table, cue=cue)
    tamper(hub, "UPDATE houses SET record = '{'; UPDATE games SET record = 7 WHERE rowid = 1")
    table = our_table(hub)
    assert (table.view["house"]["champion"]["streak"], cues_in(table.tv)) == (2, ["frog", "lava"])
    assert win(table)["games"] == 3


def test_a_game_that_this_release_cannot_read_is_left_as_it_is(any_hub, monkeypatch):
    table = our_table(any_hub)
    ids = [win(table, cue=cue)["outcome"]["game"] for cue in ("moss", "lava", "frog")]
    store, house = houses_of(any_hub).store, any_hub.store.load(table.room).house
    file, summary = saved_file(table), store.load(house)
    newer = store.games(house, ids[:1])[0].replace(b'"classic"', b'"charades"')
    store.write(HouseWrite(house, summary, summary, NEVER, [StoredGame(ids[0], 1, newer)]))

    table.tv.ok("remove_game", game=ids[1])
    table.tv.ok("remove_game", game=ids[0])
    table.tv.ok("remove_player", name="Sari")
    assert open_file(table, file) == (1, 2)
    monkeypatch.setattr(limits, "GAMES_PER_HOUSE", 1)
    win(table)
    assert (store.games(house, ids[:1]), len(listed(table.tv))) == ([newer], 1)
