"""A secret is drawn only after its owner has said that they hold the phone."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.support.browser import told
from tests.support.process import until
from tests.support.table import Table

# Notes whether a secret, or a way to uncover one, is ever in the page, however briefly.
WATCH_FOR_SECRETS = """
new MutationObserver(() => {
  window.leaked ||= !!document.querySelector("[data-swatch], [data-target], .card-back, .hold");
}).observe(document, { subtree: true, childList: true });
"""


def leaked(phone):
    return phone.page.evaluate("window.leaked")


def test_a_reload_shows_no_secret_while_the_other_seat_is_slow_to_come_back(guests, table):
    sari, budi = table.phones[:2]
    phone = guests.phone_of(table, sari, shared_with=[budi], script=WATCH_FOR_SECRETS, new=True)
    held, answered = [], []

    def hold_budi(socket):
        hub = socket.connect_to_server()

        def pass_on(text):
            if budi.token in text:
                held.append(partial(hub.send, text))
            else:
                hub.send(text)

        def pass_back(text):
            socket.send(text)
            if sari.token in text:
                answered.append(text)

        socket.on_message(pass_on)
        hub.on_message(pass_back)

    phone.page.route_web_socket(re.compile("socket.io"), hold_budi)
    phone.page.reload()
    expect(phone.page.get_by_text("Finding your seat")).to_be_visible()
    # Playwright runs the handlers above only during a call, so each try waits for a frame.
    next_frame = partial(phone.page.evaluate, "new Promise(requestAnimationFrame)")
    until(lambda: next_frame() and held and answered)
    next_frame()
    held.pop()()
    expect(phone.prompt).to_have_text("Pass the phone to Budi.")
    assert not leaked(phone)


def test_when_the_other_seat_moves_away_the_giver_must_still_say_that_they_hold_the_phone(
    guests, real_hub, table
):
    sari, budi = table.phones[:2]
    phone = guests.phone_of(table, sari, shared_with=[budi], script=WATCH_FOR_SECRETS)
    phone.tap("I am Budi")
    real_hub.connect().ok("claim", room=table.room, name="Budi")
    table.tv.act("answer_claim", claim=table.view["claims"][0]["id"], approve=True)
    told(phone.page, "Budi's seat was given to another phone")
    for _ in ("at once", "after a reload"):
        expect(phone.prompt).to_have_text("Pass the phone to Sari.")
        assert not leaked(phone)
        phone.page.reload()
    phone.tap("I am Sari")
    expect(phone.page.locator("button.hold")).to_be_visible()
    assert leaked(phone)
    phone.page.reload()
    expect(phone.page.locator("button.hold")).to_be_visible()


def test_a_phone_handed_over_to_add_a_player_does_not_come_back_to_the_secret(guests, table):
    phone = guests.phone_of(table, table.giver)
    phone.menu("Add a player to this phone")
    phone.tap("Cancel")
    expect(phone.prompt).to_have_text("Pass the phone to Sari.")


def test_a_hidden_guess_is_not_shown_to_whoever_holds_the_phone_next(guests, real_hub):
    table = Table(real_hub, all_at_once=True).start().play_to("guess1")
    phone = guests.phone_of(table, table.phones[1], shared_with=[table.giver])
    phone.tap("I am Budi")
    phone.guess("C3")
    expect(phone.prompt).to_have_text("Waiting for Chloe and Dewi.")
    expect(phone.page.locator("[data-pawn]")).to_have_count(0)
    expect(phone.page.locator(".chosen")).to_be_empty()


def test_a_giver_on_a_shared_phone_can_fix_a_typo_without_showing_the_secret(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    table.giver.act("cue", text="bananna")
    tv = guests.tv_of(table)
    phone = guests.phone_of(
        table, table.giver, shared_with=[table.phones[1]], script=WATCH_FOR_SECRETS
    )
    phone.tap("Fix a typo")
    phone.cue("banana")
    expect(tv.locator(".cues")).to_have_text("banana")
    assert not leaked(phone)
