"""Nobody is stuck or left out."""

import pytest

from tests.support.table import Table


def seated(table):
    return [player["id"] for player in table.view["players"]]


def test_a_dropped_connection_costs_nothing_however_long_it_lasts(hub):
    table = Table(hub).start().play_to("guess1")
    before, phone = table.view, table.mover
    phone.close()
    hub.wait(3600, tick=1000)
    assert not table.view["players"][1]["connected"]
    assert (table.view["step"], table.view["turn"]) == (before["step"], phone.id)
    table.come_back(phone).act("guess", cell="A1", step=before["step"])


def test_a_seat_is_connected_while_any_socket_holds_it(hub):
    table = Table(hub)
    first = table.phones[0]
    table.come_back(first)
    first.close()
    assert table.view["players"][0]["connected"]


def test_a_latecomer_watches_at_once_and_is_seated_at_the_next_round(hub):
    table = Table(hub, 3).start().play_to("guess1")
    late = table.join("Late")
    assert (late.you["status"], late.view["phase"], late.view["rounds"]) == ("waiting", "guess1", 6)
    assert late.refused("guess", cell="A1") == "not_seated"
    table.finish_round()
    assert (late.you["status"], late.view["rounds"]) == ("seated", 8)


def test_someone_who_comes_in_the_last_round_waits_for_the_rematch(hub):
    table = Table(hub, 3, turns=1).start()
    table.finish_round()
    table.finish_round()
    late = table.join("Late")
    table.finish_round()
    assert (table.view["phase"], late.you["status"]) == ("over", "waiting")
    table.tv.act("rematch")
    assert late.you["status"] == "seated"


def test_guests_past_the_tenth_watch_until_a_seat_is_free(hub):
    table = Table(hub, 12)
    assert [phone.you["status"] for phone in table.phones[9:]] == ["seated", "watching", "watching"]
    table.start().phones[4].act("leave")
    assert [phone.you["status"] for phone in table.phones[10:]] == ["waiting", "watching"]


def test_a_guesser_who_leaves_takes_their_turn_and_pawns_along(hub):
    table = Table(hub, 5).start().play_to("guess1")
    table.move()
    table.phones[1].act("leave")
    table.phones[2].act("leave")
    assert (table.view["pawns"], table.view["turn"], table.view["rounds"]) == ([], "p4", 6)
    assert hub.connect().error("join", room=table.room, token=table.phones[1].token) == "seat_gone"


def test_when_the_giver_leaves_the_round_is_lost_and_its_target_stays_secret(hub):
    table = Table(hub).start().play_to("guess2")
    table.giver.act("leave")
    assert (table.view["phase"], table.view["giver"], table.scores) == ("pick", "p2", [0, 0, 0])
    assert table.play_to("over").view["recap"][0]["target"] is None


def test_the_winner_stays_the_winner_after_going_home(hub):
    table = Table(hub, turns=1).start().play_to("over")
    table.phone(table.view["winner"]).act("leave")
    assert (table.view["winner"], table.view["others"][0]["name"]) == ("p4", "Dewi")


def test_below_three_players_the_game_waits_and_a_newcomer_sits_down_at_once(hub):
    table = Table(hub, 3).start().play_to("guess1")
    table.phones[2].act("leave")
    assert (table.view["needed"], table.view["waiting"]) == (1, [])
    assert table.phones[1].refused("guess", cell="A1") == "need_players"
    assert table.join("New").you["status"] == "seated"
    assert table.play_to("over").view["winner"]


def test_when_everybody_has_left_the_room_is_a_lobby_again(hub):
    table = Table(hub, 3).start()
    for phone in table.phones:
        phone.act("leave")
    assert (table.view["phase"], table.view["captain"]) == ("lobby", None)
    assert table.join("New").view["captain"] == "p4"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("skip_turn", {}),
        ("pass_giver", {}),
        ("take_back", {}),
        ("rename", {"player": "p3", "name": "X"}),
        ("remove", {"player": "p3"}),
        ("set_captain", {"player": "p2"}),
        ("add_bot", {}),
        ("pause", {}),
        ("end", {}),
    ],
)
def test_the_powers_are_the_captains_and_the_hosts(hub, kind, fields):
    for holder in (lambda table: table.tv, lambda table: table.phones[0]):
        table = Table(hub).start()
        table.finish_round()
        table.play_to("guess1").move()
        assert table.phones[1].refused(kind, **fields) == "not_allowed"
        holder(table).act(kind, **fields)


