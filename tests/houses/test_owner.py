"""Who may read a house, and who may change it."""

import json
from http.client import HTTPConnection

import pytest

from huecue.web import peers
from tests.support.houses import (
    approved_screen,
    at_laptop,
    cues_in,
    laptop_table,
    listed,
    our_table,
    players_in,
    win,
)
from tests.support.process import until
from tests.support.table import Table

EDITS = {
    "remove_game": {"game": "any"},
    "remove_player": {"name": "Budi"},
    "strike_cue": {"game": "any", "round": 0, "cue": 1},
    "merge_players": {"person": "a", "into": "b"},
    "forget_house": {},
    "house_secret": {},
    "switch_house": {"name": "Office"},
}


@pytest.fixture
def table(hub):
    """At the laptop. Last week Zebedee gave "honeymoon", and tonight Sari has given "moss"."""
    earlier = laptop_table(hub)
    earlier.join("Zebedee")
    win(earlier, "Chloe", cue="honeymoon", giver="Zebedee")
    hub.now += 7 * 24 * 3_600_000
    table = laptop_table(hub)
    win(table, cue="moss")
    return table


def refusals(screen):
    return {screen.error(event, **message) for event, message in EDITS.items()}


def assert_sees_only_tonight(screen, table):
    assert screen.view["house_powers"] == ["tonight"]
    assert screen.view["house"]["champion"]["person"]["name"] == "Budi"
    assert (cues_in(screen), len(listed(screen))) == (["moss"], 1)
    assert players_in(screen) == [("Budi", 1, 1), ("Chloe", 1, 0), ("Sari", 1, 0)]
    tonight, last_week = (game["game"] for game in listed(table.tv))
    screen.ok("book_game", game=tonight)
    assert screen.error("book_game", game=last_week) == "no_such_game"
    assert "Zebedee" not in str([listed(screen, "book_misses"), listed(screen, "book_pairs")])


def test_a_guest_sees_the_honours_and_tonights_games(hub, table):
    far = hub.connect("203.0.113.9", **{peers.SHARED_ROOM: table.room}).join(table.room, name="Far")
    for guest in (table.phones[0], far):
        assert_sees_only_tonight(guest, table)
        assert refusals(guest) == {"host_only"}
    hub.now += 6 * 3_600_000
    assert listed(table.phones[0]) == []


def test_a_second_tab_that_the_captain_allowed_is_no_more_than_a_guest(table):
    second_tab = approved_screen(table, table.phones[0])
    for screen in (second_tab, approved_screen(table, second_tab)):
        assert_sees_only_tonight(screen, table)
        assert refusals(screen) == {"owner_only"}


def test_a_screen_that_the_owner_allowed_reads_and_cannot_pass_that_on(hub, table):
    television = approved_screen(table, table.tv)
    hub.restart()
    table.reconnect_all()
    again = hub.connect()
    again.ok("watch", room=table.room, token=television.token)
    assert (again.view["house_powers"], cues_in(again)) == (["read"], ["honeymoon", "moss"])
    assert refusals(again) == {"owner_only"}
    assert_sees_only_tonight(approved_screen(table, again), table)


def test_a_watcher_and_a_leaver_have_no_book(hub, table):
    watcher, leaver = at_laptop(hub), table.phones[2]
    watcher.ok("watch", room=table.room)
    leaver.act("leave")
    for screen in (watcher, leaver):
        assert (screen.view["house_powers"], screen.error("book_cues")) == ([], "not_a_player")
    assert hub.connect().error("book_cues") == "not_in_room"


@pytest.mark.parametrize("through_tunnel", [False, True])
def test_the_laptops_token_changes_nothing_from_elsewhere(hub, table, through_tunnel):
    far = hub.connect(**({peers.SHARED_ROOM: table.room} if through_tunnel else {}))
    far.ok("watch", room=table.room, token=table.tv.token)
    assert refusals(far) == {"not_hub_machine"}


