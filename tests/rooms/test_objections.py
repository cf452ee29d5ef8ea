from itertools import permutations

import pytest
from msgspec.structs import replace

from tests.support.table import Table


@pytest.fixture
def table(hub):
    """p1 is the captain, and p2 has given a cue."""
    table = Table(hub)
    table.tv.act("start", first_giver="p2")
    table.play_to("cue1").giver.act("cue", text="bananna")
    return table


def test_the_giver_can_fix_a_typo_until_the_first_pawn_is_down(table):
    step = table.view["step"]
    assert table.giver.refused("fix_cue", text="yellow") == "cue_colour"
    table.giver.act("fix_cue", text="banana")
    assert (table.view["cues"], table.view["step"]) == ([{"text": "banana"}], step)
    table.move()
    assert table.giver.refused("fix_cue", text="lemon") == "already_answered"


@pytest.mark.parametrize("other", ["lemon", "bandage", None])
def test_a_correction_cannot_be_a_different_cue(table, other):
    assert table.giver.refused("fix_cue", text=other) == "not_a_typo"
    assert table.view["cues"] == [{"text": "bananna"}]


def test_a_cue_is_corrected_once_and_sending_it_unchanged_does_not_count(table):
    table.giver.act("fix_cue", text=" bananna ")
    table.giver.act("fix_cue", text="banana")
    assert not table.view["can_fix_cue"]
    assert "fix_cue" not in table.giver.view["actions"]
    assert table.giver.refused("fix_cue", text="bandana") == "already_fixed"
    table.play_to("cue2").giver.act("cue", text="ripe bnaana")
    table.giver.act("fix_cue", text="ripe banana")


def test_an_objection_holds_the_guesses_until_the_captain_rules(table):
    assert table.giver.refused("object") == "own_cue"
    table.phones[3].act("object")
    assert table.view["objection"] == {"by": "p4", "judge": "p1"}
    assert (table.view["waiting"], table.view["turn"]) == (["p1"], None)
    assert table.phones[2].refused("guess", cell="A1") == "objection_open"
    assert table.phones[3].refused("rule", stands=False) == "not_allowed"
    table.phones[0].act("rule", stands=True)
    assert table.view["turn"] == "p3"
    assert table.phones[3].refused("object") == "already_ruled"


def test_the_next_player_rules_on_the_captains_own_cue(table):
    table.tv.act("set_captain", player="p2")
    table.phones[3].act("object")
    assert table.giver.refused("rule", stands=True) == "not_allowed"
    table.phones[2].act("rule", stands=True)


def test_a_withdrawn_cue_takes_its_own_pawns_with_it(table):
    table.play_to("guess2").move()
    table.phones[2].act("object")
    table.phones[0].act("rule", stands=False)
    view = table.view
    assert (view["phase"], len(view["cues"]), len(view["pawns"])) == ("cue2", 1, 3)


@pytest.mark.parametrize(
    "again", ["bananna", " BANANNA! ", "“bananna”", "banan-na", "bánanna", "banannas"]
)
def test_a_withdrawn_cue_cannot_be_given_again_in_that_round(table, again):
    table.phones[2].act("object")
    table.tv.act("rule", stands=False)
    assert table.giver.refused("cue", text=again, confirmed=True) == "cue_withdrawn"
    table.giver.act("cue", text="lemon")
    assert table.giver.refused("fix_cue", text=again, confirmed=True) == "cue_withdrawn"
    assert table.play_to("cue2").giver.refused("cue", text=again, confirmed=True) == "cue_withdrawn"


def test_a_withdrawn_cue_counts_as_used_in_later_rounds(table):
    table.phones[2].act("object")
    table.tv.act("rule", stands=False)
    table.finish_round()
    assert table.play_to("cue1").giver.refused("cue", text="bananna") == "cue_doubtful"


def objected(hub, giver, objector, people=3, **options):
    """A table of three, made up with computers, whose captain is p1."""
    table = Table(hub, people, **options)
    for _ in range(3 - people):
        table.tv.act("add_bot")
    table.tv.act("start", first_giver=giver)
    while table.view["phase"] != "guess1":
        table.move() if int(giver[1:]) <= people else hub.wait(0.25)
    table.phone(objector).act("object")
    return table


