from random import Random

import pytest

from huecue.hub import computers
from tests.support.table import Table


def with_computers(hub, **options):
    table = Table(hub, 1, **options)
    table.phones[0].act("add_bot", level="easy")
    table.tv.act("add_bot", level="sharp")
    return table


def play(table, phase):
    for _ in range(500):
        if table.view["phase"] == phase:
            return table
        if any(table.view["waiting"][0] == phone.id for phone in table.phones):
            table.move() if table.view["phase"][:5] != "guess" else place(table)
        else:
            table.hub.wait(1)
    raise AssertionError(f"the game never reached {phase}")


def place(table):
    taken = {pawn["cell"] for pawn in table.view["pawns"]}
    table.mover.act("guess", cell=next(c for c in ("A1", "A2", "A3", "A4") if c not in taken))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"language": "id", "strict": True},
        {"all_at_once": True},
        {"free_choice": True, "gentle": True},
    ],
)
def test_one_person_and_two_computers_finish_a_game(hub, options):
    table = play(with_computers(hub, **options).start(), "over")
    assert [player["bot"] for player in table.view["players"]] == [None, "easy", "sharp"]
    cues = table.view["used_cues"]
    assert len(set(cues)) == len(cues) == 8


def test_a_computer_takes_a_human_moment_and_carries_on_after_a_restart(hub):
    table = with_computers(hub).start().play_to("guess1")
    hub.wait(1.5)
    assert table.view["pawns"] == []
    hub.restart()
    table.reconnect_all()
    hub.wait(0.5)
    assert len(table.view["pawns"]) == 1


def test_a_computer_does_not_move_in_a_pause(hub):
    table = with_computers(hub).start().play_to("guess1")
    table.tv.act("pause")
    hub.wait(30)
    assert table.view["pawns"] == []


@pytest.mark.parametrize(("cue", "unsure"), [("banana", False), ("zxqwvk", True), (None, True)])
def test_a_computer_says_so_when_the_cue_means_nothing_to_it(hub, cue, unsure):
    table = with_computers(hub).start().play_to("cue1")
    table.giver.act("cue", text=cue)
    hub.wait(4)
    assert table.view["pawns"][0]["unsure"] is unsure


def test_a_computer_guesses_from_a_guessers_view(hub, monkeypatch):
    seen, decide = [], computers.decide

    def spy(view, you, *rest):
        seen.append((view.target, you.card, you.target))
        return decide(view, you, *rest)

    monkeypatch.setattr(computers, "decide", spy)
    play(with_computers(hub).start(), "reveal")
    assert seen == [(None, None, None)] * 4


def test_a_computer_is_never_the_captain(hub):
    table = Table(hub, 0)
    table.tv.act("add_bot")
    assert table.view["captain"] is None
    assert table.join("Sari").view["captain"] == "p2"
    assert table.tv.refused("set_captain", player="p1") == "is_computer"


def test_a_computer_needs_a_free_seat(hub):
    assert Table(hub, 10).tv.refused("add_bot") == "no_free_seat"


def test_a_computer_stands_in_for_a_leaver_with_their_score(hub):
    table = Table(hub, 3).start().play_to("guess1")
    table.mover.act("guess", cell=table.free_cell(0))
    table.finish_round()
    table.finish_round()
    table.phones.pop(1).act("leave")
    table.tv.act("add_bot", player="p2")
    budi = next(player for player in table.view["players"] if player["name"] == "Budi")
    assert (budi["bot"], budi["score"]) == ("normal", 3)
    assert len(play(table, "over").view["recap"]) == 6


def test_someone_who_was_away_can_claim_their_seat_back_from_the_stand_in(hub):
    table = Table(hub).start()
    assert table.tv.refused("add_bot", player="p2") == "still_here"
    table.phones[1].close()
    table.tv.act("add_bot", player="p2")
    phone = hub.connect()
    token = phone.ok("claim", room=table.room, name="Budi")["token"]
    table.tv.act("answer_claim", claim=table.view["claims"][0]["id"], approve=True)
    assert phone.join(table.room, token=token).view["players"][1]["bot"] is None


def test_two_computers_are_told_apart_even_if_chance_repeats_itself(hub):
    hub.service.hub.chance = lambda room: Random(1)
    table = play(with_computers(hub).start(), "reveal")
    assert len({pawn["player"] for pawn in table.view["pawns"]}) == 2
