"""A test can seed a real hub's play and move its clock, and cannot foresee its secrets."""

from tests.support.table import Table


def first_card(hub):
    table = Table(hub, 3).start()
    return table.giver.view["you"]["card"], table


def test_a_seed_repeats_the_play_and_none_of_the_secrets(shared_hub):
    (card, table), (again, other) = first_card(shared_hub), first_card(shared_hub)
    assert card == again
    assert table.tv.token != other.tv.token
    shared_hub.seed(2)
    assert first_card(shared_hub)[0] != card


def test_a_skip_runs_out_a_timer(shared_hub):
    table = Table(shared_hub, 3, turn_seconds=600).start()
    shared_hub.skip(300)
    assert table.view["round"] == 1
    shared_hub.skip(301)
    assert table.view["round"] == 2
