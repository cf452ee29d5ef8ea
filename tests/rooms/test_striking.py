"""Striking a cue: its words go from every view, and its points stay."""

import json

import pytest

from huecue.game.ways import MODES
from tests.support.table import Table


def with_quokka(hub, mode, players=4, **options):
    """The first cue of the game is "quokka". Returns the table and its giver."""
    table = Table(hub, players, mode=mode, **options).start()
    giver = table.mover
    if not giver.you["target"]:
        giver.act("pick", cell=giver.you["card"][0])
    giver.act("cue", text="quokka", confirmed=True)
    return table, giver


def is_anywhere(table, hub):
    views = [screen.view for screen in (table.tv, *table.phones)]
    return "quokka" in json.dumps(views) + repr(hub.store.load(table.room))


@pytest.mark.parametrize("phase", ["reveal", "over"])
@pytest.mark.parametrize("mode", MODES)
def test_it_goes_at_once_from_every_view_and_the_room_and_the_points_stay(hub, mode, phase):
    table, giver = with_quokka(hub, mode, players=14 if mode in ("teams", "crowd") else 4)
    if mode != "teams":
        table.play_to("guess1").mover.act("guess", cell=giver.you["target"])
    scores = table.play_to(phase).scores
    assert any(scores)
    assert is_anywhere(table, hub)
    assert table.phones[1].refused("strike", text="quokka") == "not_allowed"
    table.phones[0].act("strike", text=" Quokka ")
    assert not is_anywhere(table, hub)
    assert (table.scores, table.view["news"][-1]["kind"]) == (scores, "cue_struck")
    assert table.tv.refused("strike", text="quokka") == "nothing_to_strike"
    cues = [round_["cues"] for round_ in table.play_to("over").view["recap"]]
    assert [own[0] for own in cues if own].count({"text": None, "struck": True}) == 1


def test_a_struck_cue_cannot_be_brought_back_and_an_objection_to_it_ends(hub):
    table, giver = with_quokka(hub, "classic")
    table.mover.act("object")
    table.tv.act("strike", text="quokka")
    assert (table.view["objection"], table.view["phase"]) == (None, "guess1")
    assert giver.refused("write_cue", cue=1, text="wombat") == "nothing_to_write"
    assert giver.refused("fix_cue", text="wombat") == "already_fixed"
    assert table.mover.refused("object") == "already_ruled"


def test_one_that_was_withdrawn_and_a_typed_meaning_go_too(hub):
    table, giver = with_quokka(hub, "classic")
    table.mover.act("object")
    table.tv.act("rule", stands=False)
    table.phones[2].act("set_language", language="es")
    giver.act("cue", text="zorblax", confirmed=True)
    giver.act("explain_cue", cue=1, text="quokka", confirmed=True)
    table.tv.act("strike", text="quokka")
    assert is_anywhere(table, hub)
    table.tv.act("strike", text="zorblax")
    assert not is_anywhere(table, hub)


def test_a_secret_cue_can_be_struck_only_by_somebody_who_sees_it(hub):
    table, giver = with_quokka(hub, "teams")
    rival = table.phone(table.team(1)["placer"])
    for captain, expected in ((rival, False), (table.phone(table.team(0)["placer"]), True)):
        table.tv.act("set_captain", player=captain.id)
        assert table.tv.refused("strike", text="quokka") == "nothing_to_strike"
        assert captain.send("act", {"type": "strike", "text": "quokka"})["ok"] == expected
    assert giver.you["team"]["cues"] == [{"text": None, "struck": True}]


def test_the_remote_strikes_a_cue_that_it_let_through_before_it_is_played(hub):
    table, giver = with_quokka(hub, "party", presenter=True)
    table.pair_remote()
    table.approve_all().remote.act("strike", text="quokka")
    assert not is_anywhere(table, hub)
    table.play_to("guess1")
    assert (table.view["act"]["rounds"], table.view["giver"] == giver.id) == (3, False)
