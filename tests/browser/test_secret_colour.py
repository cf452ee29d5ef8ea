"""The giver's phone does not show the room the answer."""

import json

import pytest
from PIL import ImageChops, ImageColor
from playwright.sync_api import expect

from tests.support.browser import (
    pause_and_resume,
    picture,
    share_of,
    shows,
    skip_time,
    stop_clock,
    viewport,
)
from tests.support.table import Table

SECRET = "[data-swatch], [data-target], .looks, .chosen b"
COLOUR_HELP = {"preferences": {"colourHelp": True}}
SIZES = {
    "small": (320, 500),
    "usual": (360, 640),
    "large": (430, 932),
    "landscape": (568, 300),
    "keyboard up": (360, 300),
    "landscape, keyboard up": (640, 160),
}


def giver_at(guests, table, **how):
    """Its clock stands still, so only `skip_time` can leave it idle."""
    phone = guests.phone_of(table, table.giver, **how)
    stop_clock(phone.page)
    return phone


def describing(guests, **how):
    """A giver who has just picked J6, a deep pink."""
    table = Table(guests.hub, free_choice=True).start()
    phone = giver_at(guests, table, **how)
    phone.touch("J6")
    phone.tap("Use this colour")
    expect(phone.page.locator(".tile [data-swatch=J6]")).to_be_visible()
    guests.hub.catch_up()
    return table, phone


def expect_covered(page):
    expect(page.locator(".card-back, button.hold")).to_be_visible()
    expect(page.locator(SECRET)).to_have_count(0)


def reload(_, phone):
    phone.page.reload()
    stop_clock(phone.page)


def in_each_size(page, measure):
    found, before = {}, page.viewport_size
    for name, size in SIZES.items():
        page.set_viewport_size(viewport(size))
        page.wait_for_function(
            "(height) => document.querySelector('.phone').offsetHeight === height", arg=size[1]
        )
        found[name] = measure()
    page.set_viewport_size(before)
    return found


def test_the_colour_takes_at_most_8_percent_of_any_screen(guests, real_hub):
    table = Table(real_hub).start()
    phone = giver_at(guests, table)
    page, cell = phone.page, table.giver.you["card"][0]
    colour = json.load(real_hub.get("/api/board"))["cells"][cell]

    def measure(part):
        def share():
            page.locator(part).scroll_into_view_if_needed()
            return share_of(page, colour)

        shares = in_each_size(page, share)
        assert all(0.01 < share <= 0.08 for share in shares.values()), shares
        expect(page.locator("body")).to_have_css("background-color", "rgb(20, 20, 20)")
        expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", "#141414")

    phone.turn_card()
    measure(f".card [data-swatch={cell}]")
    page.locator(f"[data-swatch={cell}]").tap()
    phone.tap("Use this colour")
    measure(".tile [data-swatch]")
    real_hub.catch_up()
    table.play_to("guess1").mover.act("guess", cell=cell)
    shows(page, table.play_to("cue2").view)
    with phone.holding():
        measure(".tile [data-swatch]")


def test_with_free_choice_the_lens_takes_at_most_8_percent(guests, real_hub):
    phone = giver_at(guests, Table(real_hub, free_choice=True).start())
    phone.touch("J6")
    share = "(lens) => (lens.offsetWidth * lens.offsetHeight) / (innerWidth * innerHeight)"
    shares = in_each_size(phone.page, lambda: phone.page.locator(".magnifier").evaluate(share))
    assert max(shares.values()) <= 0.08, shares


@pytest.mark.parametrize("mode", ["classic", "together", "crowd"])
def test_a_covered_screen_is_the_same_whatever_the_target(guests, real_hub, mode):
    def screens(target):
        table = Table(real_hub, mode=mode, free_choice=True).start()
        phone = giver_at(guests, table, stored=COLOUR_HELP)
        main = phone.page.locator("main")

        def look():
            expect_covered(phone.page)
            phone.page.evaluate("document.fonts.ready")
            return picture(main), main.aria_snapshot()

        phone.touch(target)
        reload(table, phone)
        yield look()
        table.giver.act("pick", cell=target)
        for cue, cells in (("banana", ["C3", "C4", "N20"]), (None, ["B2", "H15"])):
            shows(phone.page, table.view)
            yield look()
            table.giver.act("cue", text=cue)
            shows(phone.page, table.view)
            yield look()
            for cell in cells[:1] if mode == "together" else cells:
                table.mover.act("guess", cell=cell)

    for (seen, read), (other_seen, other_read) in zip(screens("C3"), screens("M27"), strict=True):
        assert read == other_read
        assert ImageChops.difference(seen, other_seen).getbbox() is None


def test_the_card_arrives_face_down_and_turns_back_when_left_alone(guests, real_hub):
    table = Table(real_hub).start()
    phone = giver_at(guests, table)
    page = phone.page
    expect_covered(page)
    phone.turn_card()
    skip_time(page, 9000)
    page.locator(".card button").first.tap()
    skip_time(page, 9000)
    expect(page.locator(".card [data-swatch]")).to_have_count(4)
    assert not any(cell in page.locator("main").inner_text() for cell in table.giver.you["card"])
    skip_time(page, 1000)
    expect_covered(page)


