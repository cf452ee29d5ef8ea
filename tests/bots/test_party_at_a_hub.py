"""Computers at a table that plays Party."""

import pytest

from huecue import bots
from huecue.bots import themes
from huecue.game.cell import distance
from huecue.hub import computers
from huecue.material import PROMPTS
from tests.bots.table import cell_like
from tests.support.table import Table

GAMES = [("quickfire", "theme", "final"), ("same_page", "by_eye", "flashback", "final")]
PURPLE, TEAL = cell_like("4b1a78"), cell_like("20a8a0")


def party(hub, *acts, people=2, levels=("sharp",), **options):
    table = Table(hub, people, mode="party", **options)
    for level in levels:
        table.tv.act("add_bot", level=level)
    hub.acts(*acts)
    return table.start()


def computer_ids(table):
    return [player["id"] for player in table.view["players"] if player["bot"]]


def computers_awaited(table):
    return [player for player in computer_ids(table) if player in table.view["waiting"]]


@pytest.mark.parametrize("acts", GAMES)
@pytest.mark.parametrize(
    "options", [{}, {"language": "es", "gentle": True}, {"language": "id", "free_choice": True}]
)
def test_two_people_and_a_computer_play_every_act(hub, caplog, acts, options):
    table = party(hub, *acts, **options).play_to("over")
    [computer], recap = computer_ids(table), table.view["recap"]
    written = [each["round_kind"] for each in recap if each["giver"] == computer]
    assert written == [kind for kind in acts if kind in ("quickfire", "theme")]
    guessed = [each for each in recap if each["giver"] != computer]
    assert {each["round_kind"] for each in guessed} == set(acts)
    assert all(computer in [pawn["player"] for pawn in each["pawns"]] for each in guessed)
    assert "A computer's move failed" not in caplog.text


def test_its_cue_is_on_the_theme(hub):
    table = party(hub, "theme", language="es")
    theme = table.view["act"]["topic"]["key"]
    table.play_to("over")
    [own] = [each for each in table.view["recap"] if each["giver"] in computer_ids(table)]
    assert own["cues"][0]["text"] in themes.names_on_theme(theme, "es")


def test_with_nothing_on_the_theme_it_passes_and_holds_nobody_up(hub, monkeypatch):
    monkeypatch.setattr(themes, "names_by_theme", dict)
    table = party(hub, "theme").skip_title().write_all()
    hub.wait(4)
    assert (table.view["act"]["stage"], table.view["act"]["rounds"]) == ("guess", 2)


def test_they_wait_for_the_title_and_then_finish_one_by_one(hub):
    table = party(hub, "quickfire", levels=["easy"] * 4).skip_title()
    awaited = []
    for _ in range(19):
        hub.wait(1)
        awaited.append(len(computers_awaited(table)))
    assert (awaited[6], awaited[-1]) == (4, 0)
    assert len(set(awaited)) > 2


def test_they_hurry_once_the_people_have_finished(hub):
    table = party(hub, "quickfire").skip_title().write_all()
    hub.wait(1.5)
    assert table.view["act"]["stage"] == "write"
    hub.wait(2.5)
    assert table.view["act"]["stage"] == "guess"


def test_it_recalls_the_colour_after_a_restart(hub):
    table = party(hub, "by_eye").play_to("guess1")
    hub.restart(after=1)
    table.reconnect_all()
    table.play_to("reveal")
    [pawn] = [pawn for pawn in table.view["pawns"] if pawn["player"] in computer_ids(table)]
    assert distance(pawn["cell"], table.view["target"]) <= 3


@pytest.mark.parametrize("acts", GAMES)
def test_a_guesser_knows_no_pawn_and_no_colour_but_one_that_was_shown(hub, monkeypatch, acts):
    known, decide = {}, computers.decide

    def spy(view, you, computer):
        if view.act.stage == "guess":
            secrets = (view.pawns, view.target, you.card, you.target)
            known.setdefault(view.round_kind, set()).add((any(secrets), bool(computer.flashed)))
        return decide(view, you, computer)

    monkeypatch.setattr(computers, "decide", spy)
    party(hub, *acts).play_to("over")
    assert known == {kind: {(False, kind == "by_eye")} for kind in acts}


def test_far_behind_it_casts_the_smallest_net(hub, monkeypatch):
    monkeypatch.setattr(bots, "choose_answer", lambda *_: "P30")
    table = party(hub, "same_page")
    while table.view["round_kind"] == "same_page":
        cells = dict(zip(table.phones, ("A1", "A2"), strict=True))
        table.guess_all(cells.get)
        table.play_stage()
    assert table.scores == [8, 8, 0]
    table.play_to("reveal")
    assert table.view["pawns"][-1]["net"] == 0


def computers_pawns(table):
    pawns = (pawn for each in table.view["recap"] for pawn in each["pawns"])
    return [pawn["cell"] for pawn in pawns if pawn["player"] in computer_ids(table)]


def test_it_learns_a_joke_from_an_earlier_games_quickfire(hub):
    def guess_at_the_joke():
        table = party(hub, "quickfire", create={"house": "ours"}, free_choice=True)
        writer, other = table.phones
        writer.act("pick", cell=PURPLE)
        table.write(writer, "honeymoon")
        other.act("skip_cue")
        table.play_to("over")
        return computers_pawns(table)[0]

    assert distance(guess_at_the_joke(), PURPLE) > 2
    hub.restart()
    assert distance(guess_at_the_joke(), PURPLE) <= 2


def test_it_learns_the_houses_answer_to_a_prompt(hub, monkeypatch):
    monkeypatch.setattr(PROMPTS, "pool", lambda language: ("hip-hop",))  # teal is no camp of it
    for _ in range(2):
        table = party(hub, "same_page", people=6, create={"house": "ours"})
        while table.view["round_kind"] == "same_page":
            table.guess_all(lambda phone: TEAL)
            table.play_stage()
        table.play_to("over")
    assert sum(distance(cell, TEAL) <= 3 for cell in computers_pawns(table)[:4]) >= 2
