"""The phone of a guest who is read to, and the captain typing in a cue that was said aloud."""

from playwright.sync_api import expect

from tests.support.browser import shows
from tests.support.listener import Listener
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import CUES, LONG_NAMES, showing


def phone_read_to_me(guests, language):
    words, how = catalogue(language), {"locale": language}
    table = Table(guests.hub, 0, language=language)
    for name in LONG_NAMES[:4]:
        table.join(name)
    child = Listener(guests, table, table.phones[0], **how)
    page = child.page
    yield showing("phone-read-lobby", page, words["read.switch"])
    table.start()
    child.phone.turn_card()
    page.locator(".card button").first.tap()
    yield "phone-read-pick", page
    child.tap("tick")
    yield showing("phone-read-cue", page, words["cue.said"])
    table.play_to("cue2")
    yield showing("phone-read-second-cue", page, words["cue.skip"])
    table.play_to("reveal").tv.act("skip_show")
    yield showing("phone-read-said-aloud", page, words["cue.aloud.both"])
    table.move()
    table.play_to("cue1").giver.act("cue", text=CUES[language][3])
    table.mover.act("guess", cell="F3")
    shows(page, table.view)
    yield "phone-read-waiting", page
    table.mover.act("guess", cell="M14")
    yield showing("phone-read-families", page, words["guess.place"])
    child.choose(0, 4)
    yield "phone-read-shades", page
    child.tap("board")
    yield "phone-read-whole-board", page
    table.play_to("reveal").tv.act("skip_show")
    yield showing("phone-read-result", page, words["reveal.board"])
    child.phone.tap(words["writeIn.open"])
    yield showing("phone-write-in", page, words["writeIn.which"])
    page.close()

    with guests.hub.clock_stopped():
        guests.hub.acts("same_page")
        table = Table(guests.hub, 4, language=language, mode="party", no_tv=True).start()
        table.play_to_act("final").skip_title()
        child = Listener(guests, table, table.mover, **how)
        expect(child.page.locator(".net-picture")).to_have_count(3)
        child.choose(7)
        yield "phone-read-net", child.page
        child.page.close()

        table = Table(guests.hub, 4, language=language, mode="teams").start().play_teams_phase()
        child = Listener(guests, table, table.mover, **how)
        expect(child.page.locator(".cues .for-ear")).to_be_visible()
        yield "phone-read-secret-cue", child.page
