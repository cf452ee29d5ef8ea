"""Together: one pawn for each cue, and one score."""

import pytest

from huecue.game.game import round_count
from tests.game.table import started
from tests.support.table import Table


def on_m15(hub, players=4, **options):
    """Seat 1 has given a first cue for M15."""
    table = Table(hub, players, mode="together", free_choice=True, **options).start()
    table.giver.act("pick", cell="M15")
    table.giver.act("cue", text="ocean")
    return table


def test_the_worked_example(hub):
    table = on_m15(hub)
    giver, after, opposite, before = table.phones
    assert opposite.refused("guess", cell="M15") == "not_your_turn"
    after.act("guess", cell="N16")
    giver.act("cue", text="deep ocean")
    assert (table.view["turn"], before.you["blocked"]) == ("p4", ["N16"])
    assert before.refused("guess", cell="N16") == "cell_taken"
    before.act("guess", cell="M15")
    assert [pawn["points"] for pawn in table.view["pawns"]] == [2, 3]
    assert [(p["score"], p["gained"]) for p in table.view["players"]] == [(5, 5)] * 4


@pytest.mark.parametrize(("cell", "doubled"), [("M15", 6), ("L14", 4), ("K13", 2), ("J15", 0)])
@pytest.mark.parametrize("by_timer", [False, True])
def test_without_a_second_cue_the_first_pawn_counts_double(hub, cell, doubled, by_timer):
    table = on_m15(hub, turn_seconds=15)
    table.mover.act("guess", cell=cell)
    hub.wait(15) if by_timer else table.giver.act("skip_cue")
    assert (table.scores, table.view["pawns"][0]["points"]) == ([doubled] * 4, doubled)


def test_a_second_cue_whose_pawn_is_skipped_doubles_nothing(hub):
    table = on_m15(hub)
    table.mover.act("guess", cell="M15")
    table.play_to("guess2").tv.act("skip_turn")
    assert table.scores == [3] * 4


def test_the_game_is_the_fewest_whole_laps_that_make_six_rounds():
    games = (started(tuple("abcdefghij"[:n]), "a", mode="together") for n in range(2, 11))
    assert list(map(round_count, games)) == [6, 6, 8, 10, 6, 7, 8, 9, 10]


def test_two_players_take_turns_and_end_with_a_rating_and_no_winner(hub):
    table = Table(hub, 2, mode="together").start()
    for away in (0, 0, 0, 1, 2):
        table.play_to("guess1").mover.act("guess", cell=table.free_cell(away))
        table.finish_round()
    table.tv.act("pass_giver")
    view = table.view
    assert [round_["giver"] for round_ in view["recap"]] == ["p1", "p2"] * 3
    assert (view["winner"], view["tie_break"], view["ties"]) == (None, None, [])
    assert view["standings"] == [{"player": "p1", "score": 12}, {"player": "p2", "score": 12}]
    rating = view["rating"]
    assert (rating["points"], rating["rounds"], rating["level"]) == (12, 5, 2)


def test_every_guessers_cursor_shows_and_the_givers_does_not(hub):
    table = on_m15(hub, all_at_once=True, strict=True)
    for phone in table.phones[1:]:
        phone.ok("aim", cell="B2")
    assert table.giver.error("aim", cell="M15") == "not_your_turn"
    assert table.join("Late").error("aim", cell="M15") == "not_your_turn"
    assert [aim["player"] for aim in table.tv.aims] == ["p2", "p3", "p4"]


def test_a_latecomer_shares_the_score_and_a_leaver_takes_none_of_it(hub):
    table = on_m15(hub, 5)
    table.mover.act("guess", cell="M15")
    table.phones.pop(1).act("leave")
    assert table.tv.refused("take_back") == "no_pawn"
    table.giver.act("cue", text=None)
    table.phones.pop().act("leave")
    assert table.view["turn"] == "p4"
    table.join("Late")
    hub.restart()
    table.reconnect_all()
    table.mover.act("guess", cell="M16")
    table.move()
    assert table.scores == [5] * 4
    assert table.play_to("reveal").view["history"][0]["gains"]["p6"] == 5


def test_one_person_plays_a_whole_game_with_a_computer(hub):
    table = Table(hub, 1, mode="together")
    [phone] = table.phones
    assert (table.view["needed"], table.view["suggested_mode"]) == (1, "together")
    phone.act("add_bot", level="sharp")
    phone.act("start", first_giver=phone.id)
    while (view := table.view)["phase"] != "over":
        if view["waiting"] != [phone.id]:
            hub.wait(4, tick=2000)
            assert table.view["step"] > view["step"]
        elif view["phase"] in ("guess1", "guess2"):
            target = hub.store.load(table.room).round.target
            phone.act("guess", cell=target)
        else:
            table.move()
    assert [len(r["cues"]) for r in view["recap"][1::2]] == [1] * 3  # it doubles a bullseye
    assert view["rating"]["points"] >= 18


def test_a_computer_places_the_tables_pawn_where_the_people_point(hub):
    table = Table(hub, 1, mode="together")
    table.tv.act("add_bot")
    guessers = [table.join(name) for name in ("Budi", "Chloe", "Dewi")]
    table.start().play_to("guess1")
    hub.wait(10)
    for phone, cell in zip(guessers, ("C3", "C5", "C20"), strict=True):
        phone.ok("aim", cell=cell)
    hub.wait(3)
    assert table.view["pawns"] == []
    hub.wait(2)
    [pawn] = table.view["pawns"]
    assert (pawn["player"], pawn["cell"]) == ("p2", "C5")
