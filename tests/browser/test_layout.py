"""Every screen, with ten players with long names: nothing overflows, and axe finds nothing."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import skip_reveal, viewport
from tests.support.layout import in_sizes, layout_faults
from tests.support.table import Table
from tests.tour import PARTS

AXE = (Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
# Spanish runs longest and Indonesian has the longest words, so they get the tightest sizes.
SIZES = {
    "es": ["720p", "4k", "small", "landscape", "large-text"],
    "id": ["720p", "small", "large-text"],
    "en": ["1080p", "usual"],
}
# Seating a hundred takes long, so the modes' parts are walked in only one language.
ONCE = ("tv_together", "tv_crowd")
BY_NAME = {part.__name__: part for part in PARTS}
TOURS = [(part, language) for part in BY_NAME for language in (["es"] if part in ONCE else SIZES)]


def serious_barriers(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    # A board's cells are 480 plain rectangles in one image, and would take most of the time.
    violations = page.evaluate("""async () => (await axe.run(
      { exclude: "g:has(> [data-cell])" }, { resultTypes: ["violations"] })).violations""")
    grave = [v for v in violations if v["impact"] in ("serious", "critical")]
    return [(v["id"], v["nodes"][0]["html"][:120]) for v in grave]


@pytest.mark.parametrize(("part", "language"), TOURS)
def test_every_screen_fits_at_every_size_and_passes_axe(guests, part, language):
    faults = {}
    for screen, page in BY_NAME[part](guests, language):
        for size in in_sizes(screen, page, SIZES[language]):
            faults[screen, size] = layout_faults(page, may_scroll=screen.startswith("phone"))
            if language == "en" or (part in ONCE and size == "720p"):
                faults[screen, "axe"] = serious_barriers(page)
    report = "\n".join(f"{where}: {fault}" for where, found in faults.items() for fault in found)
    assert not report, report


@pytest.mark.parametrize("phase", ["cue1", "cue2"])
def test_with_the_keyboard_open_the_colour_the_field_and_send_are_in_sight(guests, real_hub, phase):
    table = Table(real_hub).start().play_to(phase)
    page = guests.phone_of(table, table.giver).page
    for width, height_left in ((320, 260), (640, 160)):
        page.set_viewport_size(viewport((width, height_left + 260)))
        page.get_by_label("Your cue").focus()
        page.set_viewport_size(viewport((width, height_left)))
        for part in (".tile", ".cue-form input", ".cue-form [type=submit]"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)


FONT_IN_REM = """(each) => parseFloat(getComputedStyle(each).fontSize)
  / parseFloat(getComputedStyle(document.documentElement).fontSize)"""


def test_ordinary_cues_and_names_are_whole_and_still_large(guests, real_hub):
    table = Table(real_hub, 0)
    for name in ("Elizabeth", "Christopher", "Alexandra", "Muhammad", "Bartholomew", "Wulandari"):
        table.join(name)
    tv = guests.tv_of(table)
    table.start().play_to("cue1").giver.act("cue", text="watermelon")
    table.mover.act("guess", cell=table.giver.you["target"])
    table.play_to("cue2").giver.act("cue", text="warm mud")
    table.play_to("reveal")
    skip_reveal(tv)
    expect(tv.locator(".gain").first).to_be_visible()
    for _ in in_sizes("tv", tv, ["720p", "1080p"]):
        assert layout_faults(tv) == []
        assert min(cue.evaluate(FONT_IN_REM) for cue in tv.locator(".answer bdi").all()) > 3
        assert (
            min(name.evaluate(FONT_IN_REM) for name in tv.locator(".scoreboard .name bdi").all())
            > 1.4
        )


def test_the_layout_check_notices_clipped_text(guests, real_hub):
    tv = guests.tv_of(Table(real_hub).start())
    assert layout_faults(tv) == []
    name = tv.locator(".scoreboard .name bdi", has_text="Chloe")
    for style in (
        "display: block; width: 2em; overflow: hidden; text-overflow: ellipsis",
        "display: block; height: 0.3em; overflow: hidden",
        "font-size: 9rem",
    ):
        name.evaluate("(name, css) => name.style.cssText = css + '; white-space: nowrap'", style)
        assert any("“Chloe” does not fit" in fault for fault in layout_faults(tv)), style
