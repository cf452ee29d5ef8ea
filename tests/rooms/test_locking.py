import pytest

from tests.support.table import Table


@pytest.fixture
def table(hub):
    """p1 has given the first cue, and p2 to p5 guess in that order."""
    return Table(hub, 5).start().play_to("guess1")


def placed(table):
    return [(pawn["player"], pawn["cell"]) for pawn in table.view["pawns"]]


def offered_to(table):
    return [phone.id for phone in table.phones if "lock" in phone.view["actions"]]


def test_locked_pawns_drop_in_turn_and_not_in_the_order_of_locking(table):
    _, p2, p3, p4, p5 = table.phones
    assert offered_to(table) == ["p3", "p4", "p5"]
    step = table.view["step"]
    p4.act("lock", cell="A4")
    p3.act("lock", cell="b3")
    assert (p3.you.get("locked"), p5.you.get("locked"), placed(table)) == ("B3", None, [])
    p2.act("guess", cell="A2", step=step)
    assert placed(table) == [("p2", "A2"), ("p3", "B3"), ("p4", "A4")]
    assert (table.view["turn"], p3.you.get("locked")) == ("p5", None)


def test_a_guesser_whose_cell_was_taken_chooses_again_and_the_rest_stay_locked(table):
    _, p2, p3, p4, p5 = table.phones
    for phone, cell in ((p5, "A5"), (p4, "A3"), (p3, "A3")):
        phone.act("lock", cell=cell)
    p2.act("guess", cell="A2")
    assert (table.view["turn"], p4.you.get("locked"), p5.you.get("locked")) == ("p4", None, "A5")
    assert p5.refused("lock", cell="A2") == "cell_taken"
    p4.act("guess", cell="A4")
    assert (table.view["phase"], placed(table)[-1]) == ("cue2", ("p5", "A5"))


def test_a_lock_can_be_changed_and_taken_back(table):
    _, p2, p3, p4, _ = table.phones
    for phone, cell in ((p3, "A3"), (p3, "B3"), (p4, "A4"), (p4, None)):
        phone.act("lock", cell=cell)
    p2.act("guess", cell="A2")
    assert placed(table) == [("p2", "A2"), ("p3", "B3")]


def test_a_lock_that_crosses_with_the_turn_places_the_pawn_but_never_answers_the_next_cue(table):
    _, p2, p3, _, _ = table.phones
    step = table.view["step"]
    p2.act("guess", cell="A2")
    p3.act("lock", cell="A3", step=step)
    assert placed(table)[-1] == ("p3", "A3")
    assert p3.refused("lock", cell="B3") == table.giver.refused("lock", cell="B3")
    assert p3.refused("lock", cell="B3") == "no_turn_to_come"
    table.play_to("guess2")
    assert p3.refused("lock", cell="B3", step=step) == "stale"


@pytest.mark.parametrize("how", [{"type": "skip_turn"}, {"type": "remove", "player": "p2"}])
def test_the_pawn_drops_however_the_turn_comes_and_after_a_restart(hub, table, how):
    table.phones[2].act("lock", cell="A3")
    hub.restart()
    table.reconnect_all()
    table.tv.ok("act", **how)
    assert placed(table) == [("p3", "A3")]


def test_a_pawn_that_is_taken_back_does_not_drop_again(table):
    _, p2, p3, _, _ = table.phones
    p3.act("lock", cell="A3")
    p2.act("guess", cell="A2")
    table.tv.act("take_back")
    assert (placed(table), table.view["turn"]) == ([("p2", "A2")], "p3")


@pytest.mark.parametrize(("stands", "locked"), [(True, "A4"), (False, None)])
def test_a_lock_goes_with_the_cue_that_it_answers(table, stands, locked):
    table.phones[3].act("lock", cell="A4")
    table.phones[4].act("object")
    table.tv.act("rule", stands=stands)
    assert table.play_to("guess1").phones[3].you.get("locked") == locked


def test_no_pawn_drops_during_an_objection(table):
    table.phones[2].act("lock", cell="A3")
    table.phones[4].act("object")
    table.phones[1].act("leave")
    assert (placed(table), table.view["objection"]["by"]) == ([], "p5")


@pytest.mark.parametrize(
    "options", [{"all_at_once": True}, {"mode": "together"}, {"mode": "crowd"}]
)
def test_there_is_no_lock_where_nobody_waits_for_a_turn(hub, options):
    table = Table(hub, 5, **options).start().play_to("guess1")
    assert offered_to(table) == []
    assert table.phones[3].refused("lock", cell="A1") == "no_turn_to_come"
