import pytest

from tests.support.table import Table


@pytest.fixture
def table(hub):
    return Table(hub, turn_seconds=30).start()


def test_there_is_no_timer_unless_someone_asks_for_one(hub):
    assert Table(hub).start().view["deadline"] is None


@pytest.mark.parametrize(
    ("phase", "then", "waiting"),
    [
        ("pick", "pick", "p2"),
        ("cue1", "pick", "p2"),
        ("guess1", "guess1", "p3"),
        ("cue2", "reveal", "p1"),
    ],
)
def test_when_time_is_up_the_game_goes_on_without_that_move(hub, table, phase, then, waiting):
    step = table.play_to(phase).view["step"]
    assert table.view["deadline"] == table.view["now"] + 30_000
    hub.wait(29.5)
    assert table.view["step"] == step
    hub.wait(1)
    assert (table.view["phase"], table.view["waiting"]) == (then, [waiting])


def test_a_pause_keeps_the_time_that_was_left(hub, table):
    hub.wait(12)
    table.tv.act("pause")
    hub.wait(100)
    hub.restart()
    table.reconnect_all()
    assert table.view["deadline"] is None
    table.tv.act("resume")
    assert table.view["deadline"] == hub.now + 18_000


def test_a_timer_survives_a_restart(hub, table):
    deadline = table.view["deadline"]
    hub.restart(after=10)
    table.reconnect_all()
    hub.wait(19)
    assert (table.view["deadline"], table.view["round"]) == (deadline, 1)
    hub.wait(2)
    assert table.view["round"] == 2


@pytest.mark.parametrize("gap", ["restart", "closed lid"])
def test_time_in_which_the_hub_was_not_running_costs_nobody_a_turn(hub, table, gap):
    if gap == "restart":
        hub.restart(after=3600)
        table.reconnect_all()
    else:
        hub.now += 3600_000
    hub.wait(9)
    assert table.view["round"] == 1
    hub.wait(2)
    assert table.view["round"] == 2


def test_no_timer_runs_out_while_only_the_tv_is_there(hub, table):
    for phone in table.phones:
        phone.close()
    hub.wait(600)
    assert table.view["round"] == 1


def test_phones_left_on_the_table_lose_one_round_and_then_the_game_pauses(hub, table):
    hub.wait(600)
    assert (table.view["round"], table.view["paused"]) == (2, True)
    table.phones[0].act("resume")
    assert table.view["deadline"] == hub.now + 30_000


def test_a_reveal_waits_for_a_person(hub, table):
    table.play_to("guess1")
    hub.wait(600)
    assert (table.view["round"], table.view["phase"]) == (1, "reveal")


def test_a_clock_that_was_set_back_during_a_restart_lengthens_no_wait(hub):
    table = Table(hub, turn_seconds=5).start()
    table.tv.act("pass_giver")
    table.claim(name="Budi")
    hub.restart(after=-3600)
    table.reconnect_all()
    first = table.tv.views[0]
    assert (first["since"], first["deadline"]) == (hub.now, hub.now + 5000)
    assert first["news"][-1]["at"] == hub.now
    hub.wait(5)
    assert table.view["round"] == 3
    hub.wait(180, tick=1000)
    assert table.view["claims"] == []


def test_computers_play_on_after_the_clock_was_set_back(hub):
    table = Table(hub, 2)
    table.tv.act("add_bot")
    table.tv.act("start", first_giver="p3")
    hub.restart(after=-3600)
    table.reconnect_all()
    hub.wait(4)
    assert table.view["phase"] == "cue1"
