"""What a house brings to a new room, and what it says between games."""

import pytest

from tests.support.houses import (
    OURS,
    begin,
    our_table,
    phone_of,
    play_together,
    reveal,
    win,
)
from tests.support.table import Table

HOUR = 3600


def looks(table):
    return {p["name"]: (p["pawn"], p["face"]) for p in table.view["players"]}


def tonight(table):
    return [(w["person"]["name"], w["player"], w["wins"]) for w in table.view["house"]["tonight"]]


def language_for(hub, browser):
    return Table(hub, 0, create={**OURS, "language": browser}).view["options"]["language"]


def test_only_the_mode_the_ways_and_a_chosen_language_carry_over(any_hub):
    ways = ("all_at_once", "gentle", "strict", "free_choice", "audience", "far_away")
    chosen = {"mode": "together", "turns": 1, "turn_seconds": 30, "minutes": 10, "language": "id"}
    chosen |= dict.fromkeys(ways, True)
    first = our_table(any_hub)
    usual = first.view["options"]
    for_that_room = {name: not value for name, value in usual.items() if name not in chosen}
    del for_that_room["presenter"]  # it takes the room to another house
    assert for_that_room.keys() >= {"hide_code", "family_filter", "locked", "no_tv"}
    first.tv.act("set_options", options=chosen | for_that_room)
    win(first)
    assert our_table(any_hub).view["options"] == usual | chosen
    options = Table(any_hub, create={**OURS, "language": "es"}, gentle=False).view["options"]
    assert options.items() >= (chosen | {"gentle": False}).items()
    assert (
        Table(any_hub, create={"house": "new", "language": "es-MX"}).view["options"]["language"]
        == "es"
    )


@pytest.mark.parametrize(("first", "then"), [("en", "id"), ("id", "en")])
def test_a_language_that_nobody_chose_does_not_carry_over(hub, first, then):
    table = Table(hub, 3, create={**OURS, "language": first})
    table.tv.act("set_options", options={"gentle": True})
    win(table)
    assert language_for(hub, then) == then


@pytest.mark.parametrize("chosen", ["en", "es"])
def test_a_chosen_language_outlasts_rooms_in_which_nobody_chooses(hub, chosen):
    our_table(hub).tv.act("set_options", options={"language": chosen})
    win(our_table(hub))
    assert language_for(hub, "id") == chosen


def test_options_that_came_with_create_are_remembered_once_they_have_been_played(hub):
    win(our_table(hub, strict=True, language="es"))
    assert (our_table(hub).view["options"]["strict"], language_for(hub, "id")) == (True, "es")


def test_each_guest_gets_their_last_pawn_and_a_stranger_takes_nobodys(any_hub):
    first = our_table(any_hub)
    first.phones[1].act("choose_pawn", pawn=7, face=5)
    win(first)
    first.phones[2].act("choose_pawn", pawn=9)
    table = our_table(any_hub, 0)
    for name in ("Stranger", "chloe", " BUDI.", "Sari"):
        table.join(name)
    assert list(looks(table).values())[1:] == list(looks(first).values())[::-1]


def test_a_guest_whose_pawn_is_taken_gets_another_and_keeps_their_face(hub):
    win(our_table(hub))
    table = our_table(hub, 1)
    table.phones[0].act("choose_pawn", pawn=1)
    table.join("Budi")
    assert looks(table) == {"Sari": (1, 0), "Budi": (0, 3)}


def test_a_latecomer_gets_their_pawn_too(hub):
    first = our_table(hub, 4)
    first.phones[3].act("choose_pawn", pawn=8)
    win(first)
    table = our_table(hub).start()
    table.join("Dewi")
    table.finish_round()
    assert looks(table)["Dewi"][0] == 8


