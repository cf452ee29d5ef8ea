"""Houses that the hub stored in format 2 open whole. The fixtures are never regenerated.

In the usual house Thúy won, then Thủy, and then a rude name with a rude cue while the filter was
off. A fourth game was stopped at 0-0-0. After that the code was hidden and the filter switched off.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from huecue.houses import limits
from huecue.stores.sqlite import FILE_NAME
from tests.support.houses import at_laptop, cues_in, laptop_table, listed, players_in
from tests.support.local import LocalHub, LocalHubOnRedis

FIXTURES = Path(__file__).parent.parent / "fixtures"
SAVED = json.loads((FIXTURES / "format-2-houses.json").read_text(encoding="utf-8"))


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.outside)])
def hub(request, tmp_path):
    if request.param == "sqlite":
        shutil.copy(FIXTURES / "format-2-houses.sqlite3", tmp_path / FILE_NAME)
        local = LocalHub(tmp_path)
    else:
        redis = request.getfixturevalue("redis_server")
        commands = (FIXTURES / "format-2-houses.redis.json").read_text(encoding="utf-8")
        for command in json.loads(commands):
            redis.client.execute_command(*command)
        local = LocalHubOnRedis(tmp_path, redis.url)
    local.now = SAVED["now"]
    local.wait(0.25)
    with closing(local.store):
        yield local


def host_of(hub, room, screen=None):
    screen = screen or at_laptop(hub)
    screen.ok("watch", room=SAVED[room]["room"], token=SAVED[room]["host"])
    return screen


def test_every_game_reads_as_it_did_but_the_stopped_one_has_no_winner(hub):
    host = host_of(hub, "ended")
    games = [host.ok("book_game", game=game["game"])["game"] for game in listed(host)]
    assert [game.pop("ended_early") for game in games] == [True, False, False, False]
    assert [game.pop("teams") for game in games] == [[]] * 4
    assert {round_.pop("lead_cue") for game in games for round_ in game["recap"]} <= {1, 2}
    assert games == [SAVED["games"][0] | {"winner": None, "tie_break": None}, *SAVED["games"][1:]]
    assert (host.view["phase"], host.view["house_powers"]) == ("over", ["read", "edit", "switch"])
    host.act("to_lobby")
    assert host.view["house"]["games"] == 4


@pytest.mark.parametrize("is_large", [False, True])
def test_the_honours_are_made_true_and_the_filter_holds(hub, monkeypatch, is_large):
    monkeypatch.setattr(limits, "QUICK_RECOUNT", 0 if is_large else 100)
    table = laptop_table(hub, 0)
    if is_large:
        hub.wait(1)
    champion = table.view["house"]["champion"]
    assert (champion["person"]["name"], champion["streak"], table.view["house"]["games"]) == (
        "",
        1,
        4,
    )
    assert "shit" not in str([table.tv.views, listed(table.tv), players_in(table.tv)]).lower()
    assert cues_in(table.tv) == ["honeymoon", "moss"]
    assert {("Thúy", 1, 1), ("Thủy", 3, 1)} <= set(players_in(table.tv))


def test_the_ways_the_language_and_a_chosen_pawn_carry_over_and_nothing_else(hub):
    table = laptop_table(hub, 0, language="id")
    table.join("Thủy")
    options, [player] = table.view["options"], table.view["players"]
    assert [options[name] for name in ("gentle", "turns", "language")] == [True, 1, "es"]
    assert (options["hide_code"], options["family_filter"]) == (False, True)
    assert (player["pawn"], player["face"]) == (8, 5)


def test_a_game_that_was_left_at_its_last_reveal_is_kept_in_its_named_house(hub):
    host_of(hub, "at_last_reveal").act("host_leaves")
    assert cues_in(laptop_table(hub, house_name="office").tv) == ["stapler", "toner"]


def test_a_browser_still_owns_its_house(hub):
    host = host_of(hub, "in_a_browsers_house", hub.connect())
    assert (host.view["house_powers"], cues_in(host)) == (["read", "edit"], ["banana"])
    assert host.view["house"]["outcome"]["streak"] == 1
