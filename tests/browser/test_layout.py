"""Every screen, with ten players with long names: nothing overflows, and axe finds nothing."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import LARGE_TEXT
from tests.support.detours import everywhere
from tests.support.table import Table

AXE = (Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")

# What reaches past the screen or out of its part of it, and what scrolls. Text that is cut short
# with an ellipsis is meant to be, and so are cells outside a magnifier.
OVERFLOW = """([width, mayScrollDown]) => {
  const found = [];
  const parts = "#app *:not(svg *, .unseen, .stripe *, .confetti *)";
  for (const each of document.querySelectorAll(parts)) {
    const box = each.getBoundingClientRect();
    const name = `${each.tagName}.${each.getAttribute("class")} ${each.textContent.slice(0, 30)}`;
    if (!box.width || !box.height || each.closest(".magnifier *")) continue;
    if (box.left < -1 || box.right > width + 1) found.push(`beside the screen: ${name}`);
    const style = getComputedStyle(each);
    if (style.overflowX !== "visible" && style.textOverflow !== "ellipsis"
        && !each.matches("input, .magnifier")
        && each.scrollWidth > each.clientWidth + 1) found.push(`cut off sideways: ${name}`);
    if (mayScrollDown) continue;
    const part = each.parentElement.closest("main > *, .sheet") ?? document.documentElement;
    const room = part.getBoundingClientRect();
    const slack = innerHeight / 200;
    if (box.top < room.top - slack || box.bottom > room.bottom + slack) {
      found.push(`spills: ${name}`);
    }
    if (style.overflowY === "auto" && each.scrollHeight > each.clientHeight + 1) {
      found.push(`scrolls: ${name}`);
    }
  }
  const page = document.documentElement;
  if (!mayScrollDown && page.scrollHeight > innerHeight) found.push("the page scrolls");
  return found;
}"""


def faults(walk, inspect):
    return {name: found for name, page in walk if (found := inspect(page))}


@pytest.mark.parametrize(
    ("size", "language"), [((1280, 720), "id"), ((1920, 1080), "en"), ((3840, 2160), "id")]
)
def test_nothing_scrolls_or_overflows_on_the_tv(guests, size, language):
    walk = everywhere(guests, language, tv_size=size, phone_size=None)
    assert faults(walk, lambda page: page.evaluate(OVERFLOW, [size[0], False])) == {}


@pytest.mark.parametrize(
    ("size", "script"),
    [((320, 500), None), ((568, 300), None), ((360, 640), LARGE_TEXT)],
    ids=["small", "landscape", "large text"],
)
def test_nothing_is_cut_off_on_a_phone(guests, size, script):
    walk = everywhere(guests, "id", tv_size=None, phone_size=size, script=script)
    assert faults(walk, lambda page: page.evaluate(OVERFLOW, [size[0], True])) == {}


def test_axe_finds_nothing_serious_on_any_screen(guests):
    def serious(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        grave = [v for v in violations if v["impact"] in ("serious", "critical")]
        return [(v["id"], v["nodes"][0]["html"][:120]) for v in grave]

    assert faults(everywhere(guests, tv_size=(1280, 720)), serious) == {}


@pytest.mark.parametrize("size", [(320, 260), (640, 160)])
def test_with_the_keyboard_open_the_colour_the_field_and_send_are_in_sight(guests, real_hub, size):
    table = Table(real_hub).start().play_to("cue1")
    phone = guests.phone_of(table, table.giver, size=(size[0], size[1] + 260))
    phone.page.get_by_label("Your cue").focus()
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    for part in (".target .swatch", ".cue-form input", ".cue-form [type=submit]"):
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=1)
