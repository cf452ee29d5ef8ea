"""A request for a seat, or to be the TV, reaches the right person and can be taken back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Phone, menu, told
from tests.support.process import until
from tests.support.table import Table


def answer(page, code, verdict):
    page.locator(".claim", has_text=code).get_by_role("button", name=verdict).click()


def test_of_two_phones_that_ask_for_one_seat_the_captain_allows_the_one_with_the_number(
    guests, table
):
    captain = guests.phone_of(table, table.phones[0])
    stranger, owner = guests.phone(table.room), guests.phone(table.room)
    codes = [stranger.ask_for_seat("Budi"), owner.ask_for_seat("Budi")]
    expect(captain.page.locator(".claim-code")).to_have_text(codes)
    answer(captain.page, codes[1], "Allow")
    expect(owner.prompt).to_contain_text("Your turn!")
    expect(stranger.page.get_by_text("The request was refused")).to_be_visible()


def test_cancel_and_back_withdraw_the_request_so_that_the_next_one_is_allowed(guests, table):
    tv, phone = guests.tv_of(table), guests.phone(table.room)
    for withdraw in (lambda: phone.tap("Cancel"), phone.page.go_back):
        phone.ask_for_seat("Budi")
        phone.page.wait_for_function("() => history.state")
        withdraw()
        expect(phone.page.locator("#name")).to_be_visible()
        expect(phone.page.locator(".problem")).to_have_count(0)
        expect(tv.locator(".claim")).to_have_count(0)
    answer(tv, phone.ask_for_seat("Budi"), "Allow")
    expect(phone.prompt).to_contain_text("Your turn!")


def test_a_captain_allows_a_request_made_on_their_own_phone(guests, table):
    phone = guests.phone_of(table, table.phones[0])
    phone.menu("Add a player to this phone")
    code = phone.ask_for_seat("Budi")
    phone.page.reload()
    answer(phone.page, code, "Allow")
    expect(phone.prompt).to_have_text("Pass the phone to Budi.")


def test_a_televisions_second_request_is_sent_although_its_first_was_refused_unseen(guests, table):
    laptop, address = guests.tv_of(table), f"/tv/{table.room}#host"
    television = guests.tv(address)
    expect(television.locator(".claim-code")).not_to_be_empty()
    television.goto(f"{guests.url}/healthz")
    laptop.get_by_role("button", name="Refuse").click()
    expect(laptop.locator(".claim")).to_have_count(0)
    television.goto(guests.url + address)
    expect(television.locator(".claim-code")).not_to_be_empty()
    answer(laptop, television.locator(".claim-code").inner_text(), "Allow")
    television.get_by_role("button", name="Menu").click()
    expect(television.get_by_role("button", name="Pause")).to_be_visible()


def test_a_television_can_cancel_its_request(guests, table):
    television = guests.tv(f"/tv/{table.room}#host")
    until(lambda: table.view["claims"])
    television.get_by_role("button", name="Cancel").click()
    until(lambda: not table.view["claims"])
    expect(television.locator(".claim, .notices p")).to_have_count(0)


def test_the_first_host_sees_who_else_has_the_controls_and_can_take_them_away(guests, real_hub):
    table = Table(real_hub)
    laptop, other = guests.tv_of(table), guests.tv(f"/tv/{table.room}#host")
    [claim] = until(lambda: table.view["claims"])
    table.phones[0].act("answer_claim", claim=claim["id"], approve=True)
    expect(other.get_by_role("button", name="Start the game")).to_be_visible()
    menu(laptop, "Settings", "The room", "Take the controls away")
    expect(laptop.locator(".people")).to_contain_text(f"Screen {claim['code']}Allowed by Sari")
    laptop.locator("button.sure").click()
    told(other, "controls were taken from this screen")
    expect(other.get_by_role("button", name="Start the game")).to_be_hidden()


def test_the_host_shuts_a_watcher_out_of_a_locked_room(guests, table):
    laptop, watcher = guests.tv_of(table), guests.tv(f"/tv/{table.room}")
    expect(watcher.locator(".field")).to_be_visible()
    table.tv.act("set_options", options={"locked": True})
    menu(laptop, "Settings", "The room", "Shut out screens")
    expect(watcher.get_by_role("status")).to_contain_text("Ask them to unlock it")


@pytest.mark.parametrize("typed", ["kim ", "Budi"])
def test_a_second_tab_never_wipes_the_seat_that_the_other_took(guests, real_hub, typed):
    first = guests.phone(Table(real_hub).room)
    expect(first.page.locator("#name")).to_be_visible()
    second = Phone(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.type_name("Kim")
    expect(second.page.locator("h1")).to_contain_text("Kim")
    first.type_name(typed)
    expect(first.page.locator("header h1" if typed != "Budi" else ".problem")).to_be_visible()
    second.page.reload()
    expect(second.page.locator("header h1")).to_contain_text("Kim")
