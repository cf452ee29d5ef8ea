"""A guest with a screen reader and a keyboard, as Chromium's accessibility tree has the page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import press, shows, skip_reveal, skip_time
from tests.support.process import until
from tests.support.table import Table, beside

# Notes each change to the page after which nothing that works has the focus.
WATCH_FOCUS = """window.dropped = [];
new MutationObserver(() => requestAnimationFrame(() => {
  const { activeElement: focused, body } = document;
  const isLost = focused === body || focused.disabled;
  if (isLost && document.querySelector("[data-phase] header")) dropped.push(body.innerText);
})).observe(document, { subtree: true, childList: true, attributeFilter: ["disabled"] });"""


def texts(page):
    """What Chromium gives a screen reader. Playwright's own snapshot leaves out an image's text."""
    session = page.context.new_cdp_session(page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    session.detach()
    shown = [
        node for node in nodes if not node["ignored"] and node["role"]["value"] == "StaticText"
    ]
    return [text for node in shown if (text := node["name"]["value"].strip())]


def stray_letters(page):
    return [text for text in texts(page) if len(text) == 1 and text.isalpha()]


def test_the_giver_is_told_where_the_pawns_are_and_how_near_only_on_request(guests, table):
    target = table.giver.you["target"]
    page = guests.phone_of(table, table.giver).page
    near, far = beside(target, 1, 0), beside(target, 4, 2)
    table.mover.act("guess", cell=far)
    table.mover.act("guess", cell=near)
    log = page.get_by_role("log", name="Where the pawns are").locator("p")
    expect(log).to_contain_text(["Budi chose", "Chloe chose"])
    expect(log).to_contain_text([far, near])
    assert not stray_letters(page)
    assert not [text for text in texts(page) if "away" in text]
    page.locator("button.hold").focus()
    press(page, "Enter")
    expect(page.locator(".secret-colour [role=status]")).to_contain_text(
        f"{target}. Chloe is next to it. Budi is 4 cells away."
    )


def test_the_reveal_says_what_happened(guests, table):
    target = table.giver.you["target"]
    table.mover.act("guess", cell=beside(target, 2, 0))
    table.mover.act("guess", cell=target)
    phone = guests.phone_of(table, table.phones[1])
    table.play_to("reveal")
    shows(phone.page, table.view)
    skip_reveal(phone.page)
    phone.tap("Board")
    lines = phone.page.get_by_role("list", name="What happened").locator("li").all_inner_texts()
    assert lines[0].startswith("The colour was ")
    assert lines[0].endswith(f", {target}.")
    assert lines[1].startswith("Budi chose ")
    assert lines[1].endswith("2 cells away. 1 point.")
    assert lines[3].endswith(f"{target}. Right on it. 3 points.")
    assert not [text for text in texts(phone.page) if len(text) == 1 and text.isalnum()]


def test_enter_locks_a_cell_and_places_a_pawn(guests, table):
    budi, dewi = table.phones[1], table.phones[3]
    for screen, done in (
        (dewi, lambda: dewi.you.get("locked")),
        (budi, lambda: table.view["pawns"]),
    ):
        page = guests.phone_of(table, screen).page
        page.get_by_role("application").focus()
        press(page, "Enter", "ArrowRight", "ArrowRight")
        expect(page.locator(".chosen b")).to_have_text("H16")
        press(page, "Enter")
        until(done)
        expect(page.get_by_role("application")).to_be_focused()
    assert table.view["pawns"][0]["cell"] == "H16"


def by_keyboard(page, selector):
    page.locator(selector).first.focus()
    press(page, "Enter")


def move(page, screen):
    if "pick" in screen.view["actions"]:
        for control in (".card-back", ".card button", ".actions .main"):
            by_keyboard(page, control)
    elif "cue" in screen.view["actions"]:
        page.locator(".cue-form input").fill("wet sand" if screen.view["max_words"] > 1 else "dune")
        press(page, "Enter")
    else:
        page.get_by_role("application").focus()
        press(page, "ArrowDown", "ArrowDown")
        by_keyboard(page, ".actions .main:enabled")


@pytest.mark.long
@pytest.mark.parametrize("mode", ["classic", "together", "crowd", "teams", "party"])
def test_the_focus_is_never_dropped_and_no_picture_is_spelt_out(guests, real_hub, mode):
    with real_hub.clock_stopped():
        if mode == "party":
            real_hub.acts("same_page")
        table = Table(real_hub, mode=mode, no_tv=True)
        own = table.phones[0]
        page = guests.phone_of(table, own, script=WATCH_FOCUS).page
        table.start()
        moves = 0
        while (view := table.view)["phase"] != "over" and (view["act"] or view["round"] < 3):
            shows(page, view)
            if view["act"] and view["act"]["title_at"]:
                skip_time(page, max(0, view["act"]["opens_at"] - view["now"]))
            if view["phase"] == "reveal":
                for _ in range(4):
                    skip_time(page, 1500)
                    assert not stray_letters(page)
                table.tv.act("next")
            elif own.id in view["waiting"]:
                move(page, own)
                until(lambda view=view: table.view["version"] > view["version"])
                moves += 1
            elif view["act"]:
                table.play_stage()
            elif view["teams"]:
                table.play_teams_phase()
            else:
                table.move()
            assert not stray_letters(page)
    assert moves
    assert page.evaluate("dropped") == []


def test_after_a_move_the_focus_is_on_the_prompt(guests, table):
    phone = guests.phone_of(table, table.mover)
    move(phone.page, table.mover)
    expect(phone.prompt).to_have_text("Chloe is guessing.")
    expect(phone.prompt).to_be_focused()
