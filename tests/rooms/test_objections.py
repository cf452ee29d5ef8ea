import pytest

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


def test_a_withdrawn_cue_counts_as_used(table):
    table.phones[2].act("object")
    table.tv.act("rule", stands=False)
    assert table.giver.refused("cue", text="bananna") == "cue_doubtful"