def test_wins_streaks_and_the_crown(hub):
    table = our_table(hub)
    outcomes = [win(table, name)["outcome"] for name in ("Budi", "Budi", "Chloe")]
    assert [(o["streak"], o["dethroned"]) for o in outcomes] == [(1, None), (2, None), (1, "Budi")]
    table.tv.act("to_lobby")
    house = table.view["house"]
    assert tonight(table) == [("Budi", "p2", 2), ("Chloe", "p3", 1)]
    assert (house["games_tonight"], house["outcome"]) == (3, None)
    assert (house["champion"]["player"], house["champion"]["returning"]) == ("p3", False)


def test_the_champion_returns_on_another_night_under_any_spelling(hub):
    win(our_table(hub))
    hub.restart(after=5 * HOUR)
    assert tonight(our_table(hub, 1)) == [("Budi", None, 1)]
    hub.restart(after=HOUR)
    table = our_table(hub, 1)
    assert (tonight(table), table.view["house"]["champion"]["returning"]) == ([], False)
    table.join("BUDI")
    table.join("Kim")
    assert table.view["house"]["champion"]["returning"]
    assert win(table, "BUDI")["outcome"]["streak"] == 2
    assert (tonight(table), table.view["house"]["games_tonight"]) == ([("BUDI", "p2", 1)], 1)


def test_a_host_who_comes_back_sees_what_another_room_has_played(hub):
    idle = our_table(hub, 0)
    win(our_table(hub))
    idle.reconnect_all()
    assert idle.view["house"]["games"] == 1


def test_the_record_falls_only_to_more_points_a_round_and_leaves_the_champion_be(hub):
    table = our_table(hub, turns=1)
    win(table)
    table.tv.act("set_options", options={"mode": "together"})
    houses = [play_together(table, away) for away in (5, 2, 2, 1)]
    assert [house["outcome"]["is_record"] for house in houses] == [False, True, False, True]
    assert [house["outcome"]["beaten"] for house in houses[1:]] == [None, None, houses[1]["record"]]
    record = houses[-1]["record"]
    assert (record["rating"]["points"], record["names"]) == (12, ["Sari", "Budi", "Chloe"])
    assert (houses[-1]["champion"]["streak"], houses[-1]["outcome"]["streak"]) == (1, 0)


def test_a_table_is_told_in_play_what_would_break_the_record_that_it_began_with(hub):
    table = our_table(hub, mode="together", turns=1)
    assert play_together(table, 2)["record"]["rating"]["points"] == 6
    assert "points_to_beat" not in table.view
    begin(table, table.phones[0])
    assert table.phones[1].view["points_to_beat"] == 7
    table.tv.act("pass_giver")
    for _ in range(2):
        table.play_to("guess1").mover.act("guess", cell=table.free_cell(0))
        table.giver.act("skip_cue")
        assert table.view["points_to_beat"] == 5
        table.move()
    assert table.view["house"]["outcome"]["is_record"]
    table.tv.act("set_options", options={"mode": "classic"})
    begin(table, table.phones[0])
    assert "points_to_beat" not in table.view


@pytest.mark.parametrize(("rounds", "is_record"), [(2, False), (3, False), (4, True)])
def test_a_game_that_is_stopped_before_its_last_reveal_sets_no_record(hub, rounds, is_record):
    table = our_table(hub, 2, mode="together", turns=2)
    reveal(table)
    for _ in range(rounds - 1):
        table.move()
        table.play_to("reveal")
    if not is_record:
        table.move()
    table.tv.act("end")
    assert table.view["house"]["outcome"]["is_record"] == is_record


def test_a_game_whose_last_giver_has_left_can_set_the_record(hub):
    table = our_table(hub, mode="together", turns=1)
    begin(table, table.phones[0])
    table.play_to("guess1").mover.act("guess", cell=table.free_cell(0))
    table.finish_round()
    table.finish_round()
    phone_of(table.play_to("reveal"), "Chloe").act("leave")
    table.tv.act("next")
    assert table.view["house"]["outcome"]["is_record"]
