"""Choosing a mode, a character, and who sits in the next game."""

import pytest

from tests.support.table import Table


def seated(table):
    return [player["id"] for player in table.view["players"]]


def ids(*numbers):
    return [f"p{number}" for number in numbers]


def test_the_lobby_points_to_the_mode_that_suits_those_who_want_to_play(hub):
    table = Table(hub, 0)
    table.join("Fan", only_watch=True)
    suggestions = [table.view["suggested_mode"]]
    suggestions += [table.join(f"Guest {n}").view["suggested_mode"] for n in range(11)]
    assert suggestions == [None, *["together"] * 2, *["classic"] * 2, *["party"] * 6, "teams"]
    seats = {m["mode"]: (m["min_players"], m["max_players"]) for m in table.view["modes"]}
    tables = {"classic": (3, 10), "party": (3, 10), "together": (2, 10)}
    assert seats == {**tables, "teams": (4, 60), "crowd": (4, 100)}
    for count in range(11, 61):
        assert table.view["suggested_mode"] == "teams"
        table.join(f"Guest {count}")
    assert table.view["suggested_mode"] == "crowd"
    assert (table.start().view["modes"], table.view["suggested_mode"]) == ([], None)


def test_the_mode_changes_only_between_games_and_the_ending_keeps_its_own(hub):
    table = Table(hub, 3, mode="together").start().play_to("reveal")
    assert table.tv.refused("set_options", options={"mode": "crowd"}) == "option_fixed"
    table.tv.act("end")
    table.tv.act("set_options", options={"mode": "crowd"})
    assert (table.view["mode"], table.view["rating"]["rounds"]) == ("together", 1)
    assert table.tv.refused("rematch") == "need_players"
    table.join("Kim")
    table.tv.act("rematch")
    assert (table.view["mode"], table.view["rounds"]) == ("crowd", 4)


def test_a_crowd_that_changes_to_classic_seats_ten_who_are_there_and_can_change_back(hub):
    table = Table(hub, 0, mode="crowd")
    table.tv.act("add_bot")
    for number in range(39):
        table.join(f"Guest {number}").act("choose_pawn", pawn=number % 3)
    table.tv.act("set_captain", player="p40")
    table.phone("p2").close()
    table.tv.act("set_options", options={"mode": "classic"})
    assert seated(table) == ids(*range(3, 12), 40)
    assert sorted(player["pawn"] for player in table.view["players"]) == list(range(10))
    table.tv.act("set_options", options={"mode": "crowd"})
    assert len(seated(table)) == 40


def test_rematches_pass_the_seats_round_and_the_captain_stays(hub):
    table = Table(hub, 9)
    table.tv.act("add_bot")
    for number in range(4):
        table.join(f"Guest {number}")
    table.phone("p14").close()
    table.start()
    for expected in (
        ids(*range(1, 8), 11, 12, 13),  # the computer steps out first, and p14 is away
        ids(*range(1, 6), 11, 12, 13, 8, 9),
        ids(1, 2, 3, 11, 12, 13, 8, 9, 6, 7),
    ):
        table.tv.act("end")
        assert table.view["next_seats"] == expected
        table.tv.act("rematch")
        assert seated(table) == expected
        assert len({player["pawn"] for player in table.view["players"]}) == 10


def test_a_guest_can_turn_down_the_next_game_and_think_again(hub):
    table = Table(hub, 11).start()
    captain, watcher = table.phones[0], table.phones[-1]
    assert captain.refused("sit_out") == "wrong_phase"
    table.tv.act("end")
    watcher.act("sit_out")
    assert table.view["next_seats"] == ids(*range(1, 11))
    watcher.act("take_seat")
    captain.act("sit_out")
    assert (table.view["next_seats"], captain.you["status"]) == (ids(*range(2, 12)), "seated")
    table.tv.act("to_lobby")
    assert (table.view["captain"], captain.you["status"]) == ("p2", "watching")
    table.phones[1].act("sit_out")
    captain.act("take_seat")
    assert (table.view["captain"], seated(table)) == ("p3", ids(*range(3, 12), 1))


