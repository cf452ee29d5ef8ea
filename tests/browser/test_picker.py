"""Choosing one cell of 480 with a thumb."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser import middle_of, skip_time, stop_clock
from tests.support.process import until


@pytest.fixture
def phone(guests, table):
    return guests.phone_of(table, table.mover, size=(320, 568))


def centre(phone, part, cell):
    return middle_of(phone.page.locator(f".picker .{part} [data-cell={cell}]"))


def drag(phone, start, end):
    touch = phone.page.context.new_cdp_session(phone.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    for step in range(1, 11):
        point = {axis: start[axis] + (end[axis] - start[axis]) * step / 10 for axis in "xy"}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    phone.page.wait_for_timeout(150)  # lifted at speed it is a fling, which the next tap only stops
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_board_is_the_same_way_up_as_on_the_tv_and_magnified_cells_are_44_px(phone):
    first, last = centre(phone, "overview", "A1"), centre(phone, "overview", "P30")
    assert 0 < first["x"] < last["x"] < 320
    assert first["y"] < last["y"]
    phone.touch("H15")
    box = phone.page.locator(".magnifier [data-cell=H16]").bounding_box()
    assert min(box["width"], box["height"]) >= 44


def test_a_cell_is_adjusted_by_tapping_dragging_or_nudging_and_the_tv_follows(guests, table, phone):
    tv = guests.tv_of(table)

    def chosen(cell):
        expect(phone.page.locator(".chosen b")).to_have_text(cell)
        expect(tv.locator(f"[data-cursor={cell}]")).to_be_visible()

    drag(phone, centre(phone, "overview", "C3"), centre(phone, "overview", "K20"))
    chosen("K20")
    phone.touch("J22", "magnifier")
    drag(phone, centre(phone, "magnifier", "J23"), centre(phone, "magnifier", "J21"))
    chosen("J24")
    phone.tap("One cell down")
    phone.tap("One cell left")
    chosen("K23")
    phone.touch("A1")
    phone.tap("One cell up")
    chosen("A1")


def cursors_are_on(phone, cell):
    return all(
        middle_of(phone.page.locator(f".{part} .cursor .over"))
        == pytest.approx(centre(phone, part, cell), abs=1)
        for part in ("overview", "magnifier")
    )


def test_the_cursors_stay_on_the_cell_when_the_phone_is_turned(phone):
    expect(phone.page.locator(".overview .slide")).to_have_css("opacity", "0")
    for cell, (width, height) in {"A1": (568, 320), "P30": (430, 560), "G9": (320, 568)}.items():
        phone.touch(cell)
        phone.page.set_viewport_size({"width": width, "height": height})
        until(partial(cursors_are_on, phone, cell))
    expect(phone.page.locator(".overview .slide")).to_have_css("opacity", "1")


def test_the_cursors_follow_a_moving_finger_and_the_cell_is_chosen_where_it_rests(
    guests, table, phone
):
    page, tv = phone.page, guests.tv_of(table)
    touch = page.context.new_cdp_session(page)
    stop_clock(page)
    for kind, cell in (("touchStart", "C3"), ("touchMove", "F12"), ("touchMove", "K20")):
        point = centre(phone, "overview", cell)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        until(partial(cursors_are_on, phone, cell))
        skip_time(page, 90)
        expect(tv.locator(f"[data-cursor={cell}]")).to_be_visible()
    expect(page.locator(".hint")).to_have_css("opacity", "0")
    expect(page.locator(".chosen")).to_be_empty()

    skip_time(page, 20)
    expect(page.locator(".chosen b")).to_have_text("K20")
    assert cursors_are_on(phone, "K20")


def test_a_cell_can_be_lined_up_while_waiting_and_a_taken_one_is_marked(guests, table):
    phone = guests.phone_of(table, table.phones[2])
    phone.touch("E5")
    expect(phone.button("Place pawn")).to_be_hidden()
    table.mover.act("guess", cell="E5")
    expect(phone.page.locator(".chosen")).to_contain_text("taken by Budi")
    expect(phone.page.locator(".magnifier [data-pawn=E5]")).to_be_visible()
    expect(phone.button("Place pawn")).to_be_disabled()
    phone.tap("One cell right")
    phone.tap("Place pawn")
    expect(phone.page.locator(".chosen")).to_contain_text("your pawn is here")


def test_pinch_zoom_is_never_blocked(phone):
    viewport = phone.page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport
    actions = phone.page.evaluate(
        "[...document.querySelectorAll('*')].map((each) => getComputedStyle(each).touchAction)"
    )
    assert set(actions) == {"auto", "manipulation", "pinch-zoom"}


def test_the_phone_buzzes_when_the_turn_comes(guests, table):
    spy = "navigator.vibrate = () => { window.buzzes = (window.buzzes ?? 0) + 1; }"
    phone = guests.phone_of(table, table.phones[2], script=spy)
    phone.touch("P1")
    assert phone.page.evaluate("window.buzzes") is None
    table.move()
    phone.page.wait_for_function("() => window.buzzes === 1")
