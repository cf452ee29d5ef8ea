"""A TV's remote, and a phone with a keyboard or a screen reader."""

from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.process import until
from tests.support.table import Table

FOCUSED = "document.activeElement.ariaLabel ?? document.activeElement.textContent"


def reachable(page):
    """Every control that some run of arrow presses leads to."""
    press(page, "ArrowDown")
    return set(
        page.evaluate("""() => {
          const found = new Set([document.activeElement]);
          for (const control of found) {
            for (const keyCode of [37, 38, 39, 40]) {
              control.focus();
              control.dispatchEvent(new KeyboardEvent("keydown", { keyCode, bubbles: true }));
              found.add(document.activeElement);
            }
          }
          return [...found].map((each) => each.ariaLabel ?? each.textContent);
        }""")
    )


def test_the_arrows_reach_every_control_in_the_lobby_and_its_sheets(guests, real_hub):
    tv = guests.tv_of(Table(real_hub))
    tv.locator("h1").click()
    names = "(all) => all.map((each) => each.ariaLabel ?? each.textContent)"
    assert reachable(tv) == set(tv.locator("button").evaluate_all(names))
    for path in (["Menu"], ["Settings"], ["Menu", "Players"]):
        for name in path:
            tv.get_by_role("button", name=name, exact=True).click()
        assert reachable(tv) == set(tv.locator(".sheet button").evaluate_all(names))
        press(tv, "Escape")


def test_ok_starts_a_game_skips_the_how_to_play_and_goes_full_screen(guests, real_hub):
    table = Table(real_hub)
    tv = guests.tv_of(table, stored={"taught": False})
    press(tv, "ArrowDown", "Enter")
    expect(tv.get_by_role("dialog")).to_be_visible()
    press(tv, "ArrowDown", "Enter")
    expect(tv.get_by_text("A secret colour")).to_be_visible()
    press(tv, "ArrowDown", "Enter")
    expect(tv.locator(".how-to")).to_be_hidden()
    press(tv, "ArrowDown", "Enter")
    tv.get_by_role("button", name="More").press("Enter")
    tv.get_by_role("button", name="Full screen").press("Enter")
    tv.wait_for_function("() => document.fullscreenElement")


def test_a_pawn_can_be_placed_by_keyboard_with_each_cell_read_out(guests, real_hub):
    table = Table(real_hub).start().play_to("guess1")
    page = guests.phone_of(table, table.mover).page

    def tab_to(name):
        for _ in range(15):
            press(page, "Tab")
            if page.evaluate(FOCUSED).startswith(name):
                return
        raise AssertionError(f"Tab never reached {name}")

    tab_to("The board")
    press(page, "ArrowUp", "ArrowUp", "ArrowUp", *["ArrowLeft"] * 10)
    expect(page.locator(".chosen[aria-live]")).to_have_text("F5 vivid red")
    tab_to("Place pawn")
    press(page, "Enter")
    assert until(lambda: table.view["pawns"])[0]["cell"] == "F5"


def test_with_reduced_motion_nothing_moves(guests, real_hub):
    table = Table(real_hub).start().play_to("guess1")
    table.move()
    tv = guests.tv_of(table, new=True)
    expect(tv.locator("[data-pawn]")).to_be_visible()
    animated = """[...document.querySelectorAll("#app *")].some(
      (each) => getComputedStyle(each).animationName !== "none")"""
    for motion, moves in (("no-preference", True), ("reduce", False)):
        tv.emulate_media(reduced_motion=motion)
        assert tv.evaluate(animated) is moves