def test_a_skipped_player_still_places_their_second_pawn(hub):
    table = Table(hub).start().play_to("guess1")
    table.tv.act("skip_turn")
    owners = [pawn["player"] for pawn in table.play_to("reveal").view["pawns"]]
    assert owners == ["p3", "p4", "p4", "p3", "p2"]


def test_a_round_that_is_passed_over_scores_nothing(hub):
    table = Table(hub).start().play_to("guess1")
    table.mover.act("guess", cell=table.free_cell(0))
    table.tv.act("pass_giver")
    assert (table.view["round"], table.view["rounds"], table.scores) == (2, 8, [0, 0, 0, 0])


@pytest.mark.parametrize("phase", ["cue2", "guess2"])
def test_the_last_pawn_can_be_taken_back_until_the_reveal(hub, phase):
    table = Table(hub).start().play_to(phase)
    table.tv.act("take_back")
    view = table.view
    assert (view["phase"], view["turn"], len(view["pawns"]), len(view["cues"])) == (
        "guess1",
        "p4",
        2,
        1,
    )
    assert table.play_to("reveal").tv.refused("take_back") == "wrong_phase"


def test_nobody_moves_during_a_pause(hub):
    table = Table(hub).start().play_to("guess1")
    table.tv.act("pause")
    assert table.mover.refused("guess", cell="A1") == "paused"
    table.tv.act("resume")
    table.move()


def test_ending_early_keeps_the_scores_of_revealed_rounds(hub):
    table = Table(hub).start().play_to("guess1")
    table.mover.act("guess", cell=table.free_cell(0))
    table.finish_round()
    table.play_to("guess1").mover.act("guess", cell=table.free_cell(0))
    table.tv.act("end")
    assert (table.view["winner"], table.scores, len(table.view["recap"])) == ("p2", [1, 3, 0, 0], 1)


def test_a_removed_player_is_told_and_then_hears_no_more(hub):
    table = Table(hub)
    table.tv.act("remove", player="p4")
    table.start()
    assert (table.phones[3].you["status"], table.phones[3].view["phase"]) == ("removed", "lobby")
    assert seated(table) == ["p1", "p2", "p3"]


def test_anyone_may_change_their_own_name(hub):
    phone = Table(hub).phones[1]
    assert phone.refused("rename", player=phone.id, name="sari") == "name_taken"
    phone.act("rename", player=phone.id, name="BUDI")


def test_when_the_captain_leaves_the_next_connected_player_takes_over(hub):
    table = Table(hub)
    table.phones[1].close()
    table.phones[0].act("leave")
    assert table.view["captain"] == "p3"


def test_the_captaincy_passes_on_after_90_seconds_away(hub):
    table = Table(hub)
    table.phones[0].close()
    hub.wait(89)
    assert table.view["captain"] == "p1"
    hub.wait(2)
    assert table.view["captain"] == "p2"


def test_the_first_phone_back_after_a_break_does_not_take_the_captaincy(hub):
    table = Table(hub)
    for phone in table.phones:
        phone.close()
    hub.wait(600)
    table.come_back(table.phones[1])
    hub.wait(5)
    assert table.view["captain"] == "p1"


@pytest.mark.parametrize("phase", ["pick", "cue1", "guess1", "cue2", "guess2"])
@pytest.mark.parametrize("player", ["p1", "p2"])
def test_the_giver_cannot_spell_out_the_target_in_anybodys_name(hub, phase, player):
    table = Table(hub).start().play_to(phase)
    assert table.giver.refused("rename", player=player, name="IT IS A2") == "giver_cannot_rename"
    table.tv.act("rename", player=player, name="Ratu")
    table.play_to("reveal").giver.act("rename", player=player, name="IT WAS A2")
