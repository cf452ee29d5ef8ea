"""Playing with phones alone."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.support.browser import (
    after_computers,
    qr_codes,
    shows,
    skip_reveal,
    stop_clock,
    told,
    until_shown,
)
from tests.support.process import until
from tests.support.spies import SYNTHESISER, says
from tests.support.table import Table

COUNT_TAPS = """addEventListener("click", () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true);"""


def room_in(page):
    expect(page).to_have_url(re.compile("/j/[A-Z]{4}$"))
    return page.url[-4:]


def test_one_person_plays_together_with_a_computer_to_the_end(public_guests):
    guests, address = public_guests, public_guests.url
    phone = guests.phone(address, device_scale_factor=2)
    page = phone.page
    page.get_by_role("link", name="Play on this phone").tap()
    phone.type_name("Sari")
    assert until(lambda: qr_codes(page)) == [f"{address}/j/{room_in(page)}"]
    expect(phone.button("Play with 2 computers")).to_be_visible()
    phone.tap(re.compile("^Together"))
    phone.tap("Play with a computer")
    expect(page.locator(".card button")).to_have_count(4)

    wait_for = partial(after_computers, guests.hub, guests.hub.watch(room_in(page)))
    for number, cue in enumerate(["banana", "ocean", "moss"], start=1):
        phone.pick()
        phone.cue(cue)
        wait_for(page.locator("[data-phase=cue2]"))
        phone.tap_twice("Skip: the first pawn counts double")
        skip_reveal(page)
        phone.tap("Next round")
        for cues, corner in ((1, "P30"), (2, "A1")):
            wait_for(page.locator(f"[data-phase=guess{cues}] .your-move"))
            expect(page.locator(".your-move .cue")).to_have_count(cues)
            phone.guess(corner)
        skip_reveal(page)
        expect(page.locator(".earnings")).to_contain_text("+")
        phone.tap("Next round" if number < 3 else "See how we did")
    phone.tap("Skip")
    expect(page.locator(".plaque")).to_contain_text("a round")
    expect(page.locator(".bands li")).to_have_count(6)
    expect(phone.button("Rematch")).to_be_visible()


def test_one_person_gets_a_card_in_three_taps_in_the_mode_that_the_lobby_showed(guests):
    phone = guests.phone(f"{guests.url}/", script=COUNT_TAPS)
    page = phone.page
    page.get_by_role("link", name="Play on this phone").tap()
    phone.type_name("Sari")
    expect(page.locator(".mode[aria-pressed=true]")).to_have_text("Classic")
    phone.tap("Play with 2 computers")
    expect(page.locator(".card button")).to_have_count(4)
    assert page.evaluate("sessionStorage.taps") == "3"
    view = guests.hub.watch(room_in(page)).view
    assert (view["mode"], len(view["players"])) == ("classic", 3)


def test_the_phone_keeps_its_one_room_and_the_hosts_controls(guests):
    phone = guests.phone(f"{guests.url}/")
    page, play = phone.page, phone.page.get_by_role("link", name="Play on this phone")
    play.tap()
    phone.type_name("Sari")
    room = room_in(page)
    expect(phone.button("Play with 2 computers")).to_be_visible()
    page.go_back()
    play.tap()
    assert room_in(page) == room
    page.reload()
    phone.tap("Copy link")
    told(page, "The link is copied.")

    friend = guests.phone(room, "Budi")
    phone.tap("Settings")
    page.get_by_role("switch", name="Lock the room").tap()
    phone.tap("Close")
    expect(friend.page.locator(".invite")).to_contain_text("The room is locked")
    phone.tap("Play with a computer")
    expect(friend.prompt).to_have_text("Sari is choosing a colour.")
    page.goto(f"{guests.url}/play")
    expect(phone.button(f"Go back to room {room}")).to_be_visible()
    phone.tap("Open a new room")
    assert room_in(page) != room


def test_every_phone_shows_the_typing_the_reactions_the_captions_and_the_reveal(guests, real_hub):
    table = Table(real_hub, no_tv=True, free_choice=True).start()
    table.giver.act("pick", cell="I8")
    giver, page = guests.phone_of(table, table.giver), guests.phone_of(table, table.phones[2]).page
    expect(page.locator(".far-away .score")).to_have_count(4)
    giver.page.get_by_label("Your cue").fill("Bar")
    expect(page.locator(".prompt")).to_contain_text("Sari is typing…")
    giver.cue("Barbie")
    expect(page.locator(".caption")).to_contain_text("Barbie")
    stop_clock(page)
    giver.tap("Throw a laugh")
    expect(page.locator(".far-away [data-reaction=laugh]")).to_be_attached()

    for cell in ("D20", "I8", "I9"):
        table.mover.act("guess", cell=cell)
    table.giver.act("skip_cue")
    shows(page, table.view)
    for beat in (".close-in", ".on-target.scored", ".wild-miss", ".scoreboard"):
        expect(until_shown(page, beat).locator(beat)).to_be_visible()
        expect(page.locator(".result")).to_have_count(0)
    expect(until_shown(page, ".result").locator(".result")).to_contain_text("Bullseye!+3")


def test_a_phone_speaks_only_once_its_owner_turns_the_voice_on(guests, real_hub):
    table = Table(real_hub, no_tv=True).start().play_to("cue1")
    phone = guests.phone_of(table, table.phones[2], script=SYNTHESISER)
    phone.touch("A1")
    expect(phone.page.locator(".far-away .score")).to_have_count(4)
    table.giver.act("cue", text="banana")
    expect(phone.page.locator(".caption")).to_contain_text("banana")
    assert phone.page.evaluate("spoken") == []
    phone.menu("Sound")
    phone.page.get_by_role("switch", name="The announcer's voice").tap()
    table.play_to("cue2").giver.act("cue", text="ripe mango")
    says(phone.page, "ripe mango")
