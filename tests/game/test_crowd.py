"""Crowd: everybody guesses at once, and nobody can keep the others waiting."""

import pytest

from tests.support.table import Table


def on_m15(hub, players=4, **options):
    """Seat 1 has given a first cue for M15, some time after everybody came."""
    table = Table(hub, players, mode="crowd", free_choice=True, **options).start()
    hub.wait(10, tick=2000)
    table.giver.act("pick", cell="M15")
    table.giver.act("cue", text="ocean")
    return table


def pawns(table):
    return {pawn["player"]: pawn["cell"] for pawn in table.view["pawns"]}


def test_the_worked_example(hub):
    table = on_m15(hub, strict=True, all_at_once=True)
    giver, budi, chloe, dewi = table.phones
    budi.act("guess", cell="M15")
    chloe.act("guess", cell="K13")
    assert (table.view["pawns"], table.view["waiting"], table.view["turn"]) == ([], ["p4"], None)
    dewi.act("guess", cell="J15")
    assert table.tv.refused("take_back") == "no_pawn"
    giver.act("cue", text="deep ocean")
    assert (budi.refused("guess", cell="M15"), budi.you["blocked"]) == ("cell_taken", ["M15"])
    budi.act("guess", cell="L14")
    chloe.act("guess", cell="O15")
    dewi.act("guess", cell="A1")
    assert table.scores == [3, 5, 2, 0]  # the mean is 7 / 3


def test_any_number_may_share_a_cell(hub):
    table = on_m15(hub, 6)
    table.guess_all(lambda _: "M15")
    table.giver.act("skip_cue")
    assert table.scores == [3] * 6


@pytest.mark.parametrize("ended_by", ["timer", "captain"])
def test_when_time_is_up_a_lined_up_cell_counts_and_nobody_has_seen_it(hub, ended_by):
    table = on_m15(hub, turn_seconds=15)
    _, budi, chloe, dewi = table.phones
    assert table.view["deadline"] == hub.now + 30_000
    budi.ok("aim", cell="A1")
    budi.act("guess", cell="M15")
    chloe.ok("aim", cell="A1")
    chloe.ok("aim", cell="M16")
    hub.wait(30) if ended_by == "timer" else table.tv.act("skip_turn")
    assert pawns(table) == {"p2": "M15", "p3": "M16"}
    assert (table.view["news"][-1]["players"], table.tv.aims, dewi.aims) == (["p4"], [], [])

    table.giver.act("cue", text=None)
    assert chloe.error("aim", cell="M16") == "cell_taken"
    hub.wait(30)
    assert table.scores == [3, 3, 2, 0]  # no old aim counts again, and Dewi is not in the mean


@pytest.mark.parametrize(("players", "rounds"), [(4, 4), (7, 7), (9, 8)])
def test_there_are_eight_rounds_or_one_each_and_nobody_gives_twice(hub, players, rounds):
    table = Table(hub, players, mode="crowd", turns=3).start()
    assert table.view["rounds"] == rounds
    givers = [round_["giver"] for round_ in table.play_to("over").view["recap"]]
    assert len(givers) == len(set(givers)) == rounds
    assert players == 4 or givers != sorted(givers)


def test_only_those_who_are_connected_are_drawn(hub):
    table = Table(hub, 12, mode="crowd")
    for phone in table.phones[2:]:
        phone.close()
    table.tv.act("start")
    first = table.view["giver"]
    table.play_to("guess1").tv.act("pass_giver")
    assert {first, table.view["giver"]} == {"p1", "p2"}


def test_a_giver_may_decline_once_and_the_round_is_not_used_up(hub):
    table = Table(hub, 4, mode="crowd").start().play_to("cue1")
    drawn, cards = [], set()
    for _ in range(4):
        drawn.append(table.giver.id)
        cards.add(tuple(table.giver.you["card"]))
        step = table.view["step"]
        table.giver.act("decline")
        assert table.tv.refused("pass_giver", step=step) == "stale"
    assert (len(set(drawn)), len(cards), table.view["round"]) == (4, 4, 1)
    assert table.view["news"][-1]["kind"] == "declined"
    assert table.giver.refused("decline") == "cannot_decline"
    assert len(table.play_to("over").view["recap"]) == 4


