"""The ways to play."""

import pytest

from tests.support.table import Table


def test_all_at_once_hides_every_guess_until_the_last_is_placed(hub):
    table = Table(hub, all_at_once=True).start().play_to("guess1")
    step = table.view["step"]
    assert (table.view["turn"], table.view["waiting"]) == (None, ["p2", "p3", "p4"])
    table.phones[3].ok("aim", cell="C3")
    table.phones[3].act("guess", cell="C3", step=step)
    table.phones[1].act("guess", cell="A1", step=step)
    assert (table.view["pawns"], table.tv.aims, table.view["waiting"]) == ([], [], ["p3"])
    assert [phone.you["hidden_guess"] for phone in table.phones] == [None, "A1", None, "C3"]
    assert table.phones[1].refused("guess", cell="A2") == "not_your_turn"
    table.phones[2].act("guess", cell="B2", step=step)
    assert [pawn["cell"] for pawn in table.view["pawns"]] == ["A1", "B2", "C3"]


@pytest.mark.parametrize(("phase", "winner", "loser"), [("guess1", 1, 3), ("guess2", 3, 1)])
def test_a_clash_goes_by_turn_order_not_by_speed_and_the_loser_places_again(
    hub, phase, winner, loser
):
    table = Table(hub, all_at_once=True).start().play_to(phase)
    step = table.view["step"]
    for seat, cell in ((loser, "H15"), (2, "H1"), (winner, "H15")):
        table.phones[seat].act("guess", cell=cell)
    owners = {pawn["cell"]: pawn["player"] for pawn in table.view["pawns"]}
    assert owners["H15"] == table.phones[winner].id
    assert table.view["waiting"] == table.view["clashed"] == [table.phones[loser].id]
    assert table.view["step"] > step
    assert table.phones[loser].refused("guess", cell="H15") == "cell_taken"
    table.phones[loser].act("guess", cell="H16")
    assert table.view["phase"] != phase


def test_skipping_the_slow_keeps_the_hidden_guesses(hub):
    table = Table(hub, all_at_once=True).start().play_to("guess1")
    table.phones[2].act("guess", cell="B2")
    table.tv.act("skip_turn")
    assert (table.view["phase"], len(table.view["pawns"])) == ("cue2", 1)


@pytest.mark.parametrize(("turns", "rounds"), [(1, 4), (3, 12)])
def test_length_is_the_turns_that_each_has_as_giver(hub, turns, rounds):
    assert Table(hub, turns=turns).start().play_to("over").view["round"] == rounds


def test_gentle_allows_three_words_and_one_new_card(hub):
    table = Table(hub, gentle=True).start()
    card = table.giver.you["card"]
    table.giver.act("new_card")
    assert set(table.giver.you["card"]).isdisjoint(card)
    assert table.giver.refused("new_card") == "no_new_card"
    table.move()
    assert table.giver.refused("cue", text="a very ripe banana") == "cue_word_count"
    table.giver.act("cue", text="very ripe banana")


def test_the_usual_game_has_no_new_card(hub):
    assert Table(hub).start().giver.refused("new_card") == "no_new_card"


def test_strict_refuses_repeats_and_shades_even_when_confirmed(hub):
    table = Table(hub, strict=True).start().play_to("cue1")
    table.giver.act("cue", text="sofa", confirmed=True)
    table.play_to("cue2")
    assert table.giver.refused("cue", text="Sofa", confirmed=True) == "cue_repeat"
    assert table.giver.refused("cue", text="lighter", confirmed=True) == "cue_shade"


@pytest.mark.parametrize(
    ("players", "strict", "earned"), [(3, True, 2), (4, True, 1), (3, False, 1)]
)
def test_strict_doubles_the_givers_points_with_three_players(hub, players, strict, earned):
    table = Table(hub, players, strict=strict).start().play_to("guess1")
    table.mover.act("guess", cell=table.free_cell(1))
    assert table.play_to("reveal").scores[0] == earned


def test_free_choice_has_no_card(hub):
    table = Table(hub, free_choice=True).start()
    assert table.giver.you["card"] is None
    table.giver.act("pick", cell="P30")
    assert table.play_to("reveal").view["target"] == "P30"


def test_the_audience_has_a_tally_of_its_own(hub):
    table = Table(hub, 3, audience=True)
    fan = table.join("Fan", only_watch=True)
    table.start().play_to("guess1")
    target, step = table.giver.you["target"], table.view["step"]
    assert table.mover.refused("audience_guess", cell=target) == "not_audience"
    fan.act("audience_guess", cell=table.free_cell())
    fan.act("audience_guess", cell=target)
    assert (table.view["audience"], table.view["pawns"], table.view["step"]) == ([], [], step)
    table.mover.act("guess", cell=target)
    assert table.play_to("reveal").view["audience"] == [
        {"player": fan.id, "score": 3, "cell": target, "points": 3}
    ]
    assert table.scores == [1, 3, 0]
    table.move()
    assert fan.you["status"] == "watching"


def test_ways_change_between_rounds_and_length_and_strictness_between_games(hub):
    table = Table(hub).start()
    assert table.tv.refused("set_options", options={"all_at_once": True}) == "option_fixed"
    table.play_to("reveal").tv.act("set_options", options={"all_at_once": True})
    assert table.tv.refused("set_options", options={"turns": 1}) == "option_fixed"
    assert table.tv.refused("set_options", options={"strict": True}) == "option_fixed"
    assert len(table.play_to("guess1").view["waiting"]) == 3


def test_an_unknown_option_or_language_is_refused(hub):
    tv = Table(hub).tv
    assert tv.refused("set_options", options={"gentel": True}) == "bad_request"
    assert tv.refused("set_options", options={"language": "xx"}) == "bad_language"
