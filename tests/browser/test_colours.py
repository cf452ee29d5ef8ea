"""The same colour on every screen, read from the pixels."""

import itertools
import json
import re

import pytest
from coloraide import Color
from playwright.sync_api import expect

from tests.support.browser import picture
from tests.support.table import Table

SURROUND = "#141414"
CENTRES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const box = each.getBoundingClientRect();
  const cell = each.dataset.cell ?? each.dataset.swatch;
  return [cell, box.x + box.width / 2, box.y + box.height / 2, box.x];
})"""


def pixel(image, x, y):
    return "#{:02x}{:02x}{:02x}".format(*image.getpixel((int(x), int(y))))


def seen(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    image = picture(page)
    return {cell: pixel(image, x, y) for cell, x, y, _ in page.evaluate(CENTRES, selector)}


def left_of(page, selector, pixels):
    [(_, _, y, left)] = page.evaluate(CENTRES, selector)
    return pixel(picture(page), left - pixels, y)


@pytest.mark.parametrize("forced_dark", [False, True])
def test_a_cell_has_one_value_on_the_tv_the_card_the_magnifier_and_the_reveal(
    guests, real_hub, forced_dark
):
    cells = json.load(real_hub.get("/api/board"))["cells"]
    table = Table(real_hub).start()
    how = {"color_scheme": "dark" if forced_dark else "light", "reduced_motion": "reduce"}
    tv = guests.tv_of(table, **how)
    giver, guesser = (guests.phone_of(table, screen, **how) for screen in table.phones[:2])
    for page in (tv, giver.page, guesser.page):
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": forced_dark})

    card = table.giver.you["card"]
    target = card[0]
    assert seen(tv, "[data-cell]") == cells
    assert seen(guesser.page, ".overview [data-cell]") == cells
    assert seen(giver.page, "[data-swatch]") == {cell: cells[cell] for cell in card}
    assert left_of(giver.page, f"[data-swatch={target}]", 2) == SURROUND
    guesser.touch("H1")
    assert left_of(guesser.page, ".magnifier [data-cell=H1]", 12) == SURROUND
    guesser.touch(target)
    assert seen(guesser.page, f".magnifier [data-cell={target}]") == {target: cells[target]}

    table.play_to("reveal")
    for page, board in ((tv, ".field"), (guesser.page, ".magnifier")):
        assert seen(page, "[data-swatch]") == {target: cells[target]}
        assert seen(page, f"{board} [data-cell={target}]") == {target: cells[target]}


def test_colour_help_describes_the_card_and_any_touched_cell_and_is_remembered(guests, real_hub):
    table = Table(real_hub).start()
    giver, guesser = (guests.phone_of(table, screen) for screen in table.phones[:2])
    expect(giver.page.locator(".looks")).to_have_count(0)
    for phone in (giver, guesser):
        phone.menu()
        phone.page.get_by_role("switch", name="Colour-blind help").tap()
        phone.page.reload()
    expect(giver.page.locator(".card .looks")).to_have_count(4)
    guesser.touch("F5")
    expect(guesser.page.locator(".chosen")).to_have_text("F5 vivid red")
    labels = guesser.page.locator(".regions text")
    expect(labels.filter(has_text=re.compile("^green$"))).to_have_count(1)
    # The greys lie in two corners, at A29 to A30 and at P30, and both get a label.
    rows = [label.get_attribute("y") for label in labels.filter(has_text="grey").all()]
    assert rows == ["20", "620"]


@pytest.mark.parametrize("vision", ["protanopia", "deuteranopia", "tritanopia"])
def test_every_regions_name_stands_out_to_a_colour_blind_eye(guests, real_hub, vision):
    table = Table(real_hub).start()
    helped = "localStorage.setItem('huecue.preferences', '{\"colourHelp\": true}')"
    page = guests.phone_of(table, table.phones[1], script=helped, device_scale_factor=3).page
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
    labels = page.locator(".regions text")
    expect(labels).to_have_count(13)
    for label in labels.all():
        darkest, lightest = (
            Color("srgb", [v / 255] * 3) for v in picture(label).convert("L").getextrema()
        )
        assert darkest.contrast(lightest) > 15


def test_no_two_pawns_share_a_shape(guests, real_hub):
    tv = guests.tv_of(Table(real_hub, 10))
    shapes = [path.get_attribute("d") for path in tv.locator(".seats .halo").all()]
    assert len(shapes) == 10
    assert all(a != b for a, b in itertools.combinations(shapes, 2))
