"""The same colour on every screen, read from the pixels."""

import itertools
import json
import re

from coloraide import Color
from playwright.sync_api import expect

from tests.support.browser import picture, skip_reveal, stop_clock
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
    """The colour on the screen at the middle of each match, which dark mode must not alter."""
    expect(page.locator(selector).first).to_be_visible()
    centres, looks = page.evaluate(CENTRES, selector), []
    for image in light_and_dark(page):
        looks.append({cell: pixel(image, x, y) for cell, x, y, _ in centres})
    assert looks[0] == looks[1]
    return looks[0]


def left_of(page, selector, pixels):
    [(_, _, y, left)] = page.evaluate(CENTRES, selector)
    return {pixel(image, left - pixels, y) for image in light_and_dark(page)}


def light_and_dark(page):
    session = page.context.new_cdp_session(page)
    for dark in (False, True):
        page.emulate_media(color_scheme="dark" if dark else "light")
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": dark})
        yield picture(page)
    page.emulate_media(color_scheme="light")
    session.detach()


def test_a_cell_has_one_value_on_the_tv_the_card_the_magnifier_and_the_reveal(guests, real_hub):
    cells = json.load(real_hub.get("/api/board"))["cells"]
    table = Table(real_hub).start()
    tv = guests.tv_of(table)
    giver, guesser = (guests.phone_of(table, screen) for screen in table.phones[:2])

    card = table.giver.you["card"]
    target = card[0]
    assert seen(tv, "[data-cell]") == cells
    assert seen(guesser.page, ".overview [data-cell]") == cells
    stop_clock(giver.page)
    giver.turn_card()
    assert seen(giver.page, "[data-swatch]") == {cell: cells[cell] for cell in card}
    assert left_of(giver.page, f"[data-swatch={target}]", 2) == {SURROUND}
    guesser.touch("H1")
    assert left_of(guesser.page, ".magnifier [data-cell=H1]", 12) == {SURROUND}
    guesser.touch(target)
    assert seen(guesser.page, f".magnifier [data-cell={target}]") == {target: cells[target]}

    table.play_to("reveal")
    skip_reveal(tv, guesser.page)
    assert seen(tv, "[data-swatch]") == {target: cells[target]}
    assert seen(tv, f".camera [data-cell={target}]") == {target: cells[target]}
    assert left_of(guesser.page, ".earnings", 2) == {cells[target]}
    guesser.tap("Board")
    assert seen(guesser.page, f".magnifier [data-cell={target}]") == {target: cells[target]}


def test_colour_help_describes_the_card_and_any_touched_cell_and_is_remembered(guests, real_hub):
    table = Table(real_hub).start()
    giver, guesser = (guests.phone_of(table, screen) for screen in table.phones[:2])
    giver.turn_card()
    expect(giver.page.locator(".looks")).to_have_count(0)
    for phone in (giver, guesser):
        phone.menu()
        phone.page.get_by_role("switch", name="Colour-blind help").tap()
        phone.page.reload()
    giver.turn_card()
    expect(giver.page.locator(".card .looks")).to_have_count(4)
    guesser.touch("F5")
    expect(guesser.page.locator(".chosen")).to_have_text("F5 vivid red")
    labels = guesser.page.locator(".regions text")
    expect(labels.filter(has_text=re.compile("^green$"))).to_have_count(1)
    # The greys lie in two corners, at A29 to A30 and at P30, and both get a label.
    rows = [label.get_attribute("y") for label in labels.filter(has_text="grey").all()]
    assert rows == ["20", "620"]


def test_every_regions_name_stands_out_to_a_colour_blind_eye(guests, real_hub):
    table, helped = Table(real_hub).start(), {"preferences": {"colourHelp": True}}
    page = guests.phone_of(
        table, table.phones[1], stored=helped, device_scale_factor=3, new=True
    ).page
    labels = page.locator(".regions text")
    expect(labels).to_have_count(13)
    boxes = labels.evaluate_all("""(all) => all.map((each) => {
      const { left, top, right, bottom } = each.getBoundingClientRect();
      return [left, top, right, bottom].map((edge) => edge * devicePixelRatio);
    })""")
    session = page.context.new_cdp_session(page)
    for vision in ("protanopia", "deuteranopia", "tritanopia"):
        session.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
        image = picture(page).convert("L")
        for box in boxes:
            darkest, lightest = (Color("srgb", [v / 255] * 3) for v in image.crop(box).getextrema())
            assert darkest.contrast(lightest) > 15, vision


def test_no_two_pawns_share_a_shape(guests, real_hub):
    tv = guests.tv_of(Table(real_hub, 10))
    shapes = [path.get_attribute("d") for path in tv.locator(".seats .halo").all()]
    assert len(shapes) == 10
    assert all(a != b for a, b in itertools.combinations(shapes, 2))
