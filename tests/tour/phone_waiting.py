"""The phone of a guest who waits or watches, and the results with the longest headlines."""

from playwright.sync_api import expect

from tests.support.browser import shows
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import CUES, LONG_NAMES, showing


def phone_waiting(guests, language):
    words, how = catalogue(language), {"locale": language}
    table = Table(guests.hub, 0, language=language, turns=1, audience=False, free_choice=True)
    *_, parent, child, last = (table.join(name) for name in LONG_NAMES[:5])
    locker = guests.phone_of(table, last, **how)
    shared = guests.phone_of(table, parent, shared_with=[child], **how)
    table.start().giver.act("pick", cell="I8")
    table.giver.act("cue", text=CUES[language][0])
    locker.touch("I18")
    locker.tap(words["lock.do"])
    expect(locker.button(words["lock.undo"])).to_be_visible()
    yield "phone-locked", locker.page
    shared.touch("I18")
    shared.tap(words["lock.do"])
    yield showing("phone-lock-whose", shared.page, words["lock.whose"])
    shared.tap(LONG_NAMES[2])
    yield showing("phone-shared-lock", shared.page, words["lock.shared"])
    shared.page.close()
    table.move()
    shows(locker.page, table.view)
    yield "phone-lock-taken", locker.page

    fan = guests.phone_of(table, table.join("Fan", only_watch=True), **how)
    yield "phone-watching", fan.page
    table.tv.act("set_options", options={"far_away": True})
    expect(fan.page.locator(".board")).to_be_visible()
    yield "phone-watching-far-away", fan.page
    table.tv.act("set_options", options={"far_away": False})
    fan.page.close()

    # The second round has the longest of the headlines for a miss.
    table.finish_round()
    table.play_to("reveal").tv.act("skip_show")
    yield showing("phone-result-miss", locker.page, words["result.miss"][2])
    for _ in range(3):
        table.move()
        table.play_to("reveal")
    table.tv.act("skip_show")
    yield showing("phone-last-result", locker.page, words["scores.secret"])
