"""A phone loads the name field first, and the rest of its screens while the guest types."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, Phone
from tests.support.process import until
from tests.support.table import Table

ADD_A_SCRIPT = """new MutationObserver((_, observer) => {
  if (!document.head) return;
  observer.disconnect();
  document.head.prepend(document.createElement("script"));
}).observe(document, { subtree: true, childList: true });"""


def phone_without(guests, table, files, handle):
    """Its requests for these parts of the room's screens go to `handle`, and not to the hub."""
    page = guests.page(PHONE, has_touch=True, is_mobile=True)
    page.route(f"**/assets/{files}", handle)
    page.goto(f"{guests.url}/j/{table.room}")
    return Phone(page)


@pytest.mark.parametrize("files", ["room-*.js{,\\?*}", "room-*.css", "room-*.json"])
def test_a_phone_that_loses_a_part_of_its_screens_is_seated_and_fetches_it_again(
    guests, table, files
):
    phone = phone_without(guests, table, files, lambda route: route.abort())
    phone.type_name("Eko")
    until(lambda: "Eko" in [guest["name"] for guest in table.view["others"]])
    expect(phone.page.get_by_text("Still loading…")).to_be_visible()
    expect(phone.page.locator("header, .overview")).to_have_count(0)
    phone.page.unroute_all()
    expect(phone.page.locator(".picker")).to_be_visible()
    expect(phone.page.locator("header")).to_contain_text("Eko")


def test_a_phone_whose_script_never_comes_says_so_and_a_reload_mends_it(guests, real_hub):
    table, held = Table(real_hub, no_tv=True).start().play_to("guess1"), []

    def hold_the_first(route):
        held.append(route)
        if len(held) > 1:
            route.continue_()

    phone = phone_without(guests, table, "room-*.js", hold_the_first)
    phone.type_name("Eko")
    expect(phone.page.get_by_text("Still loading…")).to_be_visible()
    phone.tap("Reload")
    for part in (".picker", ".score-strip"):
        expect(phone.page.locator(part)).to_be_visible()
    expect(phone.page.locator("header")).to_contain_text("Eko")


def test_the_rest_of_the_screens_arrive_without_disturbing_the_name_field(guests, table):
    held = []
    page = phone_without(guests, table, "room-*", lambda route: held.append(route)).page
    field = page.locator("#name")
    field.press_sequentially("Ek")
    # Playwright runs the handler above only during a call, so each try makes one.
    until(lambda: page.title() and len(held) == 3)
    for route in held:
        route.continue_()
        route.request.response().finished()
    page.evaluate("async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) }")
    page.keyboard.type("o")
    expect(field).to_be_focused()
    expect(field).to_have_value("Eko")


def test_the_rest_arrives_although_an_extension_has_put_a_script_before_ours(guests, table):
    phone = guests.phone(table.room, "Eko", script=ADD_A_SCRIPT)
    expect(phone.page.locator(".picker")).to_be_visible()