def test_the_laptop_owns_the_house_in_a_room_that_a_phone_opened(hub):
    table = Table(hub, 3, create={"prefer_shared_house": True})
    assert refusals(table.tv) == {"owner_only"}
    laptop = approved_screen(table, table.tv, at_laptop(hub))
    assert laptop.view["house_powers"] == ["read", "edit", "switch"]


def test_the_secret_of_the_hubs_house_makes_an_owner_in_any_room(hub, table):
    secret, parent = table.tv.ok("house_secret")["house"], table.phones[1]
    for wrong in ("shared.", f"{secret}0", "shared", "our secret", None):
        assert parent.ok("unlock_house", house=wrong)["owner"] is False
    assert parent.ok("unlock_house", house=secret)["owner"]
    assert (parent.view["house_powers"], len(cues_in(parent))) == (["read", "edit"], 2)
    assert table.phones[0].view["house_powers"] == ["tonight"]

    hub.restart()
    own = Table(hub, 0, create={"house": secret, "prefer_shared_house": True})
    assert (own.view["house"]["games"], own.view["house_powers"]) == (2, ["read", "edit"])
    assert own.tv.error("switch_house", name="Office") == "not_hub_machine"
    own.tv.ok("forget_house")
    assert laptop_table(hub).view["house"]["games"] == 0
    assert laptop_table(hub).tv.ok("house_secret")["house"] == secret


def test_each_of_the_hubs_houses_has_a_secret_of_its_own(hub, table):
    office = laptop_table(hub, house_name="Office")
    secret, colleague = office.tv.ok("house_secret")["house"], office.phones[0]
    assert table.phones[0].ok("unlock_house", house=secret)["owner"] is False
    assert Table(hub, create={"house": secret}).view["house"]["name"] == "Office"
    assert colleague.ok("unlock_house", house=secret)["owner"]
    office.tv.ok("switch_house", name=None)
    assert colleague.view["house_powers"] == ["tonight"]


def test_a_browsers_own_secret_unlocks_its_house_and_is_not_given_out(hub):
    table = our_table(hub)
    assert table.tv.ok("house_secret")["house"] is None
    assert table.phones[0].ok("unlock_house", house="our secret")["owner"]
    television = approved_screen(table, table.phones[0])
    assert television.view["house_powers"] == ["read"]


def test_the_hub_prints_its_owners_link_unless_it_is_public(shared_hub, public_hub):
    hub, public = shared_hub, public_hub
    until(lambda: "Ctrl-C" in hub.log and "Ctrl-C" in public.log)
    [link] = [line.split()[-1] for line in hub.log.splitlines() if "#house=" in line]
    secret = Table(hub, 0, create={}).tv.ok("house_secret")["house"]
    assert (link, "#house" in public.log) == (f"{hub.url}/#house={secret}", False)


def keep_secrets(hub, secrets, **headers):
    connection = HTTPConnection("127.0.0.1", hub.port, timeout=30)
    headers.setdefault("Content-Type", "application/json")
    connection.request("POST", "/api/house-secret", json.dumps(secrets), headers)
    response = connection.getresponse()
    answer = json.load(response), response.headers.get_all("Set-Cookie", [])
    connection.close()
    return answer


@pytest.mark.parametrize("linked", [None, "theirs"])
def test_a_public_hub_keeps_the_secrets_in_cookies_that_no_other_site_can_set(public_hub, linked):
    hub, sent = public_hub, {"house": "ours; é", "linked": linked}
    answer, cookies = keep_secrets(hub, sent)
    for part in ("HttpOnly", "Secure", "SameSite=Strict", "Max-Age="):
        assert [part in cookie for cookie in cookies] == [True, True]
    jar = "; ".join(cookie.partition("; Expires")[0] for cookie in cookies)
    assert answer == keep_secrets(hub, {}, Cookie=jar)[0] == sent
    assert keep_secrets(hub, {})[0] != keep_secrets(hub, {})[0]
    assert keep_secrets(hub, sent, **{"Content-Type": "text/plain"})[1] == []


def test_a_hub_at_home_sets_no_cookie(shared_hub):
    assert keep_secrets(shared_hub, {"house": "ours"}) == ({"house": "ours", "linked": None}, [])
