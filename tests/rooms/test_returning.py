"""Leaving and joining again gains nothing and loses nothing."""

import pytest

from huecue import limits
from tests.support.table import Table


@pytest.fixture
def table(hub):
    """In the third round. Budi, p2, has 3 points and has given once."""
    table = Table(hub).start().play_to("guess1")
    table.mover.act("guess", cell=table.free_cell(0), id=1)
    table.finish_round()
    table.finish_round()
    return table


def rejoin(table, phone, name):
    phone.act("leave")
    table.phones.remove(phone)
    return table.join(name)


def listed(table, name):
    return [p for p in table.view["players"] + table.view["others"] if p["name"] == name]


def test_a_leaver_who_types_their_name_again_has_their_score_pawn_and_turns(table):
    old = table.phones[1]
    table.phones.pop(0).act("leave")  # which frees an earlier pawn
    back = rejoin(table, old, "Budi")
    assert (table.view["news"][-1]["kind"], back.id) == ("returned", "p2")
    assert table.hub.connect().error("join", room=table.room, token=old.token) == "bad_token"
    recap = table.play_to("over").view["recap"]
    assert [(budi["score"], budi["pawn"]) for budi in listed(table, "Budi")] == [(3, 1)]
    assert [round_["giver"] for round_ in recap].count("p2") == 2


def test_someone_who_is_back_may_use_their_action_ids_afresh(table):
    rejoin(table, table.phones[1], "Budi").act("rename", player="p2", name="Bo", id=1)
    assert listed(table, "Bo")


@pytest.mark.parametrize("how", ["played out", "ended"])
def test_someone_who_is_back_in_the_last_round_can_still_win(table, how):
    while table.view["next_giver"]:
        table.finish_round()
    rejoin(table, table.phones[1], "Budi")
    table.tv.act("end") if how == "ended" else table.finish_round()
    assert table.view["winner"] == "p2"


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize(("names", "most_extra"), [("same", 0), ("new", 2)])
def test_coming_back_after_every_turn_cannot_stretch_a_game(hub, players, names, most_extra):
    table = Table(hub, players).start()
    for number in range(2 * players + most_extra):
        giver = table.play_to("reveal").giver
        (name,) = [p["name"] for p in table.view["players"] if p["id"] == giver.id]
        rejoin(table, giver, name if names == "same" else f"Alias {number}")
        table.tv.act("next")
        if table.view["phase"] == "over":
            break
    assert table.view["phase"] == "over"


def test_the_first_newcomer_to_replace_someone_who_has_given_still_gives_in_that_lap(table):
    new = rejoin(table, table.phones[1], "Kim")
    assert [r["giver"] for r in table.play_to("over").view["recap"]].count(new.id) == 2


def test_nobody_can_take_a_listed_leavers_name_by_renaming(table):
    table.phones[1].act("leave")
    assert table.phones[0].refused("rename", player="p1", name="budi") == "name_taken"


def test_a_leaver_can_claim_their_seat_from_someone_else_who_typed_their_name(table):
    impostor = rejoin(table, table.phones[1], "Budi")
    owner, request = table.claim(name="Budi")
    table.tv.act("answer_claim", claim=request, approve=True)
    assert (owner.join(table.room, token=owner.token).id, impostor.you) == ("p2", None)


def test_a_removed_player_gets_their_name_and_score_back_only_by_approval(table):
    table.tv.act("remove", player="p2")
    assert table.hub.connect().error("join", room=table.room, name="Budi") == "name_taken"
    phone, request = table.claim(name="Budi")
    table.tv.act("answer_claim", claim=request, approve=True)
    assert phone.join(table.room, token=phone.token).you["status"] == "waiting"
    assert (table.view["news"][-1]["kind"], listed(table, "Budi")[0]["score"]) == ("returned", 3)


def refusal_to_join(table, name):
    return table.hub.connect().send("join", {"room": table.room, "name": name})["error"]["params"]


def test_a_removal_and_the_request_to_undo_it_outlast_the_game(table):
    table.tv.act("remove", player="p2")
    _, request = table.claim(name="Budi")
    table.tv.act("end")
    table.tv.act("to_lobby")
    assert refusal_to_join(table, "Budi") == {"name": "Budi", "reason": "removed"}
    table.tv.act("answer_claim", claim=request, approve=True)
    assert listed(table, "Budi")[0]["status"] == "seated"


@pytest.mark.parametrize("typed", ["Budi", " BÚDI ", "Bo"])
def test_someone_removed_in_the_lobby_has_to_ask_under_any_name_that_they_had(hub, typed):
    table = Table(hub)
    table.tv.act("rename", player="p2", name="Bo")
    table.tv.act("remove", player="p2")
    hub.restart()
    table.phones.pop(1)
    table.reconnect_all()
    assert refusal_to_join(table, typed) == {"name": "Bo", "reason": "removed"}
    assert listed(table, "Bo") == []
    phone, request = table.claim(name=typed)
    assert listed(table, "Bo")[0]["status"] == "removed"  # so that the request can name them
    table.tv.act("answer_claim", claim=request, approve=True)
    assert phone.join(table.room, token=phone.token).id == "p2"


def test_a_removed_computer_leaves_its_name_free(hub):
    table = Table(hub, 1)
    table.tv.act("add_bot")
    table.tv.act("remove", player="p2")
    assert table.join("Pixel").id == "p3"


@pytest.mark.parametrize("typed", ["Budi", "Bo"])
def test_someone_who_was_renamed_and_left_comes_back_with_their_score(table, typed):
    table.tv.act("rename", player="p2", name="Bo")
    assert rejoin(table, table.phones[1], typed).id == "p2"
    assert listed(table, "Bo")[0]["score"] == 3


def test_a_rename_frees_the_old_name_for_somebody_else(table):
    table.tv.act("rename", player="p2", name="Big Budi")
    other = table.join("Budi")
    table.tv.act("remove", player="p2")
    assert rejoin(table, other, "Budi").id == other.id == "p5"


def test_passers_by_do_not_make_the_room_forget_a_removal(hub, monkeypatch):
    monkeypatch.setattr(limits, "LEAVERS_REMEMBERED", 5)
    table = Table(hub)
    table.tv.act("remove", player="p2")
    for number in range(limits.LEAVERS_REMEMBERED + 1):
        hub.connect().join(table.room, name=f"Guest {number}").act("leave")
    assert refusal_to_join(table, "Budi")["reason"] == "removed"


def test_a_locked_room_takes_back_neither_a_leaver_nor_someone_removed(table):
    table.phones[1].act("leave")
    table.tv.act("remove", player="p1")
    table.tv.act("set_options", options={"locked": True})
    assert table.hub.connect().error("join", room=table.room, name="Budi") == "room_locked"
    assert table.hub.connect().error("claim", room=table.room, name="Sari") == "room_locked"


def test_passers_by_do_not_make_the_room_forget_a_leavers_score(table, monkeypatch):
    monkeypatch.setattr(limits, "LEAVERS_REMEMBERED", 5)
    table.phones[1].act("leave")
    for number in range(limits.LEAVERS_REMEMBERED + 1):
        table.hub.connect().join(table.room, name=f"Guest {number}").act("leave")
    assert table.join("Budi").id == "p2"
