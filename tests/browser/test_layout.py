"""Every screen, with ten players with long names: all fits and is legible, and axe agrees."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import skip_reveal, viewport
from tests.support.layout import in_sizes, layout_faults, serious_barriers, show_in, simplified
from tests.support.strings import LANGUAGES, catalogue, longest_language
from tests.support.table import Table
from tests.tour import PARTS

WALKED = "id"
# The size that the tour itself uses comes last, so that it need not be restored. The TV is drawn
# to scale, so its smallest and largest sizes stand for those between.
SIZES = ["4k", "720p", "landscape", "small", "large-text", "usual"]
TIGHTEST = ["720p", "small", "large-text"]
FOR_AXE = ["720p", "usual"]
TOP_LAYERS_TEXT = """() => [...document.querySelectorAll("#app, .sheet")].pop().innerText"""


def faults_of(screen, page, longest):
    """At the tightest sizes the page is also shown in the language in which its text is longest."""
    shown, may_scroll = WALKED, screen.startswith("phone")
    for size in in_sizes(screen, page, SIZES):
        languages = {WALKED, longest} if size in TIGHTEST else {WALKED}
        for language in sorted(languages, key=shown.__ne__):  # the one shown comes first
            if language != shown:
                show_in(page, shown := language)
            faults = layout_faults(page, may_scroll)
            if size in FOR_AXE and language == WALKED:
                faults += serious_barriers(page)
            yield from (f"{screen}, {size}, {language}: {fault}" for fault in faults)
    if shown != WALKED:
        show_in(page, WALKED)


@pytest.mark.long
@pytest.mark.parametrize("part", PARTS)
def test_every_screen_fits_at_every_size_in_its_longest_language_and_passes_axe(guests, part):
    faults = []
    for screen, page in part(guests, WALKED):
        longest = longest_language(page.evaluate(TOP_LAYERS_TEXT), WALKED)
        with simplified(page):
            faults += faults_of(screen, page, longest)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("key", ["error.host_only", "error.bad_cell"])
def test_the_longest_language_is_found_from_what_is_shown(key):
    texts = {code: catalogue(code)[key] for code in LANGUAGES}
    longest = longest_language(f"Sari\n{texts[WALKED]}", WALKED)
    assert texts[longest] == max(texts.values(), key=len)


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
    table.start().play_to("cue1").giver.act("cue", text="thunderstorm")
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
        assert tv.locator(".answer [style*=scaleX]").count() == 0


WIDTH_OF = """(text) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = "900 100px Nunito";
  return pen.measureText(text).width;
}"""


def test_the_letter_of_a_cell_in_row_i_has_serifs_and_other_capital_is_have_none(guests, table):
    tv = guests.tv_of(table)
    tv.evaluate("document.fonts.ready")
    width = {text: tv.evaluate(WIDTH_OF, text) for text in ("I8", "8", "In", "n", "I")}
    assert width["I8"] - width["8"] > 1.5 * width["I"]
    assert width["In"] - width["n"] == pytest.approx(width["I"], abs=2)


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
    name.evaluate("(name) => name.style.cssText = 'font-size: 1.3rem'")
    assert any("“Chloe”" in fault and "2.41 %" in fault for fault in layout_faults(tv))


def test_the_layout_check_notices_a_result_that_needs_scrolling(guests, table):
    table.play_to("reveal").tv.act("skip_show")
    page = guests.phone_of(table, table.phones[1]).page
    page.locator(".character").evaluate("(character) => character.style.minHeight = '300px'")
    assert any("does not fit in DIV.body" in fault for fault in layout_faults(page, True))


def test_the_check_of_a_stop_notices_faint_text_and_a_fault_in_one_language(guests, table):
    tv = guests.tv_of(table)
    show_in(tv, WALKED)
    for rule in ("h1 * { color: #222 !important }", ":lang(es) h1 { margin-left: 900vw }"):
        tv.evaluate("(rule) => document.styleSheets[0].insertRule(rule)", rule)
    with simplified(tv):
        faults = list(faults_of("tv-game", tv, "es"))
    assert any("720p, id" in fault and "color-contrast" in fault for fault in faults)
    misfits = {fault.split(":")[0] for fault in faults if "color-contrast" not in fault}
    assert misfits == {"tv-game, 720p, es"}