@pytest.mark.parametrize(("giver", "objector", "third"), list(permutations(["p1", "p2", "p3"])))
def test_neither_the_giver_nor_the_objector_settles_an_objection(hub, giver, objector, third):
    table = objected(hub, giver, objector)
    assert table.view["objection"] == {"by": objector, "judge": third}
    for party in map(table.phone, (giver, objector)):
        expected = "own_objection" if party.id == "p1" else "not_allowed"
        assert party.refused("rule", stands=True) == "not_allowed"
        assert party.refused("skip_turn") == expected
        assert party.refused("set_options", options={"turn_seconds": 1}) == expected
    table.phone(third).act("rule", stands=False)


@pytest.mark.parametrize(
    ("giver", "objector", "cause"), [("p1", "p2", "host"), ("p2", "p3", "player")]
)
def test_the_host_or_an_impartial_captain_may_skip_an_objection(hub, giver, objector, cause):
    table = objected(hub, giver, objector)
    (table.tv if cause == "host" else table.phone("p1")).act("skip_turn")
    view, [news] = table.view, table.view["news"]
    assert (news["kind"], news["cause"]) == ("cue_stands", cause)
    assert (view["objection"], len(view["cues"]), view["turn"]) == (None, 1, objector)


@pytest.mark.parametrize(("people", "giver", "objector"), [(1, "p2", "p1"), (2, "p1", "p2")])
def test_with_nobody_impartial_the_objector_rules(hub, people, giver, objector):
    table = objected(hub, giver, objector, people)
    assert table.view["objection"] == {"by": objector, "judge": objector}
    table.phone(objector).act("rule", stands=False)
    assert (table.view["objection"], table.view["phase"], table.view["cues"]) == (None, "cue1", [])


@pytest.mark.parametrize(("people", "giver", "objector"), [(1, "p2", "p1"), (2, "p1", "p2")])
def test_an_objection_ends_when_a_computer_stands_in_for_the_objector(hub, people, giver, objector):
    table = objected(hub, giver, objector, people)
    table.phone(objector).close()
    table.tv.act("add_bot", player=objector)
    assert [item["kind"] for item in table.view["news"]] == ["stand_in", "objection_dropped"]
    hub.wait(4)
    assert table.view["pawns"]


def test_a_room_that_was_stored_with_a_computers_objection_plays_on(hub):
    table = objected(hub, "p2", "p1", people=1)
    room = hub.store.load(table.room)
    stuck = room.with_guest(replace(room.guest("p1"), bot="easy"))
    assert hub.store.save(replace(stuck, captain=None, version=room.version + 1))
    hub.restart()
    table.reconnect_all()
    hub.wait(4)
    assert table.view["pawns"]


def test_another_impartial_player_takes_over_from_a_judge_who_is_away(hub):
    table = objected(hub, "p1", "p2", people=4)
    table.phones[2].close()
    hub.wait(29)
    assert table.view["objection"]["judge"] == "p3"
    hub.wait(2)
    table.phones[3].act("rule", stands=False)
    table.come_back(table.phones[2])
    table.play_to("guess1").phones[1].act("object")
    assert table.view["objection"]["judge"] == "p3"


def test_the_cue_stands_when_no_impartial_player_comes_to_rule(hub):
    table = Table(hub, 3).start().play_to("guess1")
    table.phones[2].close()
    hub.wait(60)
    table.phones[1].act("object")
    hub.wait(29)
    assert table.view["objection"]["judge"] == "p3"
    hub.wait(2)
    assert (table.view["objection"], table.view["turn"]) == (None, "p2")
    assert (table.view["news"][-1]["kind"], table.view["news"][-1]["cause"]) == (
        "cue_stands",
        "timer",
    )


def test_an_absent_judge_is_waited_for_during_a_pause(hub):
    table = objected(hub, "p1", "p2")
    table.phones[2].close()
    table.tv.act("pause")
    hub.wait(60)
    assert table.view["objection"]