def test_typing_keeps_the_colour_in_sight_but_does_not_bring_it_back(guests):
    _, phone = describing(guests)
    page, field = phone.page, phone.page.get_by_label("Your cue")
    for text in ("B", "Ba"):
        skip_time(page, 9000)
        field.fill(text)
    skip_time(page, 9999)
    expect(page.locator("[data-swatch=J6]")).to_be_visible()
    expect(page.locator("[data-target]")).to_have_count(0)
    expect(page.locator("main")).not_to_contain_text("J6")
    skip_time(page, 1)
    expect_covered(page)
    field.fill("Bar")
    expect_covered(page)


def withdraw_the_cue(table, phone):
    table.giver.act("cue", text="Barbie")
    shows(phone.page, table.view)
    table.phones[2].act("object")
    table.mover.act("rule", stands=False)
    shows(phone.page, table.view)


INTERRUPTIONS = {
    "sending": lambda _, phone: phone.cue("Barbie"),
    "saying it": lambda _, phone: phone.tap("I said it"),
    "the menu": lambda _, phone: phone.menu("Close"),
    "a reload": reload,
    "a pause": pause_and_resume,
    "an objection": withdraw_the_cue,
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_the_colour_is_covered_at_once_by(guests, interruption):
    table, phone = describing(guests)
    INTERRUPTIONS[interruption](table, phone)
    expect_covered(phone.page)


def test_holding_shows_the_colour_its_cell_and_its_frame_until_it_ends(guests):
    table, phone = describing(guests, stored=COLOUR_HELP)
    page = phone.page
    expect(page.locator(".looks")).to_have_text("deep pink")
    shows(page, table.play_to("cue2").view)
    page.get_by_label("Your cue").focus()
    with phone.holding():
        skip_time(page, 30_000)
        expect(page.locator(".tile [data-swatch=J6]")).to_be_visible()
        expect(page.locator(".overview [data-target=J6]")).to_be_visible()
        expect(page.locator(".in-words")).to_have_text("J6 deep pink")
    expect_covered(page)
    expect(page.get_by_label("Your cue")).to_be_focused()

    for ending in (
        "document.querySelector('.hold').dispatchEvent(new PointerEvent('pointercancel'))",
        "dispatchEvent(new Event('blur'))",
        "document.dispatchEvent(new Event('visibilitychange'))",
    ):
        with phone.holding():
            page.evaluate(ending)
            expect_covered(page)
    opens_menu = "(each) => each.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }))"
    assert not page.locator("button.hold").evaluate(opens_menu)


def test_letting_go_covers_it_even_if_the_screen_has_changed_meanwhile(guests, table):
    phone = giver_at(guests, table)
    with phone.holding():
        shows(phone.page, table.play_to("cue2").view)
    expect_covered(phone.page)


def test_a_keyboard_turns_the_card_and_holds_the_colour(guests, real_hub):
    page = giver_at(guests, Table(real_hub).start()).page
    page.locator(".card-back").press("Enter")
    expect(page.locator(".secret-choice")).to_be_focused()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    page.locator(".actions .main").press("Enter")
    page.locator("button.hold").focus()
    for key in ("Space", "Enter"):
        for _ in ("pressed", "repeating"):
            page.keyboard.down(key)
            expect(page.locator("[data-target]")).to_be_visible()
        page.keyboard.up(key)
        expect_covered(page)


def test_a_screen_reader_says_the_colour_only_when_asked_and_nothing_is_drawn(guests):
    _, phone = describing(guests)
    page, said = phone.page, phone.page.locator(".secret-colour [role=status]")
    live = page.locator("[aria-live], [role=status], [role=alert]")
    assert "pink" not in "".join(live.all_text_contents())
    page.locator("button.hold").dispatch_event("click")
    expect(said).to_have_text("deep pink, J6")
    expect_covered(page)
    skip_time(page, 10_000)
    expect(said).to_be_empty()


def test_each_pawn_is_in_sight_on_its_own_colour_for_the_second_cue(guests, real_hub):
    table = Table(real_hub, 10).start().play_to("cue2")
    page = giver_at(guests, table).page
    cells = json.load(real_hub.get("/api/board"))["cells"]
    for pawn in table.view["pawns"]:
        guessed = page.locator(f"[data-guessed={pawn['cell']}]")
        expect(guessed).to_be_in_viewport(ratio=0.99)
        image = picture(guessed)
        assert image.getpixel((image.width // 2, 5)) == ImageColor.getrgb(cells[pawn["cell"]])
        assert guessed.locator(".pawn").bounding_box()["width"] >= 18
        assert page.locator(f"[data-pawn={pawn['cell']}]").bounding_box()["width"] >= 15


def test_nothing_is_covered_until_another_person_is_in_the_room(guests, real_hub):
    table = Table(real_hub, 1, mode="together")
    table.tv.act("add_bot")
    phone = giver_at(guests, table.start())
    page = phone.page
    expect(page.locator(".card")).to_be_visible()
    target = phone.pick()
    skip_time(page, 30_000)
    expect(page.locator(f"[data-swatch={target}]")).to_be_visible()
    expect(page.locator(f"[data-target={target}]")).to_be_visible()
    table.join("Fan", only_watch=True)
    expect_covered(page)
