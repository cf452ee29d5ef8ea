"""A guest's phone while the host approves names and cues, and a phone that is the host's own."""

from playwright.sync_api import expect

from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import CUES, LONG_NAMES, showing


def reject(table, screen):
    ids = [each["id"] for each in table.proposals if each["player"] == screen.id]
    table.remote.act("answer_proposal", proposals=ids[-1:], approve=False)


def phone_presenter(guests, language):
    words, how = catalogue(language), {"locale": language}
    table = Table(guests.hub, 0, language=language, presenter=True, free_choice=True)
    giver, guesser, *_ = (table.join(name) for name in LONG_NAMES[:5])
    table.pair_remote()
    giving, guessing = (guests.phone_of(table, screen, **how) for screen in (giver, guesser))
    yield showing("phone-name-waits", guessing.page, LONG_NAMES[1])
    reject(table, guesser)
    expect(guessing.page.locator(".name-form.due")).to_be_visible()
    yield "phone-name-rejected", guessing.page

    table.start()
    giver.act("pick", cell="I8")
    giver.act("cue", text=CUES[language][3])
    yield showing("phone-cue-waits", giving.page, words["cue.change"])
    yield showing("phone-name-due", guessing.page, words["name.again.short"])
    guessing.page.locator(".in-header").tap()
    expect(guessing.page.get_by_role("dialog")).to_be_visible()
    yield "phone-name-again", guessing.page
    guessing.page.close()
    reject(table, giver)
    yield showing("phone-cue-rejected", giving.page, words["cue.rejected"])
    giving.cue(CUES[language][0])
    expect(giving.page.locator(".awaiting")).to_be_visible()
    table.approve_all()
    giving.tap(words["cue.fix"])
    giving.cue(CUES[language][0][:-1])
    yield showing("phone-fix-waits", giving.page, words["cue.change"])
    giving.page.close()

    host = guests.phone(f"{guests.url}/play", LONG_NAMES[0], **how)
    host.menu(words["settings"], label=words["menu"])
    host.page.get_by_role("switch", name=words["option.presenter"]).tap()
    host.tap(words["close"])
    yield showing("phone-presenter-lobby", host.page, words["remote.pair"])
    host.tap(words["remote.pair"])
    host.tap(words["remote.show"])
    yield showing("phone-remote-code", host.page, words["remote.here"])
    host.page.close()

    table = Table(guests.hub, 12, language=language, presenter=True, mode="teams")
    table.pair_remote()
    with guests.hub.clock_stopped():
        team = table.start().team(1)
        table.phone(team["giver"]).act("cue", text=CUES[language][3])
        pointing = guests.phone_of(table, table.phone(team["placer"]), **how)
        yield showing("phone-clock-stands", pointing.page, words["name.waiting.short"])
        table.approve_all().play_to("reveal").tv.act("end")
        table.tv.act("skip_show")
        yield showing("phone-unplaced", pointing.page, words["over.wellPlayed"])
        pointing.page.close()

    table = Table(guests.hub, 4, language=language).start().play_to("cue1")
    table.giver.act("cue", text=CUES[language][3])
    captain = guests.phone_of(table, table.phones[0], **how)
    captain.menu(words["strike.title"], label=words["menu"])
    yield showing("phone-strike", captain.page, words["strike.hint"])
