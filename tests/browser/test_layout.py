"""Every screen, with ten players with long names: nothing overflows, and axe finds nothing."""

from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import LARGE_TEXT
from tests.support.detours import everywhere
from tests.support.layout import layout_faults
from tests.support.table import Table

AXE = (Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")


def faults(walk, inspect):
    return {name: found for name, page in walk if (found := inspect(page))}


@pytest.mark.parametrize(
    ("size", "language"), [((1280, 720), "id"), ((1920, 1080), "en"), ((3840, 2160), "id")]
)
def test_nothing_scrolls_or_overflows_on_the_tv(guests, size, language):
    walk = everywhere(guests, language, tv_size=size, phone_size=None)
    assert faults(walk, layout_faults) == {}


@pytest.mark.parametrize(
    ("size", "script"),
    [((320, 500), None), ((568, 300), None), ((360, 640), LARGE_TEXT)],
    ids=["small", "landscape", "large text"],
)
def test_nothing_is_cut_off_on_a_phone(guests, size, script):
    walk = everywhere(guests, "id", tv_size=None, phone_size=size, script=script)
    assert faults(walk, partial(layout_faults, may_scroll=True)) == {}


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


FONT_IN_REM = """(each) => parseFloat(getComputedStyle(each).fontSize)
  / parseFloat(getComputedStyle(document.documentElement).fontSize)"""


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_ordinary_cues_and_names_are_whole_and_still_large(guests, real_hub, size):
    table = Table(real_hub, 0)
    for name in ("Elizabeth", "Christopher", "Alexandra", "Muhammad", "Bartholomew", "Wulandari"):
        table.join(name)
    tv = guests.tv_of(table, size, reduced_motion="reduce")
    table.start().play_to("cue1").giver.act("cue", text="mushroom")
    table.mover.act("guess", cell=table.giver.you["target"])
    table.play_to("cue2").giver.act("cue", text="warm mud")
    table.play_to("reveal")
    expect(tv.locator(".gain").first).to_be_visible()
    assert layout_faults(tv) == []
    assert min(cue.evaluate(FONT_IN_REM) for cue in tv.locator(".cues bdi").all()) > 3
    assert min(name.evaluate(FONT_IN_REM) for name in tv.locator(".track .name").all()) > 1.4


@pytest.mark.parametrize(
    "style",
    [
        "display: block; width: 2em; overflow: hidden; text-overflow: ellipsis",
        "display: block; height: 0.3em; overflow: hidden",
        "font-size: 9rem",
    ],
)
def test_the_layout_check_notices_clipped_text(guests, real_hub, style):
    tv = guests.tv_of(Table(real_hub).start(), reduced_motion="reduce")
    assert layout_faults(tv) == []
    name = tv.locator(".track .name", has_text="Chloe")
    name.evaluate("(name, style) => name.style.cssText = style + '; white-space: nowrap'", style)
    assert any("“Chloe” does not fit" in fault for fault in layout_faults(tv))
