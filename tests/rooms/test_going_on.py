"""A reveal waits for somebody who is there, and stands still during a pause."""

import pytest

from tests.support.table import Table


def at_reveal(hub, guests=4, **options):
    """p1 is the captain, and p2 the giver."""
    table = Table(hub, guests, **options)
    table.tv.act("start", first_giver="p2")
    return table.play_to("reveal")


@pytest.mark.parametrize(("guests", "mode"), [(4, "classic"), (4, "together"), (20, "crowd")])
def test_whoever_is_asked_to_go_on_is_there(hub, guests, mode):
    table = at_reveal(hub, guests, mode=mode, no_tv=True)
    since = table.view["since"]
    for leaver, asked in (("p2", "p1"), ("p1", "p3"), ("p3", "p4")):
        assert table.phones[-1].view["waiting"] == [leaver]
        table.phone(leaver).close()
        hub.wait(4)
        assert "next" in table.phone(asked).view["actions"]
    assert (table.view["since"], table.view["captain"]) == (since, "p1")
    table.phone("p4").act("next")
    assert (table.view["round"], table.view["phase"]) == (2, "pick")


def test_a_giver_who_comes_back_can_still_go_on_and_the_stand_in_lasts_one_reveal(hub):
    table = at_reveal(hub)
    away = table.phones[:2]
    for phone in away:
        phone.close()
    hub.wait(4)
    assert table.view["waiting"] == ["p3"]
    [_, giver] = map(table.come_back, away)
    giver.act("next")
    table.finish_round()
    assert table.play_to("reveal").view["waiting"] == ["p4"]
    assert table.phone("p3").refused("next") == "not_allowed"


def test_a_show_goes_on_after_a_pause_from_where_it_was(hub):
    table = at_reveal(hub)
    hub.wait(2)
    for _ in range(2):
        table.tv.act("pause")
        hub.wait(20)
        table.tv.act("set_options", options={"reactions": False})
        hub.restart()
        table.reconnect_all()
        assert table.view["paused_at"] - table.view["since"] == 2000
        table.tv.act("resume")
        assert (table.view["now"] - table.view["since"], table.view["paused_at"]) == (2000, None)


def test_a_reveal_that_begins_during_a_pause_waits_at_its_start(hub):
    table = Table(hub).start().play_to("cue2")
    table.tv.act("pause")
    hub.wait(5)
    table.tv.act("skip_turn")
    hub.wait(5)
    table.tv.act("resume")
    assert (table.view["phase"], table.view["since"]) == ("reveal", table.view["now"])
