"""The host's screens, and what they can do about intruders."""

import pytest
from msgspec.structs import replace

from huecue import limits
from tests.support.houses import approved_screen, laptop_table
from tests.support.table import Table


def has_lost_its_powers(table, screen):
    greeting = table.hub.connect().send("watch", {"room": table.room, "token": screen.token})
    return not screen.open and greeting["error"]["code"] == "bad_token"


def test_the_first_host_sees_the_others_and_can_end_their_powers(hub):
    table = Table(hub)
    assert hub.connect().ok("watch", room=table.room, token=table.tv.token)["host"]
    rogue, television = approved_screen(table, table.phones[0]), approved_screen(table, table.tv)
    hosts = table.view["hosts"]
    assert [(h["code"], h["approved_by"]) for h in hosts] == [
        (rogue.code, "p1"),
        (television.code, None),
    ]
    assert rogue.refused("end_host", host=hosts[1]["id"]) == "first_host_only"
    table.tv.act("end_host", host=hosts[0]["id"])
    assert has_lost_its_powers(table, rogue)
    assert table.tv.refused("end_host", host=hosts[0]["id"]) == "no_such_host"
    assert (table.view["hosts"], television.open) == (hosts[1:], True)


@pytest.mark.parametrize("how", ["remove", "end_host"])
def test_powers_end_with_whoever_approved_them_however_many_hands_they_passed(hub, how):
    table = Table(hub)
    television, rogues = approved_screen(table, table.tv), [approved_screen(table, table.phones[0])]
    for _ in range(2):
        rogues.append(approved_screen(table, rogues[-1]))
    table.tv.act(how, player="p1", host=table.view["hosts"][1]["id"])
    assert all(has_lost_its_powers(table, rogue) for rogue in rogues)
    television.act("add_bot")


def test_a_television_keeps_its_powers_when_the_captain_who_approved_it_goes_home(hub):
    table = Table(hub)
    television = approved_screen(table, table.phones[0])
    table.phones[0].act("leave")
    television.act("start")


def test_one_host_too_many_ends_the_oldest_but_the_first(hub):
    table = Table(hub)
    screens = [approved_screen(table, table.tv) for _ in range(limits.HOST_SCREENS_PER_ROOM)]
    assert has_lost_its_powers(table, screens[0])
    assert all(screen.open for screen in (table.tv, *screens[1:]))


def test_a_host_that_was_stored_without_its_approval_is_listed_and_can_be_ended(hub):
    table = Table(hub)
    television = approved_screen(table, table.phones[0])
    hub.service.hub.change(table.room, lambda room: replace(room, approvals=()))
    hub.restart()
    table.reconnect_all()
    token, television = television.token, hub.connect()
    television.token = token
    television.ok("watch", room=table.room, token=token)
    (host,) = table.view["hosts"]
    assert (host["code"], host["approved_by"]) == ("", None)
    table.tv.act("end_host", host=host["id"])
    assert has_lost_its_powers(table, television)


@pytest.mark.parametrize("kind", ["host_leaves", "eject_watchers", "end_host"])
def test_the_captain_lacks_the_hosts_own_powers(hub, kind):
    assert Table(hub).phones[0].refused(kind, host=1) == "host_only"


def test_the_phones_know_that_the_host_has_left_until_a_host_watches_again(hub):
    table = Table(hub)
    table.tv.act("host_leaves")
    new_room = table.tv.ok("create")["room"]
    hub.connect().ok("watch", room=table.room)
    assert table.phones[0].view["host_left"]
    assert new_room not in str(table.phones[0].views)
    table.tv.ok("watch", room=table.room, token=table.tv.token)
    assert not table.phones[0].view["host_left"]


def test_ejecting_hangs_up_on_exactly_those_with_no_good_token(hub):
    table, stranger, second_screen = Table(hub), hub.connect(), hub.connect()
    stranger.ok("watch", room=table.room)
    second_screen.ok("watch", room=table.room, token=table.phones[0].token)
    fan = table.join("Fan", only_watch=True)
    leaver, replaced = table.phones[1:3]
    leaver.act("leave")
    table.tv.act("answer_claim", claim=table.claim(name="Chloe")[1], approve=True)
    table.tv.act("eject_watchers")
    assert not any(screen.open for screen in (stranger, leaver, replaced))
    assert all(screen.open for screen in (table.tv, table.phones[0], second_screen, fan))

    stranger.reopen().ok("watch", room=table.room)
    table.tv.act("set_options", options={"locked": True})
    assert stranger.open
    table.tv.act("eject_watchers")
    assert stranger.reopen().error("watch", room=table.room) == "room_locked"


def test_a_removed_player_stops_watching_on_every_screen(hub):
    table, second_screen = Table(hub), hub.connect()
    second_screen.ok("watch", room=table.room, token=table.phones[3].token)
    table.tv.act("remove", player="p4")
    table.start()
    assert second_screen.view["phase"] == "lobby"


def test_the_party_stays_while_another_screen_hosts_it(hub):
    table = laptop_table(hub)
    television = approved_screen(table, table.tv)
    table.tv.act("host_leaves")
    assert not table.phones[0].view["host_left"]
    assert len(hub.service.entrance.rooms_on_hub_machine()) == 1
    television.act("host_leaves")
    assert table.phones[0].view["host_left"]
    assert hub.service.entrance.rooms_on_hub_machine() == []


def test_neither_a_second_tab_nor_a_television_that_is_off_keeps_the_party(hub):
    table = laptop_table(hub)
    approved_screen(table, table.tv).close()
    hub.connect().ok("watch", room=table.room, token=table.tv.token)
    table.tv.act("host_leaves")
    assert table.phones[0].view["host_left"]
    assert hub.service.entrance.rooms_on_hub_machine() == []


def test_only_the_host_switches_the_family_filter_off_and_the_captain_may_switch_it_on(hub):
    table, off = Table(hub), {"family_filter": False}
    captain = table.phones[0]
    second_tab = approved_screen(table, captain)
    assert captain.refused("set_options", options=off) == "host_only"
    for screen in (second_tab, approved_screen(table, second_tab)):
        assert screen.refused("set_options", options=off) == "first_host_only"
    for screen in (table.tv, approved_screen(table, table.tv)):
        screen.act("set_options", options=off)
        assert not table.view["options"]["family_filter"]
        captain.act("set_options", options={"family_filter": True})


def test_a_room_is_stale_six_hours_after_a_person_last_used_it(hub):
    table = laptop_table(hub, 0)
    assert table.view["stale_at"] is None
    table.join("Sari")
    assert table.view["stale_at"] == hub.now + 6 * limits.HOUR
    table.tv.act("set_options", options={"mode": "together", "turn_seconds": 30})
    table.tv.act("add_bot")
    hub.wait(10)
    table.tv.act("start", first_giver="p2")
    stale_at = hub.now + 6 * limits.HOUR

    hub.restart(after=20 * 3600)
    table.reconnect_all()
    table.phones[0].act("set_language", language="es")
    step = table.view["step"]
    hub.wait(60)
    assert table.view["step"] > step  # the computer and the timer have played on
    assert table.view["stale_at"] == stale_at
    assert hub.service.entrance.rooms_on_hub_machine() == []
    table.tv.act("resume")
    assert table.view["stale_at"] == hub.now + 6 * limits.HOUR
    assert len(hub.service.entrance.rooms_on_hub_machine()) == 1
