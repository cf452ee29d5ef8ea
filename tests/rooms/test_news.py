"""Whatever changes the screens unasked comes with its reason."""

import pytest

from huecue import limits
from tests.support.table import Table


def told(table):
    return [(n["kind"], n["players"], n["cause"], n["by"]) for n in table.view["news"]]


def test_ordinary_play_is_no_news(hub):
    table = Table(hub)
    table.tv.act("set_options", options={"turns": 1})
    table.phones[1].act("rename", player="p2", name="Bo")
    table.start().tv.act("resume")
    assert table.play_to("over").view["news"] == []


@pytest.mark.parametrize(("cause", "by"), [("host", None), ("player", "Sari")])
@pytest.mark.parametrize(
    ("phase", "action", "fields", "kind", "players"),
    [
        ("pick", "skip_turn", {}, "passed_over", ["p2"]),
        ("guess1", "skip_turn", {}, "skipped", ["p3"]),
        ("cue2", "skip_turn", {}, "cue_skipped", ["p2"]),
        ("guess1", "pass_giver", {}, "passed_over", ["p2"]),
        ("cue2", "take_back", {}, "taken_back", ["p1"]),
        ("guess2", "take_back", {}, "taken_back_with_cue", ["p1"]),
        ("pick", "pause", {}, "paused", []),
        ("pick", "remove", {"player": "p4"}, "removed", ["p4"]),
        ("pick", "set_captain", {"player": "p4"}, "new_captain", ["p4"]),
        ("pick", "rename", {"player": "p4", "name": "Di"}, "renamed", ["p4"]),
        ("pick", "set_options", {"options": {"turn_seconds": 60}}, "options_changed", []),
        ("pick", "end", {}, "ended", []),
    ],
)
def test_a_power_says_whom_it_concerns_and_who_used_it(
    hub, cause, by, phase, action, fields, kind, players
):
    table = Table(hub)
    table.tv.act("start", first_giver="p2")
    table.play_to(phase)
    (table.tv if cause == "host" else table.phones[0]).act(action, **fields)
    assert told(table) == [(kind, players, cause, by)]


def test_second_thoughts_about_a_cue_are_news(hub):
    table = Table(hub).start().play_to("guess1")
    table.giver.act("fix_cue", text="banana")
    for stands in (False, True):
        table.play_to("guess1").phones[1].act("object")
        table.phones[2].act("rule", stands=stands)
    table.play_to("cue2").giver.act("skip_cue")
    assert told(table) == [
        ("cue_fixed", ["p1"], "player", "Sari"),
        ("cue_withdrawn", ["p1"], "player", "Chloe"),
        ("cue_stands", ["p1"], "player", "Chloe"),
        ("cue_skipped", ["p1"], "player", "Sari"),
    ]


def test_a_departure_is_followed_by_what_it_brought_about(hub):
    table = Table(hub, 5).start().play_to("guess1")
    table.phones[4].act("object")
    table.phones[4].act("leave")
    table.giver.act("leave")
    assert told(table) == [
        ("left", ["p5"], "player", "Eko"),
        ("objection_dropped", ["p5"], None, None),
        ("left", ["p1"], "player", "Sari"),
        ("passed_over", ["p1"], None, None),
        ("new_captain", ["p2"], None, None),
    ]


def test_what_time_does_is_put_down_to_the_timer(hub):
    table = Table(hub, turn_seconds=20).start()
    table.phones[0].close()
    hub.wait(91)
    table.tv.act("resume")
    table.play_to("guess1")
    hub.wait(20)
    assert told(table) == [
        ("passed_over", ["p1"], "timer", None),
        ("paused", [], "timer", None),
        ("new_captain", ["p2"], "timer", None),
        ("resumed", [], "host", None),
        ("skipped", ["p3"], "timer", None),
    ]


@pytest.mark.parametrize("last", ["guesses", "is skipped", "leaves"])
def test_each_clash_names_its_cell_and_keeper_once_the_pawns_show(hub, last):
    table = Table(hub, 6, all_at_once=True).start().play_to("guess1")
    for seat, cell in [(4, "B2"), (3, "A1"), (2, "B2"), (1, "A1")]:
        table.phones[seat].act("guess", cell=cell)
    assert table.view["news"] == []
    if last == "is skipped":
        table.tv.act("skip_turn")
    else:
        table.phones[5].act("guess" if last == "guesses" else "leave", cell="a1")
    table.phones[3].act("guess", cell="C3")
    table.tv.act("take_back")
    clashes = [(n["cell"], n["players"]) for n in table.view["news"] if n["kind"] == "clash"]
    assert clashes == [("A1", ["p2", "p4"] + ["p6"] * (last == "guesses")), ("B2", ["p3", "p5"])]
    assert table.view["news"][-1]["cell"] is None


def test_a_seat_that_moves_to_another_phone_is_news(hub):
    table = Table(hub)
    table.tv.act("answer_claim", claim=table.claim(name="Budi")[1], approve=True)
    assert told(table) == [("seat_moved", ["p2"], "host", None)]


def test_the_last_few_items_are_stored_with_the_names_of_their_day(hub):
    table = Table(hub)
    for number in range(10):
        table.tv.act("rename", player="p2", name=f"Name {number}")
    then = hub.now
    hub.restart()
    table.reconnect_all()
    news = table.view["news"]
    assert [item["id"] for item in news] == list(range(1, 11))[-limits.NEWS_KEPT :]
    assert (news[-2]["names"], news[-2]["at"]) == (["Name 7", "Name 8"], then)


def test_news_tells_its_game_and_round_and_a_new_mode_is_news_on_the_end_screen(hub):
    table = Table(hub)
    table.tv.act("set_options", options={"mode": "together"})
    table.start().play_to("cue2").giver.act("skip_cue")
    table.finish_round()
    table.tv.act("pass_giver")
    table.tv.act("end")
    table.tv.act("set_options", options={"reactions": False})
    table.tv.act("set_options", options={"mode": "crowd"})
    table.tv.act("rematch")
    table.tv.act("pause")
    assert [(n["kind"], n["game"], n["round"], n["mode"]) for n in table.view["news"]] == [
        ("cue_skipped", 1, 1, None),
        ("passed_over", 1, 3, None),
        ("ended", 1, 2, None),
        ("mode_changed", 1, 2, "crowd"),
        ("paused", 2, 1, None),
    ]
