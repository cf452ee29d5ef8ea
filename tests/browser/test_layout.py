"""Every screen, with ten players with long names: nothing overflows, and axe finds nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import skip_reveal, viewport
from tests.support.layout import in_sizes, layout_faults, serious_barriers, show_in, simplified
from tests.support.strings import LANGUAGES
from tests.support.table import Table
from tests.tour import PARTS

# The tour is walked in Spanish, which runs long. At each stop the page is resized, and shown in the
# languages that are listed for that size.
WALKED = "es"
TRANSLATIONS = [code for code in LANGUAGES if code != "en"]
LANGUAGES_AT = {
    "720p": TRANSLATIONS,
    "1080p": ["en"],
    "4k": [WALKED],
    "small": TRANSLATIONS,
    "large-text": TRANSLATIONS,
    "landscape": [WALKED],
    "usual": ["en"],
}


def faults_of(screen, page):
    shown = WALKED
    for size in in_sizes(screen, page, LANGUAGES_AT):
        for language in sorted(LANGUAGES_AT[size], key=shown.__ne__):  # the one shown comes first
            if language != shown:
                show_in(page, shown := language)
            faults = layout_faults(page, may_scroll=screen.startswith("phone"))
            if language == "en":
                faults += serious_barriers(page)
            yield from (f"{screen}, {size}, {language}: {fault}" for fault in faults)
    if shown != WALKED:
        show_in(page, WALKED)


@pytest.mark.long
@pytest.mark.parametrize("part", PARTS)
def test_every_screen_fits_at_every_size_in_every_language_and_passes_axe(guests, part):
    faults = []
    for screen, page in part(guests, WALKED):
        with simplified(page):
            faults += faults_of(screen, page)
    assert not faults, "\n".join(faults)


def test_the_layout_check_changes_a_screens_language_and_not_the_games(guests, table):
    for page in (guests.tv_of(table), guests.phone_of(table, table.mover).page):
        show_in(page, "id")
        expect(page.locator("main")).to_contain_text(re.compile("Giliranmu|sedang menebak"))
    assert {table.view["options"]["language"], table.mover.you["language"]} == {"en"}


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


def test_the_check_of_a_stop_notices_faint_text_and_a_fault_in_one_language(guests, table):
    tv = guests.tv_of(table)
    show_in(tv, WALKED)
    for rule in ("h1 * { color: #222 !important }", ":lang(id) .status { margin-left: 200vw }"):
        tv.evaluate("(rule) => document.styleSheets[0].insertRule(rule)", rule)
    with simplified(tv):
        faults = list(faults_of("tv-game", tv))
    assert any("1080p, en" in fault and "color-contrast" in fault for fault in faults)
    misfits = {fault.split(":")[0] for fault in faults if "color-contrast" not in fault}
    assert misfits == {"tv-game, 720p, id"}
