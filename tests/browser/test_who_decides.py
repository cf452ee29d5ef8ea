"""A guest cannot undo what the host has decided."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import click
from tests.support.table import Table


@pytest.mark.parametrize("phone_is_locked", [False, True])
def test_a_guest_who_was_renamed_and_removed_can_only_ask(guests, real_hub, phone_is_locked):
    table = Table(real_hub, 2)
    tv, phone = guests.tv_of(table), guests.phone(table.room, "Kim")
    address = phone.page.url
    if phone_is_locked:
        phone.page.goto("about:blank")
    table.tv.act("rename", player="p3", name="Kimberly")
    table.tv.act("remove", player="p3")
    for _ in range(2):
        phone.page.goto(address)
        expect(phone.page.get_by_text("The captain or the host removed Kim")).to_be_visible()
        expect(phone.page.locator("#name")).to_be_hidden()

    for answer in ("Refuse", "Allow"):
        phone.tap("Ask to come back")
        expect(tv.locator(".claim")).to_contain_text("Kimberly was removed, and asks to come back.")
        click(tv, answer)
        expect(tv.locator(".claim")).to_be_hidden()
    expect(phone.page.locator("header")).to_contain_text("Kimberly")
    phone.menu()
    phone.tap_twice("Leave the game")
    expect(phone.page.locator("#name")).to_have_value("Kimberly")


def test_a_guest_who_was_renamed_and_leaves_comes_back_with_their_points(guests, real_hub):
    table = Table(real_hub, 3)
    phone = guests.phone(table.room, "Kim")
    table.start().play_to("guess1")
    table.move()
    table.move()
    phone.guess(table.giver.you["target"])
    expect(phone.page.locator("[data-phase=cue2]")).to_be_visible()
    table.giver.act("skip_cue")
    table.move()
    table.tv.act("rename", player="p4", name="Kimberly")
    expect(phone.page.locator("header")).to_contain_text("Kimberly")
    phone.menu()
    phone.tap_twice("Leave the game")
    expect(phone.page.locator("#name")).to_have_value("Kimberly")
    phone.tap("Join")
    expect(phone.page.locator("header")).to_contain_text("Kimberly")
    real_hub.catch_up()
    back = [p for p in table.view["players"] + table.view["others"] if p["name"].startswith("Kim")]
    assert [(player["id"], player["score"]) for player in back] == [("p4", 3)]


def test_a_child_who_is_removed_does_not_shut_out_the_phones_owner(guests, real_hub):
    table = Table(real_hub, 1)
    phone = guests.phone(table.room, "Kim")
    phone.tap("Add a player to this phone")
    phone.type_name("Lu")
    expect(phone.page.locator(".guests li")).to_have_count(3)
    table.tv.act("rename", player="p3", name="Lulu")
    table.tv.act("remove", player="p3")
    expect(phone.page.locator(".guests li")).to_have_count(2)
    phone.tap("Add a player to this phone")
    phone.type_name("Lu")
    expect(phone.page.get_by_text("Lulu was removed from this room")).to_be_visible()
    phone.tap("Cancel")
    phone.menu()
    phone.tap_twice("Leave the game")
    expect(phone.page.locator("#name")).to_have_value("Kim")


def test_the_family_filter_is_switched_off_on_the_hosts_phone_alone(guests, real_hub):
    table = Table(real_hub, 1)
    captain = guests.phone_of(table, table.phones[0])
    host = guests.phone(f"{guests.url}/play", "Kim")
    for phone in (captain, host):
        phone.tap("Settings")
    expect(captain.page.get_by_role("switch", name="Family filter")).to_be_disabled()
    host.page.get_by_text("Family filter").tap()
    expect(host.page.get_by_role("switch", name="Family filter")).not_to_be_checked()
