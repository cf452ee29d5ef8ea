"""The second tap of a double tap never lands on the next screen."""

import pytest
from playwright.sync_api import expect

from tests.support.process import until
from tests.support.table import Table

# Counts the taps that reach a control, so that a test does not depend on what lies where.
COUNT_PRESSES = """
window.presses = 0;
addEventListener("click", ({ target }) => { presses += !!target.closest("button, a"); });
"""


def presses_from_double_tap(phone, name):
    phone.page.evaluate("presses = 0")
    phone.double_tap(name)
    return phone.page.evaluate("presses")


def test_allow_does_not_approve_the_next_request_unseen(guests, real_hub, table):
    captain = guests.phone_of(table, table.phones[0])
    for name in ("Budi", "Chloe"):
        real_hub.connect().ok("claim", room=table.room, name=name)
    expect(captain.page.locator(".claim")).to_have_count(2)
    captain.double_tap("Allow")
    assert [claim["player"] for claim in table.view["claims"]] == ["p3"]


def test_i_am_does_not_place_a_pawn(guests, table):
    phone = guests.phone_of(table, table.phones[1], shared_with=[table.phones[2]])
    phone.tap("I am Budi")
    phone.touch("C3")
    phone.page.reload()
    phone.double_tap("I am Budi")
    expect(phone.page.locator(".chosen b")).to_have_text("C3")
    assert table.view["pawns"] == []


def test_each_of_the_givers_buttons_is_pressed_once_and_the_colour_stays_hidden(guests, real_hub):
    table = Table(real_hub)
    phone = guests.phone_of(table, table.phones[0], script=COUNT_PRESSES)
    assert presses_from_double_tap(phone, "Start the game") == 1
    assert table.view["phase"] == "lobby"
    phone.page.get_by_role("dialog").get_by_role("button", name="Sari").tap()
    phone.page.locator(".card button").first.tap()
    for name in ("Hide", "Use this colour", "I said it"):
        assert presses_from_double_tap(phone, name) == 1, name
        expect(phone.page.locator(".cover")).to_be_visible()
    real_hub.catch_up()
    table.play_to("cue2")
    phone.page.get_by_label("Your cue").fill("banana")
    assert presses_from_double_tap(phone, "Send") == 1
    phone.tap("Menu")
    assert presses_from_double_tap(phone, "Skip Dewi") == 1
    expect(phone.page.get_by_role("dialog")).to_be_hidden()


def test_a_control_that_a_closing_sheet_uncovers_is_guarded_too(guests, table):
    phone = guests.phone_of(table, table.phones[1], script=COUNT_PRESSES)
    phone.tap("Menu")
    assert presses_from_double_tap(phone, "Close") == 1


def test_a_second_press_of_ok_does_not_confirm_what_the_first_asked(guests, table):
    tv = guests.tv_of(table)
    tv.get_by_role("button", name="Menu").click()
    tv.get_by_role("button", name="End the game").focus()
    tv.keyboard.press("Enter")
    tv.keyboard.press("Enter")
    expect(tv.locator("button.sure:not([data-fresh])")).to_be_visible()
    assert table.view["phase"] == "guess1"
    tv.keyboard.press("Enter")
    until(lambda: table.view["phase"] == "over")


@pytest.mark.parametrize(("typed", "warned"), [("", False), ("ripe mango", True)])
def test_skip_and_score_asks_first(guests, table, typed, warned):
    phone = guests.phone_of(table, table.play_to("cue2").giver)
    phone.page.get_by_label("Your cue").fill(typed)
    phone.double_tap("Skip and score")
    assert table.view["phase"] == "cue2"
    assert ("Your cue is not sent" in phone.page.locator("button.sure").inner_text()) is warned


def test_deliberate_quick_taps_on_one_control_all_count(guests, table):
    phone = guests.phone_of(table, table.mover)
    phone.touch("H15")
    phone.double_tap("One cell left", gap=120)
    expect(phone.page.locator(".chosen b")).to_have_text("H13")
