"""Nothing that a guest is doing is lost, or moves under their finger."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LARGE_TEXT, pause_and_resume, shows, skip_ending
from tests.support.table import Table

# What Chrome's translation does to a page, here even though the page asks it not to.
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (texts.nextNode()) nodes.push(texts.currentNode);
  for (const node of nodes.filter((each) => each.parentElement.closest(".prompt"))) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}"""


@pytest.mark.parametrize("interrupt", [pause_and_resume, lambda _, phone: phone.page.reload()])
def test_the_chosen_swatch_and_a_half_typed_cue_outlast_a_pause_or_a_reload(
    guests, real_hub, interrupt
):
    table = Table(real_hub).start()
    phone = guests.phone_of(table, table.giver)
    phone.turn_card()
    phone.page.locator(".card button").nth(2).tap()
    interrupt(table, phone)
    phone.turn_card()
    expect(phone.page.locator(".card button").nth(2)).to_have_attribute("aria-pressed", "true")
    phone.tap("Use this colour")
    field = phone.page.get_by_label("Your cue")
    field.fill("bana")
    interrupt(table, phone)
    expect(field).to_have_value("bana")
    phone.cue("banana")
    expect(field).to_be_hidden()
    real_hub.catch_up()
    table.play_to("cue2")
    expect(field).to_have_value("")


def test_a_typo_fix_takes_the_focus_and_says_when_a_pawn_has_made_it_too_late(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    table.giver.act("cue", text="banan")
    phone = guests.phone_of(table, table.giver)
    phone.tap("Fix a typo")
    expect(phone.page.get_by_label("Your cue")).to_be_focused()
    expect(phone.page.get_by_role("dialog")).to_contain_text("a letter or two, once")
    phone.cue("mango")
    expect(phone.page.locator(".problem")).to_contain_text("That is a different cue")
    phone.page.get_by_label("Your cue").fill("banana")
    table.tv.act("pause")
    expect(phone.page.locator(".problem")).to_have_text("The game is paused.")
    table.tv.act("resume")
    table.move()
    expect(phone.page.locator(".problem")).to_contain_text("Too late")
    expect(phone.page.get_by_label("Your cue")).to_have_value("banana")
    expect(phone.button("Send")).to_be_disabled()


@pytest.mark.parametrize(
    ("size", "script", "far_away"),
    [
        ((360, 640), None, False),
        ((360, 640), None, True),
        ((320, 500), None, False),
        ((640, 340), None, False),
        ((360, 640), LARGE_TEXT, False),
    ],
    ids=["usual", "far away", "small", "landscape", "large text"],
)
def test_the_board_never_moves_during_a_round(guests, real_hub, size, script, far_away):
    table = Table(real_hub, 2, far_away=far_away, turn_seconds=300)
    table.join("Bartholomew O'Connor")
    phone = guests.phone_of(table, table.join("Dewi"), size, script=script)
    table.start()
    places = set()

    def note_place():
        shows(phone.page, table.view)
        for part in (".overview .board", ".magnifier"):
            places.add((part, *phone.page.locator(part).bounding_box().values()))

    table.move()
    note_place()
    table.giver.act("cue", text="Supercalifragilisticexpialidocious")
    note_place()
    table.phones[2].act("object")
    note_place()
    table.mover.act("rule", stands=True)
    table.mover.act("guess", cell="F20")
    table.mover.act("guess", cell="F21")
    phone.touch("F21")
    phone.page.evaluate("document.querySelector('.body').scrollTop = 0")
    note_place()
    table.join("Latecomer Long-Named")
    table.tv.act("skip_turn")
    note_place()
    table.giver.act("cue", text="morning sunshine")
    note_place()
    assert len(places) == 2, places


def test_the_poster_outlasts_a_rematch(guests, real_hub):
    table = Table(real_hub, 3).start().play_to("reveal")
    table.tv.act("end")
    phone = guests.phone_of(table, table.phones[1])
    skip_ending(phone.page)
    phone.tap("Save the poster")
    image = phone.page.locator(".take-away img")
    address = image.get_attribute("src")
    table.tv.act("rematch")
    expect(phone.page.get_by_text("A new game has started")).to_be_visible()
    expect(image).to_have_attribute("src", address)
    assert image.evaluate("(image) => image.naturalWidth") > 1000


def test_back_closes_a_sheet_and_only_then_leaves_the_game(guests, table):
    phone = guests.phone_of(table, table.phones[1])
    sheet, address = phone.page.get_by_role("dialog"), phone.page.url
    phone.menu("How to play")
    phone.page.wait_for_function("() => history.state")
    phone.page.go_back()
    expect(sheet).to_be_hidden()
    assert phone.page.url == address
    phone.menu()
    phone.page.wait_for_function("() => history.state")
    phone.tap("Close")
    phone.page.wait_for_function("() => history.state === null")
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_the_tvs_how_to_play_holds_the_focus_and_escape_closes_it(guests, real_hub):
    tv = guests.tv_of(Table(real_hub))
    opener = tv.get_by_role("button", name="How to play")
    opener.click()
    for key in ("Tab", "Tab", "ArrowUp"):
        tv.keyboard.press(key)
        expect(tv.get_by_role("button", name="Skip")).to_be_focused()
    tv.keyboard.press("Escape")
    expect(tv.locator(".how-to")).to_be_hidden()
    expect(opener).to_be_focused()


def test_a_page_translator_cannot_freeze_the_prompt(guests, table):
    phone = guests.phone_of(table, table.phones[2])
    assert phone.page.evaluate("document.body.translate") is False
    phone.page.evaluate(TRANSLATE)
    table.move()
    expect(phone.prompt).to_have_text("Your turn! Tap the colour that fits.")
