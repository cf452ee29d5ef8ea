"""The phone with no TV, shared in Together, and in a crowd."""

from playwright.sync_api import expect

from tests.support.browser import shows, stop_clock, until_shown
from tests.support.strings import catalogue
from tests.support.table import NAMES, Table
from tests.tour.steps import CUES, LONG_NAMES, showing

CROWD = 24


def phone_no_tv(guests, language):
    words, how = catalogue(language), {"locale": language}
    host = guests.phone(f"{guests.url}/play", LONG_NAMES[0], **how)
    expect(host.page.locator(".qr")).to_be_visible()
    yield "phone-no-tv-lobby", host.page
    host.tap(words["pawn.change.label"])
    yield showing("phone-choose-pawn", host.page, words["pawn.done"])
    host.tap(words["pawn.done"])
    host.page.locator(".actions .main").tap()
    expect(host.page.locator(".card")).to_be_visible()
    host.page.goto(f"{guests.url}/play")
    yield showing("phone-own-room", host.page, words["play.another"])
    host.page.close()

    table = Table(guests.hub, 0, language=language, no_tv=True, free_choice=True)
    for name in LONG_NAMES:
        table.join(name)
    page = guests.phone_of(table, table.phones[1], **how).page
    table.start().giver.act("pick", cell="I8")
    table.giver.act("cue", text=CUES[language][0])
    for cell in ["I8", "I9", "G7", "D20", "J7", "K9", "H9", "N4", "G10"]:
        table.mover.act("guess", cell=cell)
    shows(page, table.view)
    yield "phone-no-tv-waiting", page
    table.giver.act("cue", text=CUES[language][1])
    stop_clock(page)
    table.tv.act("skip_turn")
    table.play_to("reveal")
    shows(page, table.view)
    beats = {"close-up": ".on-target.scored", "miss": ".wild-miss", "result": ".result"}
    for name, selector in beats.items():
        yield f"phone-no-tv-{name}", until_shown(page, selector)
    stop_clock(page)
    table.tv.act("end")
    shows(page, table.view)
    yield "phone-no-tv-award", until_shown(page, ".award")


def phone_together(guests, language):
    words, how = catalogue(language), {"locale": language}
    table = Table(guests.hub, 0, language=language, mode="together", free_choice=True)
    giver, placer, child, friend = (table.join(name) for name in LONG_NAMES[:4])
    giving = guests.phone_of(table, giver, **how)
    shared = guests.phone_of(table, child, shared_with=[friend], **how)
    expect(shared.page.locator(".characters .pawn-icon")).to_have_count(2)
    yield "phone-shared-lobby", shared.page
    table.start().giver.act("pick", cell="M21")
    giver.act("cue", text=None)
    shared.touch("L20")
    shows(shared.page, table.view)
    placer.ok("aim", cell="M22")
    expect(shared.page.locator("[data-aimer]").first).to_be_attached()
    yield "phone-together", shared.page
    placer.act("guess", cell="M22")
    yield showing("phone-together-cue2", giving.page, words["cue.skip.double"])
    giving.tap(words["cue.write.earlier"])
    yield showing("phone-write-cue", giving.page, words["cue.write.first"])
    giving.page.keyboard.type(f"{CUES[language][2]}\n")
    expect(giving.page.get_by_role("dialog")).to_be_hidden()
    stop_clock(giving.page)
    giver.act("skip_cue")
    shows(giving.page, table.view)
    yield "phone-suspense", giving.page
    yield "phone-answer", until_shown(giving.page, ".washed .answer")
    table.tv.act("skip_show")
    yield showing("phone-shared-result", shared.page, words["reveal.board"])
    shared.tap(words["reveal.board"])
    yield "phone-scored-board", shared.page
    table.tv.act("end")
    table.tv.act("skip_show")
    yield showing("phone-together-over", giving.page, words["recap.save"])


def phone_crowd(guests, language):
    words, how = catalogue(language), {"locale": language}
    table = Table(guests.hub, 0, language=language, mode="crowd")
    for name in [*LONG_NAMES, *NAMES][:CROWD]:
        table.join(name)
    giver, guesser = (guests.phone_of(table, screen, **how) for screen in table.phones[:2])
    yield "phone-crowd-lobby", giver.page
    table.start()
    yield showing("phone-crowd-card", giver.page, words["pick.decline"])
    giver.page.close()
    table.move()
    table.giver.act("cue", text=CUES[language][0])
    table.guess_all(lambda phone: table.free_cell(1 + table.phones.index(phone) % 4, phone))
    shows(guesser.page, table.view)
    yield "phone-crowd-cloud", guesser.page
    table.giver.act("skip_cue")
    table.tv.act("skip_show")
    yield showing("phone-crowd-result", guesser.page, words["reveal.board"])
    stop_clock(guesser.page)
    table.tv.act("end")
    shows(guesser.page, table.view)
    yield "phone-over-suspense", guesser.page
    table.tv.act("skip_show")
    yield showing("phone-crowd-over", guesser.page, words["recap.save"])
