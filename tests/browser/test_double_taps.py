"""The second tap of a double tap never lands on the next screen.

The page's clock is stopped, so the taps are 200 ms apart however slow the machine is.
"""

import pytest
from playwright.sync_api import expect

from tests.support.browser import click, middle_of, shows, skip_time, stop_clock
from tests.support.process import until
from tests.support.table import Table

# Records whether each click reached a control, so that a test does not depend on what lies where.
RECORD_CLICKS = """
window.clicks = [];
addEventListener("click", ({ target }) => clicks.push(!!target.closest("button, a")), true);
"""


def guarded_phone(guests, table, screen, **how):
    phone = guests.phone_of(table, screen, guarded=True, script=RECORD_CLICKS, **how)
    stop_clock(phone.page)
    return phone


def tap_deliberately(locator):
    expect(locator).to_be_visible()
    skip_time(locator.page, 2500)  # by then the guard has forgotten the last tap
    locator.tap()


def double_tap(phone, name, *, brings):
    """Taps a button, and the same spot again once the first tap `brings` this selector.

    Returns whether the second tap pressed anything.
    """
    page, button = phone.page, phone.button(name).first
    expect(button).to_be_enabled()
    button.scroll_into_view_if_needed()
    skip_time(page, 1000)
    spot = middle_of(button)
    page.evaluate("clicks = []")
    page.touchscreen.tap(**spot)
    expect(page.locator(brings)).to_be_visible()
    skip_time(page, 200)
    page.touchscreen.tap(**spot)
    # A disabled button takes a tap without any click, so this waits for frames and not for that.
    page.evaluate("async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) }")
    first, *second = page.evaluate("clicks")
    assert first
    return any(second)


def test_allow_does_not_approve_the_next_request_unseen(guests, table):
    captain = guarded_phone(guests, table, table.phones[0])
    for name in ("Budi", "Chloe"):
        table.claim(name=name)
    expect(captain.page.locator(".claim")).to_have_count(2)
    assert not double_tap(captain, "Allow", brings=".claim:only-child")
    until(lambda: [claim["player"] for claim in table.view["claims"]] == ["p3"])


def test_i_am_does_not_place_a_pawn(guests, table):
    phone = guarded_phone(guests, table, table.phones[1], shared_with=[table.phones[2]])
    tap_deliberately(phone.button("I am Budi"))
    skip_time(phone.page, 1000)
    phone.touch("C3")
    phone.page.reload()
    stop_clock(phone.page)
    assert not double_tap(phone, "I am Budi", brings=".actions .main:enabled:text('Place pawn')")
    expect(phone.page.locator(".chosen b")).to_have_text("C3")


def test_each_of_the_givers_buttons_is_pressed_once(guests, real_hub):
    table = Table(real_hub)
    phone = guarded_phone(guests, table, table.phones[0])
    page = phone.page
    assert not double_tap(phone, "Start the game", brings=".sheet")
    tap_deliberately(page.get_by_role("dialog").get_by_role("button", name="Sari"))
    assert not double_tap(phone, "Tap to turn your card over", brings=".card")
    tap_deliberately(page.locator(".card button").first)
    for name, brings in {"Use this colour": ".cue-form", "I said it": ".cues"}.items():
        assert not double_tap(phone, name, brings=brings), name
    real_hub.catch_up()
    table.play_to("cue2")
    page.get_by_label("Your cue").fill("banana")
    assert not double_tap(phone, "Send", brings=".cues")
    tap_deliberately(phone.button("Menu"))
    assert not double_tap(phone, "Skip Dewi", brings=".prompt :text('Chloe is guessing')")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_control_that_a_closing_sheet_uncovers_is_guarded_but_one_that_stays_is_not(
    guests, table
):
    phone = guarded_phone(guests, table, table.mover)
    tap_deliberately(phone.button("Menu"))
    assert not double_tap(phone, "Close", brings=".phone:not(:has(.sheet))")
    skip_time(phone.page, 1000)
    phone.touch("H15")
    assert double_tap(phone, "One cell left", brings=".chosen b:text('H14')")
    expect(phone.page.locator(".chosen b")).to_have_text("H13")


def test_skip_and_score_asks_first_and_warns_of_a_typed_cue(guests, table):
    phone = guarded_phone(guests, table, table.play_to("cue2").giver)
    question = phone.page.locator("button.sure")
    assert not double_tap(phone, "Skip and score", brings="button.sure")
    expect(question).to_have_text("Skip and scorePress again.")
    skip_time(phone.page, 1000)
    phone.page.get_by_label("Your cue").fill("ripe mango")
    assert not double_tap(phone, "Skip and score", brings="button.sure")
    expect(question).to_contain_text("Your cue is not sent")
    assert table.view["phase"] == "cue2"
    tap_deliberately(question)
    until(lambda: table.view["phase"] == "reveal")


def test_skipping_the_reveal_does_not_also_start_the_next_round(guests, table):
    phone = guarded_phone(guests, table, table.play_to("guess2").giver)
    table.play_to("reveal")
    assert not double_tap(phone, "Skip", brings=".result")
    assert (table.view["phase"], table.view["show_skipped"]) == ("reveal", True)
    tap_deliberately(phone.button("Next round"))
    until(lambda: table.view["round"] == 2)


@pytest.mark.parametrize("gap", [200, 1300])
def test_a_finger_that_keeps_reacting_places_no_pawn_until_it_has_rested(guests, table, gap):
    phone = guarded_phone(guests, table, table.play_to("cue2").phones[3])
    page = phone.page
    skip_time(page, 1000)
    phone.touch("P30")
    spots = [middle_of(phone.button(name)) for name in ("Throw a thumbs-up", "Throw some love")]

    def keep_tapping(times):
        for spot in spots * times:
            skip_time(page, gap)
            page.touchscreen.tap(**spot)

    keep_tapping(1)
    table.move()
    expect(phone.button("Place pawn")).to_be_enabled()
    page.evaluate("clicks = []")
    keep_tapping(4)
    assert not any(page.evaluate("clicks"))
    skip_time(page, 2000)
    page.touchscreen.tap(**spots[1])
    until(lambda: table.view["pawns"][-1]["cell"] == "P30")


def test_a_second_press_of_ok_does_not_confirm_what_the_first_asked(guests, table):
    tv = guests.tv_of(table, guarded=True)
    click(tv, "Menu")
    stop_clock(tv)
    tv.get_by_role("button", name="End the game").focus()
    tv.keyboard.press("Enter")
    tv.keyboard.press("Enter")
    skip_time(tv, 1000)
    expect(tv.locator("button.sure")).to_be_visible()
    assert table.view["phase"] == "guess1"
    tv.keyboard.press("Enter")
    until(lambda: table.view["phase"] == "over")


def test_the_same_action_twice_in_an_instant_skips_one_turn(guests, table):
    tv = guests.tv_of(table)
    stop_clock(tv)
    click(tv, "Menu", "Skip Budi")
    shows(tv, until(lambda: table.view["turn"] == "p3" and table.view))
    click(tv, "Menu", "Skip Chloe", "Menu", "Pause")
    assert until(lambda: table.view["paused"] and table.view)["turn"] == "p3"