def test_nobody_declines_in_another_mode_or_after_a_cue(hub):
    assert Table(hub).start().giver.refused("decline") == "cannot_decline"
    assert on_m15(hub).giver.refused("decline") == "wrong_phase"


def test_a_giver_who_leaves_or_is_away_is_replaced_and_the_round_is_not_used_up(hub):
    table = Table(hub, 9, mode="crowd").start()
    table.phones.pop(0).act("leave")
    away = table.giver
    away.close()
    hub.wait(19, tick=1000)
    assert table.view["giver"] == away.id
    hub.wait(1, tick=1000)
    assert (table.view["giver"] != away.id, table.view["round"]) == (True, 1)
    table.come_back(away)
    givers = [round_["giver"] for round_ in table.play_to("over").view["recap"]]
    assert sorted(givers) == sorted(phone.id for phone in table.phones)


def test_the_second_cue_of_a_giver_who_is_away_is_skipped(hub):
    table = on_m15(hub).play_to("cue2")
    table.giver.close()
    hub.wait(20, tick=1000)
    assert table.view["phase"] == "reveal"


def test_a_latecomer_plays_from_the_next_cue_and_restarts_no_timer(hub):
    table = on_m15(hub, 5)
    step, deadline = table.view["step"], table.view["deadline"]
    hub.wait(5)
    table.phones.pop().act("leave")
    late = table.join("Late")
    assert (table.view["step"], table.view["deadline"]) == (step, deadline)
    assert late.refused("guess", cell="M15") == "not_seated"
    table.play_to("guess2")
    late.act("guess", cell="M15")
    assert table.play_to("reveal").scores[-1] == 3


def test_a_phone_that_is_away_is_not_waited_for_and_its_lined_up_cell_counts(hub):
    table = on_m15(hub, 5)
    locked = table.phones[1]
    locked.ok("aim", cell="M14")
    locked.close()
    table.guess_all()
    hub.wait(2)
    assert table.view["phase"] == "guess1"  # it may only be reconnecting
    hub.wait(1)
    assert (table.view["phase"], pawns(table)["p2"], table.view["news"]) == ("cue2", "M14", [])


@pytest.mark.parametrize("mishap", ["restart", "wifi"])
def test_a_mishap_that_drops_every_guesser_does_not_end_the_guessing(hub, mishap):
    table = on_m15(hub, 6)
    if mishap == "restart":
        hub.restart(after=60)
        table.come_back(table.phones[0])
    else:
        for phone in table.phones[1:]:
            phone.close()
    hub.wait(9)
    table.reconnect_all()
    table.guess_all()
    assert len(table.view["pawns"]) == 5


def test_a_heckler_holds_up_the_game_once_and_for_twenty_seconds(hub):
    table = on_m15(hub, 6)
    heckler, other = table.phones[4:]
    other.ok("aim", cell="M15")
    heckler.act("object")
    hub.wait(20)
    assert (table.view["objection"], table.view["deadline"]) == (None, hub.now + 30_000)
    hub.wait(30)
    assert pawns(table) == {other.id: "M15"}
    table.play_to("guess2")
    assert "object" not in heckler.view["actions"]
    assert heckler.refused("object") == "no_objections_left"
    other.act("object")


def test_a_crowds_computers_all_move_in_the_same_moment(hub):
    table = Table(hub, 1, mode="crowd")
    for _ in range(24):
        table.tv.act("add_bot", level="sharp")
    table.start().play_to("cue1")
    for text in ("banana", "ripe banana"):
        table.giver.act("cue", text=text)
        hub.wait(3.5)
    assert table.view["phase"] == "reveal"
    second_cells = [pawn["cell"] for pawn in table.view["pawns"] if pawn["cue"] == 2]
    assert len(set(second_cells)) < len(second_cells) == 24


def test_there_is_no_audience_in_a_crowd(hub):
    table = on_m15(hub, audience=True)
    fan = table.join("Fan", only_watch=True)
    assert fan.refused("audience_guess", cell="A1") == "not_audience"
    assert "audience" in table.view["unused_options"]