def test_a_request_for_a_seat_that_is_sent_again_does_not_undo_sitting_out(hub):
    [phone] = Table(hub, 1).phones
    version = phone.act("take_seat", id="first")
    phone.act("sit_out")
    assert (phone.act("take_seat", id="first"), phone.you["status"]) == (version, "watching")


def test_a_guest_chooses_any_face_and_a_pawn_that_nobody_at_the_table_has(hub):
    table = Table(hub, 3)
    sari, budi, _ = table.phones
    assert sari.view["rules"]["unique_bodies"]
    assert sari.refused("choose_pawn", pawn=1) == "pawn_taken"
    sari.act("choose_pawn", pawn=3, face=7)
    budi.act("choose_pawn", face=7)
    table.join("Dewi")
    looks = [(player["pawn"], player["face"]) for player in table.view["players"]]
    assert (looks[:2], looks[3][0]) == ([(3, 7), (1, 7)], 0)
    assert table.start().phones[0].refused("choose_pawn", face=0) == "wrong_phase"


@pytest.mark.parametrize("choice", [{"pawn": 10}, {"pawn": -1}, {"face": 8}, {"face": "smile"}])
def test_there_are_ten_pawns_and_eight_faces(hub, choice):
    assert Table(hub, 1).phones[0].refused("choose_pawn", **choice) == "bad_request"


def eleven_with_one_away(hub, seconds, away="p4"):
    table = Table(hub, 10)
    table.phone(away).close()
    hub.wait(seconds)
    table.join("Kim")
    return table


@pytest.mark.parametrize("away", [1, 4])
@pytest.mark.parametrize("seconds", [30, 100])
def test_a_game_starts_with_those_who_are_there(hub, seconds, away):
    table = eleven_with_one_away(hub, seconds, f"p{away}")
    table.tv.act("start")
    assert seated(table) == ids(*(number for number in range(1, 12) if number != away))
    assert len({player["pawn"] for player in table.view["players"]}) == 10
    assert table.view["captain"] in seated(table)
    assert table.come_back(table.phone(f"p{away}")).you["status"] == "watching"


@pytest.mark.parametrize(("seconds", "first_giver"), [(5, "p1"), (100, "p4")])
def test_a_seat_is_kept_over_a_short_drop_and_for_whoever_gives_first(hub, seconds, first_giver):
    table = eleven_with_one_away(hub, seconds)
    table.tv.act("start", first_giver=first_giver)
    assert seated(table) == ids(*range(1, 11))


def test_an_absent_player_keeps_a_seat_that_nobody_wants_but_is_not_drawn_to_give(hub):
    table = Table(hub, 3)
    table.phones[0].close()
    table.phones[1].close()
    hub.wait(100)
    for _ in range(10):
        table.tv.act("start")
        assert (seated(table), table.view["giver"]) == (ids(1, 2, 3), "p3")
        table.tv.act("end")
        table.tv.act("to_lobby")


def test_in_a_rematch_someone_who_is_away_makes_way_before_someone_who_is_there(hub):
    table = Table(hub, 11).start()
    table.phone("p4").close()
    table.tv.act("end")
    assert table.view["next_seats"] == ids(1, 2, 3, *range(5, 12))


@pytest.mark.parametrize("leaver", ["p1", "p5"])
def test_a_seat_that_falls_free_in_a_game_goes_to_a_guest_who_is_there(hub, leaver):
    table = Table(hub, 12).start()
    table.phone("p11").close()
    hub.wait(100)
    table.phone(leaver).act("leave")
    hub.wait(1)
    table.finish_round()
    assert ("p11" in seated(table), "p12" in seated(table)) == (False, True)


def test_a_smaller_mode_benches_those_who_have_played_most_in_a_row(hub):
    table = Table(hub, 12, mode="crowd").start()
    benched = []
    for mode in ("together", "crowd", "together", "crowd", "classic"):
        table.tv.act("end")
        table.tv.act("set_options", options={"mode": mode})
        table.tv.act("rematch")
        benched += [guest["id"] for guest in table.view["others"]]
    assert benched == ["p11", "p12", "p9", "p10", "p7", "p8"]
