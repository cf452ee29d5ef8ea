"""Playing to the clock, in Party and in Crowd."""

import pytest

from tests.support.table import Table

USUAL = {"cue": 35, "guess": 12, "reveal": 10}  # seconds
QUICK = {"cue": 12, "guess": 4, "reveal": 7}
SLOW = {"cue": 58, "guess": 19, "reveal": 20}


def played(table, pace):
    """Plays to the end. Returns the minutes that it took, and the view at each step."""
    hub, began, views = table.hub, table.hub.now, []
    for _ in range(5000):
        if (view := table.view)["phase"] == "over":
            return (hub.now - began) / 60_000, views
        if not views or view["step"] > views[-1]["step"]:
            views.append(view)
        if (act := view["act"]) is None:
            hub.wait(pace.get(view["phase"].rstrip("12"), 0), tick=1000)
            table.guess_all() if view["phase"].startswith("guess") else table.move()
        elif view["waiting"]:
            seconds = pace["cue" if act["stage"] == "write" else "guess"]
            hub.wait((act["opens_at"] - hub.now) / 1000 + seconds, tick=1000)
            table.play_stage()
        else:
            hub.wait(0.5, tick=500)
    raise AssertionError("the game did not end")


@pytest.mark.parametrize(
    ("players", "minutes", "pace"), [(3, 10, QUICK), (4, 30, USUAL), (8, 20, SLOW)]
)
def test_party_fills_its_minutes_and_says_which_act_is_the_last(hub, players, minutes, pace):
    table = Table(hub, players, mode="party", minutes=minutes).start()
    taken, views = played(table, pace)
    assert minutes - 2 <= taken <= minutes + 0.5
    *acts, final = {view["act"]["number"]: view["act"] for view in views}.values()
    assert [act["last"] for act in acts] == [False] * (len(acts) - 1) + [True]
    assert (final["net_points"], final["count"]) == ([12, 5, 3], None)
    assert {view["round_kind"] for view in views if view["round"] == view["rounds"]} == {"final"}


def test_the_shortest_party_still_has_quickfire_and_the_final(hub):
    table = Table(hub, 10, mode="party", minutes=5).start()
    assert table.view["act"]["last"]
    kinds = [past["round_kind"] for past in table.play_to("over").view["recap"]]
    assert kinds == ["quickfire"] * 10 + ["final"]


@pytest.mark.parametrize(("minutes", "pace"), [(5, USUAL), (20, QUICK), (20, SLOW)])
def test_a_crowd_fills_its_minutes_and_says_which_round_is_the_last(hub, minutes, pace):
    table = Table(hub, 4, mode="crowd", minutes=minutes).start()
    taken, views = played(table, pace)
    rounds = table.view["round"]
    assert minutes - max(2, taken / rounds) <= taken <= minutes + 0.5
    flagged = [(view["round"], view["phase"]) for view in views if view["round"] == view["rounds"]]
    assert (flagged[0], flagged[-1]) == ((rounds, "pick"), (rounds, "reveal"))


@pytest.mark.parametrize("mode", ["party", "crowd"])
def test_neither_a_pause_nor_a_hub_that_is_off_uses_up_the_minutes(hub, mode):
    table = Table(hub, 4, mode=mode, minutes=15).start()
    table.tv.act("pause")
    hub.now += 3_600_000
    table.tv.act("resume")
    table.play_to("reveal")
    hub.restart(after=3600)
    table.reconnect_all()
    assert played(table, USUAL)[0] > 10


def test_the_lobby_gives_the_minutes_for_the_modes_that_use_them(hub):
    table = Table(hub, 6, minutes=30)
    minutes = {each["mode"]: each["minutes"] for each in table.view["modes"]}
    assert minutes == {"classic": 28, "party": 30, "together": 10, "teams": 30, "crowd": 30}
    assert "minutes" in table.view["unused_options"]
    assert table.tv.refused("set_options", options={"minutes": 4}) == "bad_request"
    assert table.start().view["rounds"] == 12
    assert table.tv.refused("set_options", options={"minutes": 10}) == "option_fixed"


def test_the_lobbys_estimate_of_party_is_right_within_a_minute(hub):
    table = Table(hub, 6, mode="party")
    [estimate] = [each["minutes"] for each in table.view["modes"] if each["mode"] == "party"]
    assert played(table.start(), USUAL)[0] == pytest.approx(estimate, abs=1)
